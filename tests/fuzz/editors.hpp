#pragma once

#include "core/source.hpp"

/// Targets that change a file, and hold the result to a model of what it should be.
namespace deckle::fuzz {

void try_strings(const SourcePtr& earlier);
void try_yaml_edits(std::string_view input);
/// The file is CSV, unless it starts as a list or a map does.
void try_cell_edits(std::string_view input);

}  // namespace deckle::fuzz
