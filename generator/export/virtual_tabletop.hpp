#pragma once

#include "export/catalog.hpp"

namespace deckle {

/// A game for virtualtabletop.io with its images inside: each pile with a button to shuffle and a place to discard,
/// tokens and boards, the pages of the rules, and a hand that each player alone sees. `dpi` is an upper bound.
Writer virtual_tabletop_file(const Catalog& catalog, const std::vector<Scene>& rules, const std::string& title,
                             double dpi, const Pictures& pictures, const Progress& progress);

}  // namespace deckle
