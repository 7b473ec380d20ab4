#pragma once

#include <cstddef>
#include <string_view>

namespace deckle {

/// How many steps Lua will take to look for `pattern` in `subject`: up to the first match, or with `every_match`
/// through them all. Counting stops past `limit`.
///
/// Lua's matcher backtracks in C, where no hook can stop it, so the sandbox walks the same path first.
std::size_t pattern_cost(std::string_view subject, std::size_t start, std::string_view pattern, bool anchored,
                         bool every_match, std::size_t limit);

}  // namespace deckle
