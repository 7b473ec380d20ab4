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

using Clock = std::chrono::steady_clock;

/// While nothing happens, looking takes about a fortieth of the time.
constexpr int rest_per_look = 40;

/// Ends early if the file that was saved last is saved again, as it mostly is.
void pause_for(Clock::duration pause, const FileStamps& stamps) {
  constexpr Clock::duration shortest_step = std::chrono::milliseconds(2);
  const auto latest = std::ranges::max_element(stamps, {}, [](const auto& file) { return file.second.written; });
  const Clock::time_point end = Clock::now() + pause;
  for (Clock::duration step = shortest_step; Clock::now() + step < end && latest != stamps.end();) {
    std::this_thread::sleep_for(step);
    const Clock::time_point start = Clock::now();
    if (FileStamp::of(latest->first) != latest->second) return;
    step = std::max(shortest_step, rest_per_look * (Clock::now() - start));
  }
  std::this_thread::sleep_until(end);
}

}  // namespace

bool wait_for_change(const FileStamps& stamps, const std::function<bool()>& cancelled) {
  constexpr Clock::duration shortest_pause = std::chrono::milliseconds(4);
  // A file that has just become empty is most likely in the middle of being saved.
  const auto was_emptied = [&](const auto& file) { return file.second.size == 0 && stamps.at(file.first).size > 0; };
  Clock::duration pause = shortest_pause;
  for (FileStamps seen = stamps; !cancelled || !cancelled();) {
    pause_for(pause, seen);
    const Clock::time_point start = Clock::now();
    if (restamp(seen)) {
      pause = std::ranges::any_of(seen, was_emptied) ? 5 * shortest_pause : shortest_pause;
      continue;
    }
    pause = std::clamp(rest_per_look * (Clock::now() - start), shortest_pause, 25 * shortest_pause);
    if (seen != stamps) return true;
  }
  return false;
}

}  // namespace deckle
