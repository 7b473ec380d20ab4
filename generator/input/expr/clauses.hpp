#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace deckle {

/// One of the tests that a Lua expression joins with `and`.
struct Clause {
  std::string code;
  /// The two sides, if it is one comparison by size or with `==`.
  std::string left{};
  std::string right{};
  std::string sign{};
};

/// Takes a test apart, to tell which part of it fails. What cannot be taken apart is one clause.
std::vector<Clause> clauses_of(std::string_view code);

}  // namespace deckle
