#pragma once

#include "deck/deck.hpp"
#include "deck/lock/lock.hpp"
#include "scene/scene.hpp"

namespace deckle {

/// A face's fingerprint as a lock holds it; empty for no face.
std::string look_of(const std::optional<Scene>& scene);

/// Hashes what goes into cards, under names such as "art ../art/dog.svg" that hold wherever the deck is moved.
class Inputs {
 public:
  explicit Inputs(const Deck& deck);

  /// The templates and art of a face.
  Names of(const std::optional<Scene>& scene);
  /// The params, the tables and the script.
  [[nodiscard]] const Names& globals() const { return globals_; }
  /// Of all that was named so far.
  [[nodiscard]] const std::map<std::string, std::string>& hashes() const { return hashes_; }
  /// Those of `names` that the lock knows with another hash.
  [[nodiscard]] Names changed(Names names, const Lock& lock) const;

 private:
  const std::string& add(const std::string& kind, const std::filesystem::path& path, const Hash& digest);

  std::filesystem::path folder_;
  Names globals_;
  std::unordered_map<std::string, std::string> names_;
  std::map<std::string, std::string> hashes_;
};

}  // namespace deckle
