#include "platform/watchdog.hpp"

#include <chrono>

namespace deckle {

Watchdog::Subject::Subject(Watchdog& watchdog, void (*action)(void*), void* context)
    : watchdog_(watchdog), action_(action), context_(context) {
  attach();
  const std::scoped_lock lock(watchdog.mutex_);
  watchdog.subjects_.push_back(this);
}

Watchdog::Subject::~Subject() {
  detach();
  const std::scoped_lock lock(watchdog_.mutex_);
  std::erase(watchdog_.subjects_, this);
}

Watchdog::~Watchdog() {
  {
    const std::scoped_lock lock(mutex_);
    has_ended_ = true;
  }
  ending_.notify_one();
  thread_.join();
}

void Watchdog::run() {
  constexpr std::chrono::milliseconds pause{100};
  std::unique_lock lock(mutex_);
  while (!ending_.wait_for(lock, pause, [&] { return has_ended_; })) {
    for (const Subject* subject : subjects_) subject->interrupt();
  }
}

}  // namespace deckle
