#pragma once

#include <atomic>
#include <mutex>

#include "core/parallel.hpp"
#include "render/png.hpp"

namespace deckle {

/// Draws faces for any number of threads, with a Rasterizer for each core that only one thread has at a time.
class Easels {
 public:
  /// A PNG whose longer side is `pixels`. With `guides` it shows the bleed, and the trim and safe lines.
  std::string draw(const Scene& scene, double pixels, bool guides);

  /// Drops the art and fonts that were kept, which would otherwise pile up with every save.
  void clear();

 private:
  struct Easel {
    std::mutex mutex;
    std::optional<Rasterizer> rasterizer;
  };

  /// A free easel if there is one, locked by `lock`.
  Easel& take(std::unique_lock<std::mutex>& lock);

  std::vector<Easel> easels_ = std::vector<Easel>(thread_count());
  std::atomic<std::size_t> turn_ = 0;
};

}  // namespace deckle
