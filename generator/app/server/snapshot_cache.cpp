#include "app/server/snapshot_cache.hpp"

#include <algorithm>
#include <chrono>
#include <thread>
#include <utility>

#include "platform/watch.hpp"

namespace deckle {
namespace {

constexpr std::size_t most_snapshots = 8;
/// Short, because a waiting tab holds one of the few connections that a browser allows itself.
constexpr std::chrono::seconds longest_wait{1};

}  // namespace

void KeptDrawings::keep(std::shared_ptr<const Drawings> drawings) {
  const std::scoped_lock lock(mutex_);
  kept_.push_front(std::move(drawings));
  kept_.resize(std::min(kept_.size(), most_));
}

std::shared_ptr<const Drawings> KeptDrawings::showing(const std::string& name) const {
  const std::scoped_lock lock(mutex_);
  const auto* found = find_by(kept_, true, [&](const auto& drawings) { return drawings->by_name.contains(name); });
  return found ? *found : nullptr;
}

SnapshotPtr SnapshotCache::latest(const Arguments& controls, std::string_view known) {
  // For an outdated snapshot the wait lasts only until the save is over.
  if (const SnapshotPtr seen = find(controls); seen && (seen->version == known || seen->is_outdated())) {
    const auto deadline = std::chrono::steady_clock::now() + longest_wait;
    if (!wait_for_change(seen->stamps, [&] { return std::chrono::steady_clock::now() > deadline; })) {
      const std::scoped_lock lock(making_);
      replaced_.reset();
      return seen;
    }
  }
  std::this_thread::sleep_until(held_back_until_.load());
  const std::scoped_lock lock(making_);
  SnapshotPtr snapshot = find(controls);
  if (!snapshot || snapshot->is_outdated()) {
    // A tab that is reloaded with a mistyped control still needs the controls, to mend it.
    const SnapshotPtr earlier = snapshot && snapshot->shown ? snapshot : find(Arguments());
    replaced_ = std::exchange(snapshot, deck_.snapshot(controls, earlier ? earlier->shown : nullptr));
    put(snapshot);
  }
  return snapshot;
}

void SnapshotCache::keep_trial(const std::shared_ptr<const ShownDeck>& trial) {
  constexpr std::size_t many_cards = 100;
  constexpr std::chrono::milliseconds head_start{100};
  trials_.keep({trial, &trial->faces});
  if (trial->open.project.cards().size() > trial->cards.size() + many_cards)
    held_back_until_ = std::chrono::steady_clock::now() + head_start;
}

std::shared_ptr<const Drawings> SnapshotCache::showing(const std::string& name) const {
  const std::scoped_lock lock(mutex_);
  for (const SnapshotPtr& snapshot : snapshots_) {
    if (snapshot->shown && snapshot->shown->faces.by_name.contains(name))
      return {snapshot->shown, &snapshot->shown->faces};
  }
  return trials_.showing(name);
}

std::shared_ptr<const ShownDeck> SnapshotCache::last_shown(const Arguments& controls) {
  const SnapshotPtr snapshot = find(controls);
  return snapshot ? snapshot->shown : nullptr;
}

SnapshotPtr SnapshotCache::find(const Arguments& controls) {
  const std::scoped_lock lock(mutex_);
  const auto found = std::ranges::find(snapshots_, controls, &Snapshot::controls);
  if (found == snapshots_.end()) return nullptr;
  std::rotate(found, found + 1, snapshots_.end());
  return snapshots_.back();
}

void SnapshotCache::put(const SnapshotPtr& snapshot) {
  const std::scoped_lock lock(mutex_);
  std::erase_if(snapshots_, [&](const SnapshotPtr& other) { return other->controls == snapshot->controls; });
  if (snapshots_.size() == most_snapshots) {
    // Mistyped controls go first, or a run of them would push out the cards that their tab still shows. The deck as it
    // was started stays.
    const auto rank = [](const SnapshotPtr& other) {
      return other->controls == Arguments() ? 2 : other->is_broken ? 0 : 1;
    };
    snapshots_.erase(std::ranges::min_element(snapshots_, {}, rank));
  }
  snapshots_.push_back(snapshot);
}

}  // namespace deckle
