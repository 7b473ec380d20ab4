#pragma once

#include "picture/pictures.hpp"
#include "print/settings.hpp"
#include "render/sheets/sheet.hpp"

namespace deckle {

/// One layer of a picture, as a PDF stores it.
struct PictureLayer {
  /// Of an SVG, one of its parts; otherwise all of the picture.
  std::optional<std::size_t> part;
  bool is_vector = false;
};

/// From bottom to top.
std::vector<PictureLayer> layers_of(const Picture& picture, const Pictures& pictures);

/// The images that a PDF needs for some sheets: each cropped to what shows, and no finer than `max_dpi`.
/// It must not outlive the sheets or their scenes.
class ImagePlan {
 public:
  struct Image {
    Cutout cutout;
    /// The coarsest at which it is printed.
    double dpi = 0;
  };

  ImagePlan(const std::vector<Sheet>& sheets, const Pictures& pictures, double max_dpi);

  [[nodiscard]] const std::vector<Image>& images() const { return images_; }
  /// For a picture that is itself on the sheets. Nothing if none of that layer shows.
  [[nodiscard]] std::optional<std::size_t> number_of(const Picture& picture, const PictureLayer& layer) const;
  /// Around all that the sheets show of a part that stays vectors, in the art's own units. Nothing if none of it shows.
  [[nodiscard]] std::optional<Box> shown_of(const Picture& picture, std::size_t part) const;

 private:
  struct Use {
    const Picture* picture;
    std::optional<std::size_t> part;
    /// In the art's own units.
    Box shown;
    /// The millimetres that one of those units prints as.
    Size unit;
    /// Those that cut something off.
    Clips clips;
  };

  void find_uses(const std::vector<Item>& items, const Box& shown, Clips& clips, std::vector<Use>& uses);
  void add_images(const std::vector<Use>& uses);
  [[nodiscard]] Cutout cutout_for(const Use& use) const;

  const Pictures& pictures_;
  double max_dpi_;
  std::vector<Image> images_;
  std::map<std::pair<const Picture*, std::optional<std::size_t>>, std::size_t> numbers_;
  /// By the fingerprint of the picture and the part.
  std::unordered_map<std::uint64_t, Box> shown_vectors_;
};

/// For a face that has just been laid out, and will be printed with so much bleed: packs the pictures that were decoded
/// for it. Most are on no other face, so the PDF will want just these.
void pack_fresh_pictures(const Scene& scene, double bleed, const Pictures& pictures, const PrintSettings& settings);

}  // namespace deckle
