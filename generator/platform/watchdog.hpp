#pragma once

#include <condition_variable>
#include <cstdint>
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
    /// `action` runs while that thread stands still at any instruction, so it may only set flags.
    Subject(Watchdog& watchdog, void (*action)(void* context), void* context);
    Subject(const Subject&) = delete;
    Subject& operator=(const Subject&) = delete;
    ~Subject();

   private:
    friend class Watchdog;

    /// What differs by system. The first two run on the subject's thread, and the last on the watchdog's.
    void attach();
    void detach();
    void interrupt() const;

    Watchdog& watchdog_;
    void (*action_)(void*);
    void* context_;
    std::uintptr_t thread_ = 0;
  };

  Watchdog() : thread_(&Watchdog::run, this) {}
  ~Watchdog();

 private:
  void run();

  std::mutex mutex_;
  std::condition_variable ending_;
  bool has_ended_ = false;
  std::vector<const Subject*> subjects_;
  std::thread thread_;
};

}  // namespace deckle
