#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "scene/bookmark.hpp"

namespace deckle {

/// The stand-in for an image is one row of pixels. Their bytes are the mark, and then the image's number in four.
inline constexpr std::string_view image_mark = "stand-in";
inline constexpr int image_stand_in_width = 4;

/// A PackedImage, whose bytes are fetched only as the file is written.
struct PdfImage {
  std::size_t width = 0;
  std::size_t height = 0;
  int channels = 3;
  bool is_jpeg = false;
  std::function<std::string()> color;
  /// Empty if it is opaque.
  std::function<std::string()> alpha;
  std::string palette;
};

/// Left, bottom, right and top, in points from the bottom left of the page.
using PdfBox = std::array<double, 4>;

struct PageBoxes {
  /// Cairo's own page is this one rounded up to whole points, with the same bottom left corner.
  PdfBox media;
  std::optional<PdfBox> trim;
  std::optional<PdfBox> bleed;
};

/// What makes a document PDF/X-1a. Colours are sRGB, and inks 0xCCMMYYKK.
struct PressParts {
  using Rgb = std::array<double, 3>;

  std::string profile;
  std::string profile_name;
  /// As a PDF writes it.
  std::string date;
  /// For a flat colour, and for one in a gradient or an image.
  std::function<std::uint32_t(const Rgb&)> flat_inks;
  std::function<std::uint32_t(const Rgb&)> blended_inks;
  /// For each of the originals: the colour that replaces all of its own.
  std::vector<std::optional<Rgb>> tints{};
};

/// All that goes into one document.
struct PdfParts {
  std::string title;
  /// Consecutive runs of its pages, each a PDF that Cairo wrote.
  std::vector<std::string> runs{};
  /// Each run starts with a page that is only there to give them all the same fonts.
  bool have_glyph_pages = false;
  /// A page with each stand-in, followed by a page with the art that it stands for; or empty.
  std::string originals{};
  std::vector<PdfImage> images{};
  std::vector<PageBoxes> boxes{};
  std::vector<Bookmark> bookmarks{};
  /// The name that asks a print dialog for both sides, or empty.
  std::string duplex{};
  std::optional<PressParts> press{};
};

/// Joins the runs, swaps their stand-ins for the art, and keeps one of each font. Cairo's PDF may repeat resource keys,
/// holds a date, and has no TrimBox, so qpdf writes it anew, with the page boxes and a request not to scale.
/// qpdf/module.cpp exports it.
using FinishPdf = void (*)(const PdfParts& parts, const std::function<void(std::string_view)>& sink);

}  // namespace deckle
