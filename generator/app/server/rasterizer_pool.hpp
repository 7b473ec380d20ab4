#pragma once

#include <atomic>
#include <mutex>

#include "platform/parallel.hpp"
#include "render/png/png.hpp"

namespace deckle {

/// Draws faces for any number of threads, with a Rasterizer for each core that only one thread has at a time.
class RasterizerPool {
 public:
  /// A PNG whose longer side is `pixels`.
  std::string draw(const Sheet& sheet, const Pictures& pictures, const Press* press, double pixels);

  /// Drops the fonts and shadows that were kept, which would otherwise pile up with every save.
  void clear();

 private:
  struct Slot {
    std::mutex mutex;
    std::optional<Rasterizer> rasterizer;
  };

  /// A free slot if there is one, locked by `lock`.
  Slot& take(std::unique_lock<std::mutex>& lock);

  std::vector<Slot> slots_ = std::vector<Slot>(thread_count());
  std::atomic<std::size_t> turn_ = 0;
};

}  // namespace deckle
