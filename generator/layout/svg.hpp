#pragma once

#include <memory>
#include <mutex>
#include <vector>

using cairo_t = struct _cairo;
using RsvgHandle = struct _RsvgHandle;

namespace deckle {

struct Art;

/// Fills in an SVG's extent and digest, or throws an Error that says what is wrong with it.
void inspect_svg(Art& art);

/// The parsed forms of one SVG. A document serves one thread at a time, so another is parsed when all are busy.
class SvgDocuments {
 public:
  /// Draws in the art's own units. It can load nothing from outside its own bytes.
  void draw(const Art& art, cairo_t* context);
  void add(std::shared_ptr<RsvgHandle> document);

 private:
  std::shared_ptr<RsvgHandle> take(const Art& art);

  std::mutex mutex_;
  std::vector<std::shared_ptr<RsvgHandle>> idle_;
};

}  // namespace deckle
