#include "picture/bitmap/palette.hpp"

#include <algorithm>
#include <numeric>
#include <unordered_map>

namespace deckle {
namespace {

int widest_gap(std::uint32_t a, std::uint32_t b) {
  const auto gap = [=](unsigned shift) {
    return std::abs(static_cast<int>(a >> shift & 0xFFU) - static_cast<int>(b >> shift & 0xFFU));
  };
  return std::max({gap(0), gap(8), gap(16), gap(24)});
}

struct ColorUse {
  std::uint32_t color = 0;
  std::size_t pixels = 0;
  std::uint8_t place = 0;
};

}  // namespace

std::optional<Paletted> paletted(const Pixels& pixels) {
  constexpr std::size_t most_places = 256;
  constexpr std::size_t most_colors = 16 * most_places;
  constexpr std::size_t fewest_exact_pixels = 100;
  constexpr int unseen_gap = 3;

  std::unordered_map<std::uint32_t, ColorUse> uses;
  std::vector<std::pair<const ColorUse*, std::size_t>> runs;
  const auto all = pixels.all();
  for (auto next = all.begin(); next != all.end();) {
    const auto start = next;
    next = std::find_if(start + 1, all.end(), [color = *start](std::uint32_t pixel) { return pixel != color; });
    ColorUse& use = uses.try_emplace(*start, ColorUse{*start}).first->second;
    use.pixels += runs.emplace_back(&use, next - start).second;
    if (uses.size() > most_colors) return std::nullopt;
  }

  std::vector<ColorUse*> commonest_first;
  for (auto& [color, use] : uses) commonest_first.push_back(&use);
  std::ranges::sort(commonest_first, std::greater(),
                    [](const ColorUse* use) { return std::pair(use->pixels, use->color); });
  Paletted result;
  std::vector<std::uint32_t>& colors = result.colors;
  for (ColorUse* use : commonest_first) {
    const auto is_near = [&](std::uint32_t kept) { return widest_gap(kept, use->color) <= unseen_gap; };
    const auto alike = use->pixels < fewest_exact_pixels ? std::ranges::find_if(colors, is_near) : colors.end();
    use->place = static_cast<std::uint8_t>(alike - colors.begin());
    if (alike == colors.end()) colors.push_back(use->color);
    if (colors.size() > most_places) return std::nullopt;
  }
  result.places.reserve(all.size());
  for (const auto& [use, length] : runs) result.places.insert(result.places.end(), length, use->place);
  return result;
}

}  // namespace deckle
