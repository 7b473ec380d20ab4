#include "platform/watch.hpp"

#include <algorithm>
#include <chrono>
#include <thread>
#include <utility>

namespace deckle {
namespace {

/// Says whether any differed.
bool restamp(FileStamps& stamps) {
  bool differed = false;
  for (auto& [path, stamp] : stamps) {
    const FileStamp now = FileStamp::of(path);
    if (std::exchange(stamp, now) != now) differed = true;
  }
  return differed;
}

}  // namespace

bool wait_for_change(const FileStamps& stamps, const std::function<bool()>& cancelled) {
  using Clock = std::chrono::steady_clock;
  constexpr Clock::duration shortest_pause = std::chrono::milliseconds(4);
  // A file that has just become empty is most likely in the middle of being saved.
  const auto was_emptied = [&](const auto& file) { return file.second.size == 0 && stamps.at(file.first).size > 0; };
  Clock::duration pause = shortest_pause;
  for (FileStamps seen = stamps; !cancelled || !cancelled();) {
    std::this_thread::sleep_for(pause);
    const Clock::time_point start = Clock::now();
    if (restamp(seen)) {
      pause = std::ranges::any_of(seen, was_emptied) ? 5 * shortest_pause : shortest_pause;
      continue;
    }
    // While nothing happens, looking takes at most a fortieth of the time.
    pause = std::clamp(40 * (Clock::now() - start), shortest_pause, 25 * shortest_pause);
    if (seen != stamps) return true;
  }
  return false;
}

}  // namespace deckle
