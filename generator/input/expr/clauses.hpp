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

/// What a test takes for true or false as it stands, alone or beside `and`, `or` and `not`: each `name` or `card.name`.
std::vector<std::string> bare_terms(std::string_view code);

}  // namespace deckle
