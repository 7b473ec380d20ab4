#pragma once

#include <chrono>
#include <limits>
#include <string>

#include "picture/pictures.hpp"
#include "picture/press.hpp"
#include "platform/output.hpp"
#include "platform/parallel.hpp"
#include "print/settings.hpp"
#include "render/sheets/sheet.hpp"
#include "scene/bookmark.hpp"

namespace deckle {

/// How art gets into the PDF. Stand-ins are several times faster; the plain route is what tests compare them with.
enum class PdfRoute { plain, stand_ins };

struct PressOptions {
  std::shared_ptr<const Press> press;
  /// PDF/X wants one.
  std::chrono::system_clock::time_point date;
};

struct PdfOptions {
  std::string title;
  double max_dpi = std::numeric_limits<double>::infinity();
  bool lossless = false;
  PdfRoute route = PdfRoute::stand_ins;
  std::vector<Bookmark> bookmarks{};
  /// Asks the print dialog for both sides.
  std::optional<FlipEdge> duplex{};
  /// Makes it PDF/X-1a:2003, in CMYK.
  std::optional<PressOptions> press{};
};

/// A vector PDF with its fonts embedded, which asks viewers not to scale it. The same sheets give the same bytes.
/// The writer may be called once. It is quick, and needs little memory however large the file.
Writer draw_pdf(const std::vector<Sheet>& sheets, const Pictures& pictures, const PdfOptions& options,
                const Progress& progress = {});

}  // namespace deckle
