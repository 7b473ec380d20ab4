#pragma once

#include <map>

#include "layout/template_keys.hpp"
#include "scene/art.hpp"
#include "text/markup.hpp"

namespace deckle {

/// Text whose markup is read already.
struct Wording {
  std::vector<Span> spans;
  /// Those that are not among the deck's.
  std::map<std::string, ArtPtr> icons{};
};

struct Layer {
  LayerKind kind = LayerKind::group;
  Location where;
  /// All of the file that it is written in.
  NodePtr document{};
  /// Each is named by its key.
  std::vector<Expr> values{};
  std::vector<Expr> loops{};
  std::vector<Expr> variables{};
  std::vector<Expr> arguments{};
  std::vector<Layer> children{};
  std::vector<Layer> background{};
  /// For a rulebook's text layers, in place of their `text`.
  std::shared_ptr<const Wording> wording{};
  /// About how its text is written.
  std::optional<Diagnostic> doubt{};

  [[nodiscard]] const Expr* find(std::string_view key) const;
};

/// The one that is named by `key`, if any.
const Expr* find_key(const std::vector<Expr>& values, std::string_view key);

/// A template file that has been read and checked. Immutable, so threads share it.
struct Template {
  SourcePtr source;
  /// Of its data, so that a comment changes nothing.
  Hash digest;
  std::vector<Expr> variables;
  std::vector<Layer> layers;
  /// As a figure.
  std::optional<Expr> size{};
};

/// Throws an Error with every problem in the file.
Template read_template(const NodePtr& document);

}  // namespace deckle
