#include "render/press/flatten.hpp"

#include <algorithm>

#include "core/length.hpp"
#include "render/covers.hpp"
#include "render/press/blacks.hpp"
#include "scene/bounds.hpp"
#include "scene/colors.hpp"
#include "scene/fingerprint.hpp"

namespace deckle {
namespace {

bool is_faint(const Item& item) {
  return std::ranges::any_of(colors_of(item), [](const Color& color) { return color.alpha < 1; });
}

bool has_emoji(const Text& text) {
  return std::ranges::any_of(text.block->runs, [](const GlyphRun& run) { return run.font->has_colors; });
}

Item with_content(const Item& item, decltype(Item::content) content) {
  return {std::move(content), item.transform, item.where};
}

Item moved(const Item& item, Point by) {
  std::vector<Item> items{item};
  transform_all(items, Transform::translation(by));
  return std::move(items.front());
}

/// Flattens one face, from the bottom up.
class Flattener {
 public:
  Flattener(const Scene& scene, std::size_t rank, Patches& patches, const Pictures& pictures, double max_dpi)
      : shown_(Box::of(scene.cut.size).grown(design_bleed_mm + seam_overlap)),
        rank_(rank),
        patches_(patches),
        pictures_(pictures),
        max_dpi_(max_dpi) {}

  Item flat(const Item& item) {
    return std::visit([&](const auto& content) { return flat(item, content); }, item.content);
  }

 private:
  /// Something that has been painted, within its clips.
  struct Layer {
    Item item;
    Box bounds;
    bool has_bitmap = false;
    /// If it is a fill of one opaque colour.
    std::optional<Color> color{};
    /// Its fingerprint, wherever it lies.
    std::optional<std::uint64_t> look{};
  };

  Item flat_together(const std::vector<Item>& items) {
    ItemGroup group;
    for (const Item& item : items) group.items.push_back(flat(item));
    return {std::move(group)};
  }

  Item flat(const Item& item, const Shape& shape) {
    if (!is_faint(item)) return kept(item);
    if (shape.fill && shape.stroke) {
      return flat_together({with_content(item, Shape{shape.path, shape.fill}),
                            with_content(item, Shape{shape.path, std::nullopt, shape.stroke})});
    }
    return mixed(item);
  }

  Item flat(const Item& item, const Text& text) {
    if (has_emoji(text)) {
      TextBlock letters = *text.block;
      TextBlock emoji = letters;
      std::erase_if(letters.runs, [](const GlyphRun& run) { return run.font->has_colors; });
      std::erase_if(emoji.runs, [](const GlyphRun& run) { return !run.font->has_colors; });
      emoji.rules.clear();
      const auto part = [&](TextBlock& block) {
        return with_content(item, Text{std::make_shared<const TextBlock>(std::move(block)), text.color, text.outline});
      };
      Item plain = flat(part(letters));
      return {ItemGroup{{std::move(plain), patched(part(emoji))}}};
    }
    if (!is_faint(item)) return kept(item);
    if (!text.outline) return mixed(item);
    Item outline = item;
    recolor(outline, [](const Color& /*color*/) { return Color{0, 0, 0, 0}; });
    std::get<Text>(outline.content).outline = text.outline;
    Item under = patched(outline);
    return {ItemGroup{{std::move(under), flat(with_content(item, Text{text.block, text.color}))}}};
  }

  Item flat(const Item& item, const Picture& picture) {
    if (picture.tint && (is_faint(item) || picture.tint->by != Tint::By::opacity)) return patched(item);
    if (picture.art->format != Art::Format::svg) return pictures_.is_opaque(*picture.art) ? kept(item) : patched(item);
    ItemGroup group;
    for (const ArtPtr& art : pictures_.slices(*picture.art)) {
      const Item slice = with_content(item, Picture{art, picture.tint});
      group.items.push_back(pictures_.svg(*art).parts().front().needs_pixels ? patched(slice) : kept(slice));
    }
    return {std::move(group)};
  }

  Item flat(const Item& item, const ItemGroup& group) {
    if (group.shadow) {
      ItemGroup shadow = group;
      shadow.opacity = 0;
      ItemGroup rest = group;
      rest.shadow.reset();
      // The clip does not hold the shadow in.
      shadow.clip.reset();
      Item under = patched(with_content(item, std::move(shadow)));
      return {ItemGroup{{std::move(under), flat(with_content(item, std::move(rest)))}}};
    }
    std::vector<Item> faded;
    if (group.opacity < 1) {
      if (group.items.size() != 1 || !is_one_coat(group.items.front())) return patched(item);
      recolor(faded.emplace_back(group.items.front()), [&](const Color& color) {
        return Color{color.red, color.green, color.blue, color.alpha * group.opacity};
      });
    }
    if (group.clip) clips_.push_back(group.clip->transformed(item.transform));
    Item inner = flat_together(faded.empty() ? group.items : faded);
    if (group.clip) {
      std::get<ItemGroup>(inner.content).clip = std::move(clips_.back());
      clips_.pop_back();
    }
    return inner;
  }

  /// Whether to fade it is to fade its colours.
  static bool is_one_coat(const Item& item) {
    if (const auto* shape = std::get_if<Shape>(&item.content)) return !shape->fill || !shape->stroke;
    const auto* text = std::get_if<Text>(&item.content);
    return text && !text->outline && !has_emoji(*text);
  }

  [[nodiscard]] Layer layer_of(const Item& item) const {
    Layer layer{item, {}};
    const auto* picture = std::get_if<Picture>(&item.content);
    const auto* text = std::get_if<Text>(&item.content);
    if (picture && picture->art->format == Art::Format::svg && pictures_.svg(*picture->art).parts().size() == 1) {
      layer.bounds = item.transform.bounds(pictures_.svg(*picture->art).parts().front().bounds);
    } else if (text && !text->block->line_inks.empty()) {
      const Box ink = Box::around(text->block->line_inks);
      layer.bounds = item.transform.bounds(ink.grown(0.3 + (text->outline ? text->outline->width : 0)));
    } else {
      layer.bounds = rough_bounds(item).value_or(Box());
    }
    layer.bounds = layer.bounds.intersected(shown_);
    for_each_item({item}, [&](const Item& each) {
      const auto* art = std::get_if<Picture>(&each.content);
      layer.has_bitmap =
          layer.has_bitmap || (art && (art->art->format != Art::Format::svg || art->art->coarsest_pixel));
    });
    if (const auto* shape = std::get_if<Shape>(&item.content); shape && shape->fill && !shape->stroke) {
      if (const auto* color = std::get_if<Color>(&*shape->fill)) layer.color = *color;
    }
    for (const Path& clip : clips_) {
      layer.bounds = layer.bounds.intersected(clip.bounds());
      layer.item = {ItemGroup{{std::move(layer.item)}, clip}, {}, item.where};
    }
    return layer;
  }

  Item kept(const Item& item) {
    const auto* shape = std::get_if<Shape>(&item.content);
    // Apart from its outline, a fill may prove to be a flat ground.
    if (shape && shape->fill && shape->stroke) {
      layers_.push_back(layer_of(with_content(item, Shape{shape->path, shape->fill})));
      layers_.push_back(layer_of(with_content(item, Shape{shape->path, std::nullopt, shape->stroke})));
    } else {
      layers_.push_back(layer_of(item));
    }
    return item;
  }

  /// What shows within an area: a flat ground, and the layers on it from the bottom up.
  struct Backdrop {
    Color ground = white;
    std::vector<Layer*> layers{};
  };

  Backdrop backdrop_of(const Box& area) {
    Backdrop backdrop;
    for (auto layer = layers_.rbegin(); layer != layers_.rend(); ++layer) {
      if (!overlap(layer->bounds, area)) continue;
      const bool hides_the_rest =
          layer->color && layer->bounds.contains(area) && covers(layer->item, area.grown(-0.001), pictures_);
      if (hides_the_rest) {
        backdrop.ground = layer->color.value_or(white);
        break;
      }
      backdrop.layers.push_back(&*layer);
    }
    std::ranges::reverse(backdrop.layers);
    return backdrop;
  }

  Item mixed(Item item) {
    const Backdrop backdrop = backdrop_of(layer_of(item).bounds);
    const auto* shape = std::get_if<Shape>(&item.content);
    // Between two stops, colour and opacity change together, which mixing the stops would not follow.
    const bool is_gradient = shape && shape->fill && std::holds_alternative<Gradient>(*shape->fill);
    if (is_gradient || !backdrop.layers.empty()) return patched(item);
    recolor(item, [&](const Color& color) { return color.over(backdrop.ground); });
    return kept(item);
  }

  Item patched(const Item& item) {
    Layer top = layer_of(item);
    const Box area = top.bounds;
    if (area.width < tolerance_mm || area.height < tolerance_mm) return {ItemGroup{}};
    const Backdrop backdrop = backdrop_of(area);
    bool has_bitmap = top.has_bitmap;
    Hash key = Hash().add(backdrop.ground.hex()).add_rounded(area.width).add_rounded(area.height).add(look_of(top));
    for (Layer* layer : backdrop.layers) {
      key.add(look_of(*layer)).add_rounded(layer->bounds.x - area.x).add_rounded(layer->bounds.y - area.y);
      has_bitmap = has_bitmap || layer->has_bitmap;
    }
    const PixelSize pixels = pixels_for(area.size(), has_bitmap);
    const ArtPtr art = patches_.add(key.add(pixels.width).add(pixels.height).value(), rank_, pixels, [&] {
      Patch patch{{{Shape{Path::rectangle(Box::of(area.size()).grown(1)), backdrop.ground}}},
                  moved(top.item, area.corner() * -1),
                  area.size(),
                  has_bitmap};
      for (const Layer* layer : backdrop.layers) patch.under.push_back(moved(layer->item, area.corner() * -1));
      return patch;
    });
    layers_.push_back(std::move(top));
    return {Picture{art}, Transform::mapping(art->extent, area), item.where};
  }

  static std::uint64_t look_of(Layer& layer) {
    if (!layer.look) layer.look = fingerprint(std::vector{moved(layer.item, layer.bounds.corner() * -1)}).value();
    return *layer.look;
  }

  [[nodiscard]] PixelSize pixels_for(Size size, bool has_bitmap) const {
    constexpr double dpi = 600;
    const double per_mm = std::min((has_bitmap ? std::min(dpi, max_dpi_) : dpi) / mm_per_inch, most_scale_for(size));
    return PixelSize::nearest({size.width * per_mm, size.height * per_mm});
  }

  Box shown_;
  std::size_t rank_;
  Patches& patches_;
  const Pictures& pictures_;
  double max_dpi_;
  std::vector<Path> clips_;
  std::deque<Layer> layers_;
};

void use_merged(const Patches& patches, std::vector<Item>& items) {
  for (Item& item : items) {
    if (auto* group = std::get_if<ItemGroup>(&item.content)) use_merged(patches, group->items);
    auto* picture = std::get_if<Picture>(&item.content);
    if (picture && picture->art->format == Art::Format::patch) picture->art = patches.merged(*picture->art);
  }
}

}  // namespace

Flattened::Flattened(std::vector<Sheet> sheets, const Pictures& pictures, double max_dpi, const Progress& progress)
    : sheets_(std::move(sheets)) {
  std::unordered_map<const Scene*, Scene*> copies;
  for (Sheet& sheet : sheets_) {
    for (PlacedFace& face : sheet.faces) {
      Scene*& copy = copies[face.scene];
      if (!copy) copy = &scenes_.emplace_back(*face.scene);
      face.scene = copy;
    }
  }
  parallel_for(scenes_.size(), [&](std::size_t index, std::size_t /*worker*/) { choose_blacks(scenes_[index].items); });
  edges_ = sample_edges(sheets_, pictures);
  const auto flatten = [&](std::size_t index, std::size_t /*worker*/) {
    Flattener flattener(scenes_[index], index, patches_, pictures, max_dpi);
    for (Item& item : scenes_[index].items) item = flattener.flat(item);
  };
  parallel_for(scenes_.size(), flatten, progress, "flattening");
  patches_.merge_alike(pictures);
  for (Scene& scene : scenes_) use_merged(patches_, scene.items);
}

}  // namespace deckle
