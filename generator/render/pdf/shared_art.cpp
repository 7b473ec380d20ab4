#include "render/pdf/shared_art.hpp"

#include <algorithm>
#include <cmath>
#include <unordered_set>
#include <utility>

#include "core/limits.hpp"
#include "render/pdf/image_plan.hpp"
#include "render/shapes.hpp"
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

SharedArt::SharedArt(const std::vector<Sheet>& sheets, const Pictures& pictures, bool stores_faces) {
  // Copies of a path have the very same segments.
  std::unordered_map<const Path::Segment*, std::uint64_t> paths;
  const auto look_of = [&](const Shape& shape) {
    const auto [path, is_new] = paths.try_emplace(shape.path.segments().data());
    if (is_new) path->second = fingerprint(Shape{shape.path}).value();
    return fingerprint(Shape{{}, shape.fill, shape.stroke}).add(path->second).value();
  };
  std::unordered_map<const Shape*, double> opacities;
  const auto as_seen = [&](const Shape* shape) { return faded(*shape, value_at(opacities, shape).value_or(1)); };
  std::vector<std::pair<const Shape*, std::uint64_t>> shapes;
  std::unordered_map<std::uint64_t, std::size_t> uses;
  Uses placed;
  for (const Sheet& sheet : sheets) {
    for (const PlacedFace& face : sheet.faces) ++placed[face.scene];
  }
  for_each_item(sheets, [&](const Item& item, const Scene* scene) {
    if (const auto* picture = std::get_if<Picture>(&item.content)) {
      for (const PictureLayer& layer : layers_of(*picture, pictures)) {
        const SvgPart art{picture, layer.part.value_or(0)};
        if (layer.is_vector && picture_numbers_.try_emplace(key_of(art), items_.size()).second)
          items_.emplace_back(art);
      }
    } else if (const auto* group = std::get_if<ItemGroup>(&item.content)) {
      if (const Shape* fading = fading_shape(*group)) opacities.emplace(fading, group->opacity);
    } else if (const auto* shape = std::get_if<Shape>(&item.content); shape && may_be_stored(*shape, item.transform)) {
      uses[shapes.emplace_back(shape, look_of(as_seen(shape))).second] += scene ? placed[scene] : 1;
    }
  });
  std::unordered_map<std::uint64_t, std::size_t> numbers;
  for (const auto& [shape, look] : shapes) {
    if (uses[look] < fewest_uses) continue;
    const auto [number, is_new] = numbers.try_emplace(look, items_.size());
    if (is_new) items_.emplace_back(as_seen(shape));
    shape_numbers_.emplace(shape, number->second);
  }
  if (stores_faces) add_faces(sheets, placed);
}

void SharedArt::add_faces(const std::vector<Sheet>& sheets, const Uses& uses) {
  // A stored face has its own copy of its fonts.
  constexpr std::size_t fewest_items_placed = 500;
  std::unordered_set<const Scene*> worth_storing;
  for (const auto& [scene, times] : uses) {
    if (times >= fewest_uses && times * count_items(scene->items) >= fewest_items_placed) worth_storing.insert(scene);
  }
  for (const Sheet& sheet : sheets) {
    for (const PlacedFace& face : sheet.faces) {
      if (!worth_storing.contains(face.scene) || face.window) continue;
      const std::span<const Item> all = face.scene->items;
      for (const auto part : {all.first(face.buried_items), all.subspan(face.buried_items)}) {
        if (!part.empty() && part_numbers_.try_emplace({part.data(), part.size()}, items_.size()).second)
          items_.emplace_back(ScenePart{face.scene, part});
      }
    }
  }
}

std::optional<std::size_t> SharedArt::number_of(std::span<const Item> items) const {
  return value_at(part_numbers_, {items.data(), items.size()});
}

std::size_t SharedArt::number_of(const SvgPart& art) const { return picture_numbers_.at(key_of(art)); }

std::optional<std::size_t> SharedArt::number_of(const Shape& shape) const { return value_at(shape_numbers_, &shape); }

}  // namespace deckle
