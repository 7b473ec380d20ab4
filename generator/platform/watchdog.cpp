#include "platform/watchdog.hpp"

#include <atomic>
#include <chrono>
#include <csignal>

namespace deckle {
namespace {

/// Nothing else here uses it, and by default it is ignored.
constexpr int interrupt = SIGURG;

thread_local std::atomic<const Watchdog::Subject*> subject_of_thread = nullptr;

}  // namespace

void Watchdog::Subject::on_signal(int /*signal*/) {
  if (const Subject* subject = subject_of_thread) subject->action_(subject->context_);
}

Watchdog::Subject::Subject(Watchdog& watchdog, void (*action)(void*), void* context)
    : watchdog_(watchdog), action_(action), context_(context) {
  subject_of_thread = this;
  const std::scoped_lock lock(watchdog.mutex_);
  watchdog.subjects_.push_back(::pthread_self());
}

Watchdog::Subject::~Subject() {
  subject_of_thread = nullptr;
  const std::scoped_lock lock(watchdog_.mutex_);
  std::erase_if(watchdog_.subjects_, [](pthread_t thread) { return ::pthread_equal(thread, ::pthread_self()) != 0; });
}

Watchdog::Watchdog() {
  struct sigaction handling {};
  handling.sa_handler = Subject::on_signal;
  handling.sa_flags = SA_RESTART;
  ::sigaction(interrupt, &handling, nullptr);
  thread_ = std::thread(&Watchdog::run, this);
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
    for (const pthread_t thread : subjects_) ::pthread_kill(thread, interrupt);
  }
}

}  // namespace deckle
