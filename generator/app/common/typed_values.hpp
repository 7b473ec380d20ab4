#pragma once

#include "project/rating/search.hpp"

namespace deckle {

/// Reads what users type after a flag, or into the page's controls. A fault is an Error at the flag.

/// `name=value`; there is no value without the `=`.
std::pair<std::string, std::optional<std::string_view>> split_assignment(std::string_view assignment);

/// `name=value`, the value in YAML.
ParamOverride parse_param(std::string_view assignment);
std::int64_t parse_seed(const std::string& text);
/// `a,b`, any number of times.
Names comma_separated(const Names& values);

/// `name=14..22`, `name=a,b` or `name=[a, b]`. Lists may hold ranges, lists and maps.
Variation parse_variation(std::string_view assignment);
/// Seeds, in the same forms.
std::vector<std::int64_t> parse_seeds(std::string_view text);

/// YAML, as it is written.
NodePtr parse_value(std::string_view flag, std::string_view text);

}  // namespace deckle
