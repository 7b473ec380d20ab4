#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

// pdf_finish.cpp is compiled as C++17, because Clang 14 rejects qpdf 11.3's headers as C++20. So it uses none of ours.

namespace deckle {

/// The PDFs that Cairo wrote for one document.
struct PdfDrafts {
  /// Consecutive runs of its pages.
  std::vector<std::string> runs;
  /// A page with each stand-in, followed by a page with the art that it stands for; or empty.
  std::string originals;
};

/// Left, bottom, right and top, in points from the bottom left of the page.
using PdfBox = std::array<double, 4>;

struct PageBoxes {
  std::optional<PdfBox> trim;
  std::optional<PdfBox> bleed;
};

/// Joins the runs and swaps their stand-ins for the art. It also mends Cairo's duplicate keys, removes its date,
/// and adds what Cairo cannot: the page boxes, and the request not to scale.
std::string finish_pdf(const PdfDrafts& drafts, const std::vector<PageBoxes>& boxes, const std::string& title);

}  // namespace deckle
