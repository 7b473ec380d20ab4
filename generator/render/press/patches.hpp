#pragma once

#include <map>
#include <mutex>

#include "picture/pictures.hpp"
#include "picture/press.hpp"
#include "render/png/pixel_painter.hpp"

namespace deckle {

/// An item that lets things show through, with those things, to be drawn as one opaque image. That shows only where the
/// item paints, so all around it the vectors under it stay as they are.
struct Patch {
  /// Both lie within `size` from the origin.
  std::vector<Item> under;
  Item top;
  Size size;
  bool has_bitmap = false;
};

/// The patches of one PDF, each kept once. Thread-safe.
class Patches {
 public:
  /// Art that stands for the patch with this key, in units of its pixels. Of patches with one key, that with the lowest
  /// `rank` is kept, so that the threads make no difference. `make` is called only if it is needed.
  ArtPtr add(std::uint64_t key, std::size_t rank, PixelSize pixels, const std::function<Patch()>& make);

  /// Once all are added. Patches become one if they differ only in what lies beside where their top item paints.
  void merge_alike(const Pictures& pictures);
  /// The art that stands for a patch after that.
  [[nodiscard]] const ArtPtr& merged(const Art& patch) const { return entries_.at(patch.digest).art; }

  [[nodiscard]] PackedImage draw(const Cutout& cutout, const Press& press, const Pictures& pictures,
                                 PixelPainter& painter) const;
  /// Equal in any run for a patch that is drawn alike. Nothing if it has text, whose fonts may change under their
  /// names.
  [[nodiscard]] std::optional<std::uint64_t> lasting_look(const Art& patch, const Pictures& pictures) const;

 private:
  struct Entry {
    ArtPtr art;
    std::size_t rank = 0;
    Patch patch;
  };

  std::mutex mutex_;
  std::map<std::uint64_t, Entry> entries_;
};

}  // namespace deckle
