#pragma once

#include "input/keys.hpp"
#include "input/yaml/edit.hpp"
#include "project/project.hpp"

namespace deckle {

/// Where a value of the deck file is really written: a `$name` on the way leads on to that param or table.
YamlPath followed(const Node& deck, const YamlPath& path);

/// For the page: each group's count and draws, with what came of them. Its types are in page/draws.js.
Value describe_draws(const Project& project);

/// For a form that the page builds.
Value describe_keys(const KeyTable& table);

}  // namespace deckle
