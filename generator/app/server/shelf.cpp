#include "app/server/shelf.hpp"

#include <algorithm>
#include <chrono>

#include "app/server/controls.hpp"
#include "project/watch.hpp"

namespace deckle {
namespace {

constexpr std::size_t most_editions = 8;
/// Short, because a waiting tab holds one of the few connections that a browser allows itself.
constexpr std::chrono::seconds longest_wait{1};

}  // namespace

EditionPtr Shelf::latest(const Arguments& arguments, std::string_view known) {
  const std::string command = build_command_line(arguments);
  // For an outdated edition the wait lasts only until the save is over.
  if (const EditionPtr seen = find(command); seen && (seen->version == known || seen->is_outdated())) {
    const auto deadline = std::chrono::steady_clock::now() + longest_wait;
    if (!wait_for_change(seen->stamps, [&] { return std::chrono::steady_clock::now() > deadline; })) return seen;
  }
  const std::scoped_lock lock(making_);
  EditionPtr edition = find(command);
  if (!edition || edition->is_outdated()) {
    edition = make_edition(deck_, arguments, edition ? edition->proofs : nullptr);
    put(edition);
  }
  return edition;
}

std::shared_ptr<const Scene> Shelf::find_scene(const std::string& fingerprint) const {
  const std::scoped_lock lock(mutex_);
  for (const EditionPtr& edition : editions_) {
    if (!edition->proofs) continue;
    const auto& scenes = edition->proofs->scenes;
    if (const auto found = scenes.find(fingerprint); found != scenes.end()) return {edition->proofs, &found->second};
  }
  return nullptr;
}

EditionPtr Shelf::find(const std::string& command) {
  const std::scoped_lock lock(mutex_);
  const auto found = std::find_if(editions_.begin(), editions_.end(),
                                  [&](const EditionPtr& edition) { return edition->command == command; });
  if (found == editions_.end()) return nullptr;
  std::rotate(found, found + 1, editions_.end());
  return editions_.back();
}

void Shelf::put(const EditionPtr& edition) {
  const std::scoped_lock lock(mutex_);
  std::erase_if(editions_, [&](const EditionPtr& other) { return other->command == edition->command; });
  if (editions_.size() == most_editions) {
    // Mistyped controls go first, or a run of them would push out the cards that their tab still shows.
    const auto empty =
        std::find_if(editions_.begin(), editions_.end(), [](const EditionPtr& other) { return !other->proofs; });
    editions_.erase(empty == editions_.end() ? editions_.begin() : empty);
  }
  editions_.push_back(edition);
}

}  // namespace deckle
