#include <pthread.h>

#include <atomic>
#include <bit>
#include <csignal>

#include "platform/watchdog.hpp"

namespace deckle {
namespace {

/// Nothing else here uses it, and by default it is ignored.
constexpr int watchdog_signal = SIGURG;

thread_local std::atomic<const Watchdog::Subject*> subject_of_thread = nullptr;

}  // namespace

void Watchdog::Subject::attach() {
  [[maybe_unused]] static const int is_handled = [] {
    struct sigaction handling {};
    handling.sa_handler = [](int /*signal*/) {
      if (const Subject* subject = subject_of_thread) subject->action_(subject->context_);
    };
    handling.sa_flags = SA_RESTART;
    return ::sigaction(watchdog_signal, &handling, nullptr);
  }();
  thread_ = std::bit_cast<std::uintptr_t>(::pthread_self());
  subject_of_thread = this;
}

void Watchdog::Subject::detach() { subject_of_thread = nullptr; }

void Watchdog::Subject::interrupt() const { ::pthread_kill(std::bit_cast<pthread_t>(thread_), watchdog_signal); }

}  // namespace deckle
