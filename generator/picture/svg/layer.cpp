#include "picture/svg/layer.hpp"

#include <algorithm>
#include <cmath>

#include "core/limits.hpp"
#include "core/numbers.hpp"
#include "picture/svg/canvas.hpp"
#include "picture/svg/coordinates.hpp"
#include "picture/svg/inner_picture.hpp"

namespace deckle {
namespace {

bool has_area(const Box& box) { return box.width > 0 && box.height > 0; }

bool needs_pixels(const SvgNode* node) { return node->has("filter") || node->has("mask") || node->picture; }

/// Whether it mixes with what lies under it, and so must be drawn with that.
bool sees_backdrop(const SvgNode* node) {
  constexpr std::string_view backdrops = "BackgroundImage BackgroundAlpha";
  return (node->has("mix-blend-mode") && node->property("mix-blend-mode") != "normal") ||
         is_among(node->attribute("in"), backdrops) || is_among(node->attribute("in2"), backdrops);
}

/// Whether what it draws is worked on as a whole before it is painted.
bool is_composited(const SvgTree& tree, const SvgNode& node) {
  const SvgNode* clip = tree.named_by(node, "clip-path");
  return node.has("filter") || node.has("mask") || node.opacity() < 1 || sees_backdrop(&node) ||
         (clip && clip->attribute("clipPathUnits") == "objectBoundingBox");
}

bool has_transparency(const SvgTree& tree, const SvgNode& node) {
  const auto is_faint = [&](std::string_view key) {
    const std::string_view value = node.property(key);
    return !value.empty() && value != "100%" && parse_number(value).value_or(0) < 1;
  };
  const auto has_alpha = [&](std::string_view key) {
    const std::string color = lower(node.property(key));
    const bool is_function = color.starts_with("rgb") || color.starts_with("hsl") || color.starts_with("hwb");
    return color == "transparent" || (color.starts_with('#') && (color.size() == 5 || color.size() == 9)) ||
           (is_function &&
            (color[3] == 'a' || color.find('/') != std::string::npos || std::ranges::count(color, ',') > 2));
  };
  // librsvg draws the tile of a pattern on a transparent surface, and an emoji may be a bitmap.
  const bool may_have_emoji = node.name == "text" && node.content().find_first_of("\xE2\xF0") != std::string::npos;
  return is_composited(tree, node) || node.name == "pattern" || may_have_emoji ||
         std::ranges::any_of(std::array{"fill-opacity", "stroke-opacity", "stop-opacity"}, is_faint) ||
         std::ranges::any_of(std::array{"fill", "stroke", "stop-color", "color"}, has_alpha);
}

bool follows_bounds(const SvgNode* node) {
  const auto has_own_units = [&](std::string_view key) { return node->attribute(key) == "userSpaceOnUse"; };
  return (node->is("linearGradient radialGradient") && !has_own_units("gradientUnits")) ||
         (node->name == "pattern" && !has_own_units("patternUnits")) ||
         node->attribute("clipPathUnits") == "objectBoundingBox" ||
         node->attribute("maskContentUnits") == "objectBoundingBox";
}

struct Run {
  SvgNodes nodes;
  bool needs_pixels;
  bool sees_backdrop;
};

/// One for each element that is either all vectors, or cannot be taken apart.
void add_runs(const SvgTree& tree, const SvgNode& node, SvgLayer::Apart apart, std::vector<Run>& runs) {
  const SvgNodes needed = needed_for(tree, {&node});
  const bool has_pixels = std::any_of(needed.begin(), needed.end(), [&](const SvgNode* each) {
    return needs_pixels(each) || (apart == SvgLayer::Apart::transparency && has_transparency(tree, *each));
  });
  const bool blends = std::any_of(needed.begin(), needed.end(), sees_backdrop);
  if (has_pixels && node.is("g a svg") && !is_composited(tree, node) && node.property("display") != "none") {
    for (const SvgNode& child : node.children) {
      if (is_shown(child)) add_runs(tree, child, apart, runs);
    }
  } else {
    runs.push_back({{&node}, has_pixels, blends});
  }
}

std::vector<Run> joined(const std::vector<Run>& runs) {
  // Past this, the images would cost more than one image of everything.
  constexpr std::size_t most_runs = 200;
  const auto is_picture = [](const Run& run) { return run.nodes.size() == 1 && run.nodes.front()->picture; };
  const auto blends_end = std::find_if(runs.rbegin(), runs.rend(), [](auto& run) { return run.sees_backdrop; }).base();
  const auto pixels_end = std::find_if(runs.rbegin(), runs.rend(), [](auto& run) { return run.needs_pixels; }).base();
  std::vector<Run> all;
  for (auto run = runs.begin(); run != runs.end(); ++run) {
    const bool joins = !all.empty() &&
                       (run < blends_end || (all.size() >= most_runs && run < pixels_end) ||
                        (run->needs_pixels == all.back().needs_pixels && !is_picture(*run) && !is_picture(all.back())));
    Run& last = joins ? all.back() : all.emplace_back(Run{{}, false, run->sees_backdrop});
    last.nodes.insert(last.nodes.end(), run->nodes.begin(), run->nodes.end());
    last.needs_pixels = last.needs_pixels || run->needs_pixels;
  }
  return all;
}

}  // namespace

std::vector<SvgLayer> SvgLayer::divide(const SvgTree& tree, const SvgNode& top, const Box& extent,
                                       const SvgRenderer& renderer, Apart apart) {
  std::vector<Run> runs;
  add_runs(tree, top, apart, runs);
  std::vector<SvgLayer> layers;
  for (Run& run : joined(runs)) {
    SvgLayer layer(std::move(run.nodes), {extent, run.needs_pixels});
    layer.follows_bounds_ = std::ranges::any_of(needed_for(tree, layer.nodes_), follows_bounds);
    if (!run.needs_pixels) {
      layer.keep(tree, renderer);
    } else if (!layer.frame_bitmap()) {
      layer.measure(tree, renderer);
    }
    if (has_area(layer.part_.bounds)) layers.push_back(std::move(layer));
  }
  return layers;
}

void SvgLayer::keep(const SvgTree& tree, const SvgRenderer& renderer) {
  renderer.keep(nodes_, part_.bounds);
  can_turn_ = std::ranges::none_of(needed_for(tree, nodes_), [&](const SvgNode* node) {
    return is_composited(tree, *node) || node->property("isolation") == "isolate";
  });
}

/// Succeeds if the layer is one upright bitmap, which nothing clips or fades. That one needs no librsvg.
bool SvgLayer::frame_bitmap() {
  const SvgNode& image = *nodes_.front();
  if (nodes_.size() > 1 || !image.picture || !image.picture->bitmap() || image.name != "image" || is_invisible(image))
    return false;
  Transform to_art;
  for (const SvgNode* node = &image; node; node = node->parent) {
    const auto own = inner_transform(*node, viewport_around(*node));
    const bool is_plain = !node->has("clip-path") && !node->has("filter") && !node->has("mask") &&
                          node->opacity() >= 1 && !node->has("systemLanguage") && !node->has("requiredExtensions") &&
                          !(node->name == "svg" && node->parent);
    if (!own || !is_plain) return false;
    to_art = *own * to_art;
  }
  const auto frame = frame_of(image, viewport_around(image));
  if (!frame || !has_area(*frame) || !is_upright(to_art) || image.has("overflow")) return false;
  const Box& all = image.picture->art().extent;
  placed_ = to_art * fitted(image, all, *frame);
  const Box whole = placed_->bounds(all);
  part_.bounds = part_.bounds.intersected(whole).intersected(to_art.bounds(*frame));
  part_.pixel = placed_->stretch();
  if (part_.bounds.grown(part_.pixel->width / 100).contains(whole)) part_.file = image.picture->file();
  was_seen_ = true;
  return true;
}

void SvgLayer::measure(const SvgTree& tree, const SvgRenderer& renderer) {
  // librsvg does not say how far a filter spreads, so a rough drawing has to. That may miss what is faint and small,
  // which the outline has.
  constexpr double rough_pixels = 96;
  const Box extent = part_.bounds;
  const double pixel = std::max(extent.width, extent.height) / rough_pixels;
  const Box outline = renderer.outline(nodes_, extent.size(), 1 / pixel);
  const bool has_filter = std::ranges::any_of(needed_for(tree, nodes_), [](auto* node) { return node->has("filter"); });
  // A shape beside the page may throw its blur or its shadow on to it.
  const Box surroundings = extent.grown(has_filter ? pixel * rough_pixels / 2 : 0);
  const Box searched = has_area(outline) ? extent.united(outline).intersected(surroundings) : extent;
  const auto painted = renderer.painted(nodes_, searched, std::max(searched.width, searched.height) / pixel);
  was_seen_ = painted && has_area(painted->intersected(extent));
  Box all = painted ? painted->grown(pixel) : outline;
  if (has_area(outline)) all = all.united(outline.grown(pixel / 2));
  part_.bounds = all.intersected(extent);
  // The steps of a filter may paint further out than its result does.
  if (has_filter) reach_ = all.grown(std::max(all.width, all.height) / 10).intersected(surroundings);
}

void SvgLayer::draw(cairo_t* context, const SvgRenderer& renderer) const {
  const Box shown = part_.bounds.intersected(clip_of(context));
  if (!has_area(shown)) return;
  // librsvg records a faded group on a surface of its own, which takes all that is in the viewport, whatever the clip.
  const bool is_cropped_recording = cairo_surface_get_type(cairo_get_target(context)) == CAIRO_SURFACE_TYPE_RECORDING &&
                                    !shown.contains(part_.bounds);
  if (placed_) {
    draw_bitmap(context, shown);
  } else if (reach_) {
    draw_filtered(context, shown, renderer);
  } else if (const Transform to_device = transform_of(context);
             follows_bounds_ && std::min(std::abs(to_device.xx), std::abs(to_device.xy)) > tolerance_mm) {
    // In a turned context, librsvg stretches a gradient beyond its shape.
    draw_upright(context, shown, 2, renderer);
  } else if (!part_.needs_pixels && (can_turn_ || (is_upright(transform_of(context)) && !is_cropped_recording))) {
    renderer.draw_kept(context, nodes_, part_.bounds);
  } else {
    renderer.draw(context, nodes_, shown);
  }
}

void SvgLayer::draw_bitmap(cairo_t* context, const Box& shown) const {
  const InnerPicture& picture = *nodes_.front()->picture;
  const Transform to_device = transform_of(context);
  const Box device = to_device.bounds(shown);
  Box crop = placed_.value().inverse().bounds(shown).intersected(picture.art().extent);
  Size size = device.size();
  // Unless it can be resampled straight to the device's pixels, Cairo finishes the job from finer ones.
  if (!is_upright(to_device) || !device.grown(0.01).contains(whole_pixels(device)) || size.width > crop.width + 1 ||
      size.height > crop.height + 1) {
    const Size unit = (to_device * placed_.value()).stretch();
    crop = whole_pixels(crop.grown(2)).intersected(picture.art().extent);
    size = {crop.width * std::min(1.0, 2 * unit.width), crop.height * std::min(1.0, 2 * unit.height)};
  }
  paint_pixels(context, picture.bitmap().value().decode(crop, PixelSize::nearest(size)), placed_.value().bounds(crop),
               shown);
}

void SvgLayer::draw_filtered(cairo_t* context, const Box& shown, const SvgRenderer& renderer) const {
  constexpr double most_pixels = 16'000'000;
  const Transform to_device = transform_of(context);
  const Size unit = to_device.stretch();
  Box area = reach_.value();
  const auto count = [&] { return area.width * unit.width * area.height * unit.height; };
  if (count() > most_pixels) area = area.intersected(shown.grown(std::max(shown.width, shown.height) / 10));
  const double longest = std::max(area.width * unit.width, area.height * unit.height);
  if (is_upright(to_device) && longest < limits::pixels_across - 2) {
    renderer.draw(context, nodes_, area);
    return;
  }
  // librsvg turns the lengths of a filter wrongly.
  draw_upright(context, area, 1, renderer);
}

/// Into pixels of its own, `fineness` to each of the device's, which Cairo then turns.
void SvgLayer::draw_upright(cairo_t* context, const Box& area, double fineness, const SvgRenderer& renderer) const {
  constexpr double most_pixels = 40'000'000;
  const Size unit = transform_of(context).stretch();
  const Size device{area.width * unit.width, area.height * unit.height};
  const double scale = std::min({fineness, (limits::pixels_across - 2) / std::max(device.width, device.height),
                                 std::max(1.0, std::sqrt(most_pixels / (device.width * device.height)))});
  const PixelSize size = PixelSize::nearest({device.width * scale, device.height * scale});
  paint_pixels(context, draw_pixels(area, size, [&](cairo_t* upright) { renderer.draw(upright, nodes_, area); }), area,
               area);
}

}  // namespace deckle
