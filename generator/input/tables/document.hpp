#pragma once

#include "core/diagnostic.hpp"
#include "input/tables/record.hpp"

namespace deckle {

/// The cards of a YAML or JSON file: a list or a map, of maps or of texts. `at` is the path to them, such as
/// `suits.*.cards`; without it they are the whole file, or all that its one key holds.
Table read_document(const SourcePtr& source, bool is_json, const std::optional<Located<std::string>>& at,
                    Diagnostics& doubts);

/// The first of the values of `at` that would find cards in the file.
Names card_paths(const SourcePtr& source, bool is_json);

}  // namespace deckle
