#pragma once

#include "export/catalog.hpp"

namespace deckle {

/// The name of each, and its pages.
using TableDocuments = std::vector<std::pair<std::string, std::span<const Scene>>>;

/// A game for virtualtabletop.io with its images inside: each pile with a button to shuffle and a place to discard,
/// tokens and boards, the documents, and a hand that each player alone sees. `dpi` is an upper bound.
Writer virtual_tabletop_file(const Catalog& catalog, const TableDocuments& documents, const std::string& title,
                             double dpi, const Pictures& pictures, const Progress& progress);

}  // namespace deckle
