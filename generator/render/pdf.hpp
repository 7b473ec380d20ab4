#pragma once

#include <string>

#include "core/parallel.hpp"
#include "render/sheet.hpp"

namespace deckle {

/// How art gets into the PDF. Stand-ins are several times faster; the plain route is what tests compare them with.
enum class PdfRoute { plain, stand_ins };

/// A vector PDF with its fonts embedded, which asks viewers not to scale it. The same sheets give the same bytes.
std::string render_pdf(const std::vector<Sheet>& sheets, const std::string& title, const Progress& progress = {},
                       PdfRoute route = PdfRoute::stand_ins);

}  // namespace deckle
