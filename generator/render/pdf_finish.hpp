#pragma once

#include <string>

#include "render/sheet.hpp"

namespace deckle {

/// The PDFs that Cairo wrote for one document.
struct PdfDrafts {
  /// Consecutive runs of its pages.
  std::vector<std::string> runs;
  /// A page with each stand-in, followed by a page with the art that it stands for; or empty.
  std::string originals;
};

/// Joins the runs and swaps their stand-ins for the art. It also mends Cairo's duplicate keys, removes its date,
/// and adds what Cairo cannot: the page boxes, and the request not to scale.
std::string finish_pdf(const PdfDrafts& drafts, const std::vector<Sheet>& sheets, const std::string& title);

}  // namespace deckle
