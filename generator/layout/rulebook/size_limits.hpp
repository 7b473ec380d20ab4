#pragma once

#include "input/expr/scope.hpp"
#include "input/markdown/markdown.hpp"

namespace deckle {

/// Of the Markdown file, and of its text once the references are filled in.
inline constexpr std::size_t most_rulebook_megabytes = 4;

/// Throws a LimitPassed if there is too much text, or too many paragraphs or cells. It sets none of them, and leaves
/// the random stream and the translator of `scope` as they were.
void check_rulebook_size(const std::vector<markdown::Block>& blocks, const Scope& scope);

}  // namespace deckle
