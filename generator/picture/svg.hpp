#pragma once

#include <functional>

#include "scene/art.hpp"
#include "text/fonts.hpp"

using cairo_t = struct _cairo;

namespace deckle {

/// Gives the fonts for the text in an SVG. Loading them takes a while, and most art has no text.
using FontSource = std::function<std::shared_ptr<const Fonts>()>;

/// One SVG file, ready to draw. Thread-safe.
class Svg {
 public:
  /// Fills in what `art` says of it, or throws an Error that says what is wrong. `stylesheet` is CSS, or empty.
  Svg(Art& art, std::string bytes, std::string stylesheet, const FontSource& fonts);
  Svg(const Svg&) = delete;
  Svg& operator=(const Svg&) = delete;
  ~Svg();

  /// Draws in the art's own units. It can load nothing from outside its own bytes.
  void draw(cairo_t* context) const;

 private:
  struct Document;

  /// A document serves one thread at a time, so another is parsed when all are busy.
  std::unique_ptr<Document> take() const;
  void give_back(std::unique_ptr<Document> document) const;

  std::filesystem::path path_;
  std::string bytes_;
  std::string stylesheet_;
  /// Null if it has no text.
  std::shared_ptr<const Fonts> fonts_;
  Size viewport_;
  mutable std::mutex mutex_;
  mutable std::vector<std::unique_ptr<Document>> idle_;
};

}  // namespace deckle
