#include "platform/nudger.hpp"

#include <atomic>
#include <chrono>
#include <csignal>

namespace deckle {
namespace {

/// Nothing else here uses it, and by default it is ignored.
constexpr int nudge = SIGURG;

thread_local std::atomic<const Nudger::Subject*> subject_of_thread = nullptr;

}  // namespace

void Nudger::Subject::on_signal(int /*signal*/) {
  if (const Subject* subject = subject_of_thread) subject->action_(subject->context_);
}

Nudger::Subject::Subject(Nudger& nudger, void (*action)(void*), void* context)
    : nudger_(nudger), action_(action), context_(context) {
  subject_of_thread = this;
  const std::scoped_lock lock(nudger.mutex_);
  nudger.subjects_.push_back(::pthread_self());
}

Nudger::Subject::~Subject() {
  subject_of_thread = nullptr;
  const std::scoped_lock lock(nudger_.mutex_);
  std::erase_if(nudger_.subjects_, [](pthread_t thread) { return ::pthread_equal(thread, ::pthread_self()) != 0; });
}

Nudger::Nudger() {
  struct sigaction handling {};
  handling.sa_handler = Subject::on_signal;
  handling.sa_flags = SA_RESTART;
  ::sigaction(nudge, &handling, nullptr);
  thread_ = std::thread(&Nudger::run, this);
}

Nudger::~Nudger() {
  {
    const std::scoped_lock lock(mutex_);
    has_ended_ = true;
  }
  ending_.notify_one();
  thread_.join();
}

void Nudger::run() {
  constexpr std::chrono::milliseconds pause{100};
  std::unique_lock lock(mutex_);
  while (!ending_.wait_for(lock, pause, [&] { return has_ended_; })) {
    for (const pthread_t thread : subjects_) ::pthread_kill(thread, nudge);
  }
}

}  // namespace deckle
