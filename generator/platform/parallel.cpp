#include "platform/parallel.hpp"

#include <algorithm>
#include <atomic>
#include <cstdlib>
#include <exception>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

#include "core/numbers.hpp"

namespace deckle {

Progress paced(Progress progress, std::chrono::milliseconds wait, std::chrono::milliseconds pause) {
  using Clock = std::chrono::steady_clock;
  return [progress = std::move(progress), due = Clock::now() + wait, pause](std::string_view task, std::size_t done,
                                                                            std::size_t total) mutable {
    if (Clock::now() < due) return;
    due = Clock::now() + pause;
    progress(task, done, total);
  };
}

std::size_t thread_count() {
  static const std::size_t count = [] {
    constexpr double most = 64;
    const char* setting = std::getenv("DECKLE_THREADS");
    const double wanted = parse_number(setting ? setting : "").value_or(std::thread::hardware_concurrency());
    return static_cast<std::size_t>(std::clamp(wanted, 1.0, most));
  }();
  return count;
}

void parallel_for(std::size_t count, const std::function<void(std::size_t, std::size_t)>& work,
                  const Progress& progress, std::string_view task, std::size_t workers) {
  std::atomic<std::size_t> next = 0;
  std::mutex mutex;
  std::size_t done = 0;
  std::size_t failed_index = count;
  std::exception_ptr failure;
  const auto run = [&](std::size_t worker) {
    for (std::size_t index = next++; index < count; index = next++) {
      try {
        work(index, worker);
        if (!progress) continue;
        const std::scoped_lock lock(mutex);
        progress(task, ++done, count);
      } catch (...) {
        next = count;
        const std::scoped_lock lock(mutex);
        if (index < failed_index) {
          failed_index = index;
          failure = std::current_exception();
        }
      }
    }
  };
  std::vector<std::thread> threads;
  try {
    for (std::size_t worker = 1; worker < std::min(workers, count); ++worker) threads.emplace_back(run, worker);
  } catch (const std::system_error&) {
    // The system has no more threads to give; those that started do all the work.
  }
  run(0);
  for (std::thread& thread : threads) thread.join();
  if (failure) std::rethrow_exception(failure);
}

}  // namespace deckle
