#pragma once

#include <map>

#include "input/expr/expr.hpp"
#include "text/markup.hpp"

namespace deckle {

/// Some keys of a text layer, under a name. They are evaluated where the style is used.
struct Style {
  std::string name;
  /// Each is named by its key.
  std::vector<Expr> values;
};

/// What a deck says about all of its text.
struct Styles {
  std::map<std::string, Style> by_name{};
  Vocabulary vocabulary{};
  /// A tag such as `de` or `en-GB`.
  std::string language{"en"};
  /// Letters that the fonts lack come from any other.
  bool takes_any_font = false;

  /// An unknown name is an error at `used_at`.
  [[nodiscard]] const Style& named(const std::string& name, const Location& used_at) const;
  /// Adds a `styles:` map. A key that a style has already stays as it is. `scope` is for `match`.
  void read(const Node& styles, const Scope& scope, Diagnostics& problems);
};

}  // namespace deckle
