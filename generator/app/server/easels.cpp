#include "app/server/easels.hpp"

#include <algorithm>

namespace deckle {

std::string Easels::draw(const Scene& scene, double pixels, bool guides) {
  Sheet sheet = face_sheet(scene, guides ? design_bleed_mm : 0);
  if (guides) add_guides(sheet);
  const double dpi = dpi_to_fit(sheet.size, pixels);
  std::unique_lock<std::mutex> lock;
  std::optional<Rasterizer>& kept = take(lock).rasterizer;
  Rasterizer& rasterizer = kept ? *kept : kept.emplace();
  return rasterizer.png(sheet, pixels_for(sheet.size, dpi, {}));
}

void Easels::clear() {
  for (Easel& easel : easels_) {
    const std::scoped_lock lock(easel.mutex);
    easel.rasterizer.reset();
  }
}

Easels::Easel& Easels::take(std::unique_lock<std::mutex>& lock) {
  for (Easel& easel : easels_) {
    lock = std::unique_lock(easel.mutex, std::try_to_lock);
    if (lock) return easel;
  }
  Easel& next = easels_[turn_++ % easels_.size()];
  lock = std::unique_lock(next.mutex);
  return next;
}

}  // namespace deckle
