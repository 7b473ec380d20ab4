#pragma once

#include <array>
#include <future>
#include <optional>
#include <string>
#include <vector>

namespace deckle {

/// The PDFs that Cairo wrote for one document.
struct PdfParts {
  /// Consecutive runs of its pages.
  std::vector<std::string> runs;
  /// Each run starts with a page that is only there to give them all the same fonts.
  bool have_glyph_pages = false;
  /// A page with each stand-in, followed by a page with the art that it stands for; or empty.
  std::string originals;
};

/// Left, bottom, right and top, in points from the bottom left of the page.
using PdfBox = std::array<double, 4>;

struct PageBoxes {
  std::optional<PdfBox> trim;
  std::optional<PdfBox> bleed;
};

/// Joins the runs, swaps their stand-ins for the art, and keeps one of each font. It also mends Cairo's duplicate keys,
/// removes its date, and adds what Cairo cannot: the page boxes, and the request not to scale.
/// qpdf/module.cpp exports it.
using FinishPdf = std::string (*)(const PdfParts& parts, const std::vector<PageBoxes>& boxes, const std::string& title);

/// Loads that module on another thread, while the pages are drawn.
class PdfFinisher {
 public:
  PdfFinisher();

  /// May be called once.
  std::string finish(const PdfParts& parts, const std::vector<PageBoxes>& boxes, const std::string& title);

 private:
  std::future<FinishPdf> loading_;
};

}  // namespace deckle
