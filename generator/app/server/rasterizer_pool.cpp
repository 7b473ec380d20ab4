#include "app/server/rasterizer_pool.hpp"

namespace deckle {

std::string RasterizerPool::draw(const Sheet& sheet, const Pictures& pictures, const Press* press, double pixels) {
  const double dpi = dpi_to_fit(sheet.size, pixels);
  std::unique_lock<std::mutex> lock;
  std::optional<Rasterizer>& kept = take(lock).rasterizer;
  Rasterizer& rasterizer = kept ? *kept : kept.emplace();
  return rasterizer.png(sheet, pixels_for(sheet.size, dpi, {}), pictures, press);
}

void RasterizerPool::clear() {
  for (Slot& slot : slots_) {
    const std::scoped_lock lock(slot.mutex);
    slot.rasterizer.reset();
  }
}

RasterizerPool::Slot& RasterizerPool::take(std::unique_lock<std::mutex>& lock) {
  for (Slot& slot : slots_) {
    lock = std::unique_lock(slot.mutex, std::try_to_lock);
    if (lock) return slot;
  }
  Slot& next = slots_[turn_++ % slots_.size()];
  lock = std::unique_lock(next.mutex);
  return next;
}

}  // namespace deckle
