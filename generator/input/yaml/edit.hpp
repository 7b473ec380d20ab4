#pragma once

#include <functional>

#include "input/splice.hpp"
#include "input/yaml/node.hpp"

namespace deckle {

/// To the map that has a key at `where`. Through aliases there may be several.
std::vector<YamlPath> paths_to(const Node& root, const Location& where);

/// To the last single value that starts at or before `where`.
YamlPath path_at(const Node& root, const Location& where);

/// Null if there is none.
const Node* node_at(const Node& root, const YamlPath& path);

YamlPath operator/(YamlPath path, YamlPath::value_type step);
YamlPath parent_of(YamlPath path);

struct YamlChange {
  /// Its keys need not be there yet.
  YamlPath path;
  /// A value that is fit to stand within brackets; or a line break, and then a block that is not indented.
  std::string yaml;
};

/// Changes a YAML or JSON file as a person would: all else stays as it is written, and a comment goes where its item
/// goes. After each change the file is read again, and it is an Error if anything else would differ, as it does through
/// an alias.
class YamlFile {
 public:
  /// `decode` gives the text of such bytes.
  YamlFile(std::string bytes, std::function<SourcePtr(std::string_view)> decode);

  [[nodiscard]] const std::string& bytes() const { return bytes_; }
  /// Until the next change.
  [[nodiscard]] const Node& root() const { return *root_; }

  /// None may lie within another.
  void set(const std::vector<YamlChange>& changes);
  void set(const YamlPath& path, const std::string& yaml) { set({{path, yaml}}); }
  /// Each from another list or map. One that is not there is passed over.
  void remove(const std::vector<YamlPath>& paths);
  /// Adds to a list, before the item at `place`.
  void insert(const YamlPath& list, std::size_t place, const std::string& yaml);
  /// Puts a copy of a list's item after it.
  void copy(const YamlPath& item);
  /// Within a list or a map.
  void move(const YamlPath& whole, std::size_t from, std::size_t to);
  /// Turns what is at `path` into `wanted`, by as few of those as will do.
  void assign(const YamlPath& path, const Node& wanted);

 private:
  struct Meaning;
  class Patch;

  void apply(const Patch& patch);

  std::string bytes_;
  std::function<SourcePtr(std::string_view)> decode_;
  NodePtr root_;
};

}  // namespace deckle
