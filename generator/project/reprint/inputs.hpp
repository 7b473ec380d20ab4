#pragma once

#include "input/expr/reading_scope.hpp"
#include "project/project.hpp"
#include "scene/scene.hpp"

namespace deckle {

/// Hashes what goes into cards, under names such as "art ../art/dog.svg" that hold wherever the deck is moved.
class Inputs {
 public:
  explicit Inputs(const Project& project);

  /// The templates, art and shipped fonts of a face, and the params, tables and script that it reads.
  Names of(const Scene& scene, const CardReads& reads = {});
  /// Of all that was named so far, and of every param and table.
  [[nodiscard]] const std::map<std::string, std::string>& hashes() const { return hashes_; }
  /// Those of `names` that the lock knows with another hash.
  [[nodiscard]] Names changed(Names names, const Lock& lock) const;

 private:
  const std::string& add(const std::string& kind, const std::filesystem::path& path, const Hash& digest);

  std::filesystem::path folder_;
  /// By each name that leads there: a param, a table, or the script.
  std::map<std::string, std::string> globals_;
  /// By file.
  std::map<std::string, std::string> fonts_;
  std::unordered_map<std::string, std::string> names_;
  std::map<std::string, std::string> hashes_;
};

}  // namespace deckle
