#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

namespace deckle {

/// The PDFs that Cairo wrote for one document.
struct PdfDrafts {
  /// Consecutive runs of its pages.
  std::vector<std::string> runs;
  /// Each run starts with a page that is only there to give them all the same fonts.
  bool have_specimens = false;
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
std::string finish_pdf(const PdfDrafts& drafts, const std::vector<PageBoxes>& boxes, const std::string& title);

/// Starts loading finish_pdf()'s libraries on another thread, for a command that is about to need them.
void preload_pdf_finisher();

/// What qpdf/module.cpp exports.
using PdfFinisher = decltype(&finish_pdf);

}  // namespace deckle
