#pragma once

#include <pthread.h>

#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

namespace deckle {

/// Interrupts busy threads a few times a second, so that code which checks no clock can still be stopped.
class Watchdog {
 public:
  /// While this lives, the thread that made it is interrupted.
  class Subject {
   public:
    /// `action` runs on that thread in a signal handler, so it may only set flags.
    Subject(Watchdog& watchdog, void (*action)(void* context), void* context);
    Subject(const Subject&) = delete;
    Subject& operator=(const Subject&) = delete;
    ~Subject();

   private:
    friend class Watchdog;
    static void on_signal(int signal);

    Watchdog& watchdog_;
    void (*action_)(void*);
    void* context_;
  };

  Watchdog();
  ~Watchdog();

 private:
  void run();

  std::mutex mutex_;
  std::condition_variable ending_;
  bool has_ended_ = false;
  std::vector<pthread_t> subjects_;
  std::thread thread_;
};

}  // namespace deckle
