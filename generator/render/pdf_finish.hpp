#pragma once

#include <string>

#include "render/sheet.hpp"

namespace deckle {

/// Rewrites Cairo's PDF: mends its duplicate keys, removes its date and any pages before those of `sheets`,
/// and adds what Cairo cannot, which is the page boxes and the request not to scale.
std::string finish_pdf(const std::string& draft, const std::vector<Sheet>& sheets, const std::string& title);

}  // namespace deckle
