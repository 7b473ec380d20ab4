#pragma once

#include "render/pdf/finish.hpp"
#include "render/pdf/qpdf/objects.hpp"

namespace deckle {

/// Turns the colours of what Cairo wrote into inks, and adds the output intent, the keys of the document's information,
/// and a trim box to each page that has none. `originals` are the forms that the press's tints are for. All must have
/// been flattened: transparency is a logic_error.
void make_pdf_x(QPDF& pdf, Object info, const std::vector<Object>& originals, const PressParts& press);

}  // namespace deckle
