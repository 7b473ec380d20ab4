#pragma once

#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "core/source.hpp"
#include "core/value.hpp"

namespace deckle {

/// From the top of a document: the keys of maps, and the places in lists.
using YamlPath = std::vector<std::variant<std::string, std::size_t>>;

struct Node;
using NodePtr = std::shared_ptr<const Node>;

/// A YAML value that knows where it was written. Aliases share their anchor's node, and `<<` is already merged.
struct Node {
  enum class Kind { scalar, list, map };
  struct Entry {
    std::string key;
    Location key_location;
    NodePtr value;
  };

  Kind kind = Kind::scalar;
  Location where{};
  std::string text{};
  /// Written without quotes, so it may be a number, a flag or nothing.
  bool plain = true;
  std::vector<NodePtr> items{};
  std::vector<Entry> entries{};
  /// The comment that follows unquoted text, if no space follows its `#`, so that it may be meant as more of the text.
  std::string_view close_comment{};

  [[nodiscard]] const Entry* find(std::string_view key) const;
  [[nodiscard]] bool is_nothing() const;
  /// The data as it stands, by YAML 1.2's rules, with no expression evaluated.
  [[nodiscard]] Value to_value() const;

  /// The items or entries; none if nothing was written. Any other kind is an error that names `what`.
  [[nodiscard]] const std::vector<NodePtr>& as_list(std::string_view what) const;
  [[nodiscard]] const std::vector<Entry>& as_map(std::string_view what) const;
};

}  // namespace deckle
