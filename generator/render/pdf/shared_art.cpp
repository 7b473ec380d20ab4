#include "render/pdf/shared_art.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/limits.hpp"
#include "render/pdf/image_plan.hpp"
#include "scene/fingerprint.hpp"

namespace deckle {
namespace {

/// Storing a shape costs about as many bytes as drawing it in place this often.
constexpr std::size_t fewest_uses = 16;

bool may_be_stored(const Shape& shape, const Transform& transform) {
  // A rectangle is shorter than a reference to it.
  constexpr std::size_t fewest_segments = 6;
  // A stored shape keeps 1/256 of a point, and a fingerprint a thousandth of a millimetre. Enlarging would show that.
  constexpr double most_stretch = 2;
  const auto& segments = shape.path.segments();
  const auto is_near = [](const Path::Segment& segment) {
    return std::all_of(segment.points.begin(), segment.points.end(),
                       [](Point point) { return std::max(std::abs(point.x), std::abs(point.y)) <= limits::length_mm; });
  };
  return segments.size() >= fewest_segments &&
         std::max({std::abs(transform.xx), std::abs(transform.xy), std::abs(transform.yx), std::abs(transform.yy)}) <=
             most_stretch &&
         std::all_of(segments.begin(), segments.end(), is_near);
}

std::uint64_t key_of(const SvgPart& art) { return fingerprint(*art.picture).add(art.part).value(); }

}  // namespace

SharedArt::SharedArt(const std::vector<Sheet>& sheets, const Pictures& pictures) {
  std::vector<std::pair<const Shape*, std::uint64_t>> shapes;
  std::unordered_map<std::uint64_t, std::size_t> uses;
  for_each_item(sheets, [&](const Item& item) {
    if (const auto* picture = std::get_if<Picture>(&item.content)) {
      for (const PictureLayer& layer : layers_of(*picture, pictures)) {
        const SvgPart art{picture, layer.part.value_or(0)};
        if (layer.is_vector && picture_numbers_.try_emplace(key_of(art), items_.size()).second)
          items_.emplace_back(art);
      }
    } else if (const auto* shape = std::get_if<Shape>(&item.content); shape && may_be_stored(*shape, item.transform)) {
      ++uses[shapes.emplace_back(shape, fingerprint(*shape).value()).second];
    }
  });
  std::unordered_map<std::uint64_t, std::size_t> numbers;
  for (const auto& [shape, look] : shapes) {
    if (uses[look] < fewest_uses) continue;
    const auto [number, is_new] = numbers.try_emplace(look, items_.size());
    if (is_new) items_.emplace_back(shape);
    shape_numbers_.emplace(shape, number->second);
  }
}

std::size_t SharedArt::number_of(const SvgPart& art) const { return picture_numbers_.at(key_of(art)); }

std::optional<std::size_t> SharedArt::number_of(const Shape& shape) const { return value_at(shape_numbers_, &shape); }

}  // namespace deckle
