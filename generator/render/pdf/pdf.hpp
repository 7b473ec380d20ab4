#pragma once

#include <string>

#include "picture/pictures.hpp"
#include "platform/parallel.hpp"
#include "render/sheets/sheet.hpp"

namespace deckle {

/// How art gets into the PDF. Stand-ins are several times faster; the plain route is what tests compare them with.
enum class PdfRoute { plain, stand_ins };

/// A vector PDF with its fonts embedded, which asks viewers not to scale it. The same sheets give the same bytes.
std::string render_pdf(const std::vector<Sheet>& sheets, const Pictures& pictures, const std::string& title,
                       const Progress& progress = {}, PdfRoute route = PdfRoute::stand_ins);

}  // namespace deckle
