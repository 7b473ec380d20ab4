#pragma once

#include <string>

#include "core/parallel.hpp"
#include "render/sheet.hpp"

namespace deckle {

/// How art gets into the PDF. Both give the same pages.
enum class PdfRoute { plain, stand_ins };

/// Stand-ins are several times faster, but lean on Cairo's internals, so only versions that were tested use them.
PdfRoute best_pdf_route();

/// A vector PDF with its fonts embedded, which asks viewers not to scale it. The same sheets give the same bytes.
std::string render_pdf(const std::vector<Sheet>& sheets, const std::string& title, const Progress& progress = {},
                       PdfRoute route = best_pdf_route());

}  // namespace deckle
