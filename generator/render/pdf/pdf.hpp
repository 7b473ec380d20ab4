#pragma once

#include <limits>
#include <string>

#include "picture/pictures.hpp"
#include "platform/output.hpp"
#include "platform/parallel.hpp"
#include "render/sheets/sheet.hpp"
#include "scene/bookmark.hpp"

namespace deckle {

/// How art gets into the PDF. Stand-ins are several times faster; the plain route is what tests compare them with.
enum class PdfRoute { plain, stand_ins };

struct PdfOptions {
  std::string title;
  double max_dpi = std::numeric_limits<double>::infinity();
  bool lossless = false;
  PdfRoute route = PdfRoute::stand_ins;
  std::vector<Bookmark> bookmarks{};
};

/// Writes a PDF that has been drawn, once. That is quick, and needs little memory however large the file.
using PdfWriter = std::function<void(const Sink&)>;

/// A vector PDF with its fonts embedded, which asks viewers not to scale it. The same sheets give the same bytes.
PdfWriter draw_pdf(const std::vector<Sheet>& sheets, const Pictures& pictures, const PdfOptions& options,
                   const Progress& progress = {});

std::string to_bytes(const PdfWriter& writer);

}  // namespace deckle
