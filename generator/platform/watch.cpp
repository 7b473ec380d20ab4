#include "platform/watch.hpp"

#include <chrono>
#include <thread>

namespace deckle {
namespace {

FileStamps restamped(FileStamps stamps) {
  for (auto& [path, stamp] : stamps) stamp = FileStamp::of(path);
  return stamps;
}

}  // namespace

bool wait_for_change(const FileStamps& stamps, const std::function<bool()>& cancelled) {
  using std::chrono::milliseconds;
  for (FileStamps previous = stamps; !cancelled || !cancelled();) {
    std::this_thread::sleep_for(milliseconds(previous == stamps ? 25 : 10));
    FileStamps now = restamped(stamps);
    if (now != stamps && now == previous) return true;
    previous = std::move(now);
  }
  return false;
}

}  // namespace deckle
