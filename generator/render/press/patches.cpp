#include "render/press/patches.hpp"

#include <algorithm>
#include <numeric>
#include <unordered_map>
#include <utility>

#include "picture/svg/canvas.hpp"
#include "platform/parallel.hpp"
#include "scene/bounds.hpp"
#include "scene/fingerprint.hpp"

namespace deckle {
namespace {

/// Clips to the rows and columns near where `top` paints. A viewer smooths the colours apart from the stencil, so it
/// needs some beyond that; the rest stays blank, and costs next to nothing.
void clip_near(cairo_t* context, const Pixels& top) {
  constexpr std::size_t block = 16;
  const auto [width, height] = top.size();
  for (std::size_t y = 0; y < height; y += block) {
    std::vector<char> is_painted(width / block + 2);
    for (std::size_t row = y; row < std::min(height, y + block); ++row) {
      for (std::size_t x = 0; x < width; x += block) {
        const auto some = top.row(row).subspan(x, std::min(block, width - x));
        if (std::reduce(some.begin(), some.end(), 0U, std::bit_or()) != 0) is_painted[x / block] = 1;
      }
    }
    for (auto end = is_painted.begin();;) {
      const auto start = std::find(end, is_painted.end(), 1);
      if (start == is_painted.end()) break;
      end = std::find(start, is_painted.end(), 0);
      cairo_rectangle(context, static_cast<double>(start - is_painted.begin() - 1) * block,
                      static_cast<double>(y) - block, static_cast<double>(end - start + 2) * block, 3 * block);
    }
  }
  cairo_clip(context);
}

/// Whether an item paints any of the pixels that `top` does.
bool meets(const Pixels& top, const Item& item, const Transform& to_pixels, const Pictures& pictures,
           PixelPainter& painter) {
  const Box all = Box::of(top.size().size());
  const Box around = whole_pixels(to_pixels.bounds(rough_bounds(item).value_or(Box())).grown(1)).intersected(all);
  // What is large seldom misses it, and is slow to draw.
  if (8 * around.width * around.height > all.width * all.height) return true;
  if (around.width <= 0 || around.height <= 0) return false;
  const PixelSize size = PixelSize::nearest(around.size());
  Pixels own;
  for (std::size_t y = 0; y < size.height; ++y) {
    const auto row = top.row(static_cast<std::size_t>(around.y) + y).subspan(static_cast<std::size_t>(around.x));
    for (std::size_t x = 0; x < size.width; ++x) {
      if (row[x] == 0) continue;
      if (own.all().empty()) {
        own = draw_pixels(to_pixels.inverse().bounds(around), size,
                          [&](cairo_t* context) { painter.paint(context, std::span(&item, 1), pictures); });
      }
      if (own.row(y)[x] != 0) return true;
    }
  }
  return false;
}

Pixels top_of(const Patch& patch, const Art& art, const Pictures& pictures, PixelPainter& painter) {
  return draw_pixels(Box::of(patch.size), PixelSize::nearest(art.extent.size()),
                     [&](cairo_t* context) { painter.paint(context, std::span(&patch.top, 1), pictures); });
}

}  // namespace

ArtPtr Patches::add(std::uint64_t key, std::size_t rank, PixelSize pixels, const std::function<Patch()>& make) {
  const std::scoped_lock lock(mutex_);
  Entry& entry = entries_[key];
  if (!entry.art || rank < entry.rank) {
    entry.patch = make();
    entry.rank = rank;
  }
  if (!entry.art) {
    Art art{{}, {}, Art::Format::patch, Box::of(pixels.size())};
    art.digest = key;
    entry.art = std::make_shared<const Art>(std::move(art));
  }
  return entry.art;
}

void Patches::merge_alike(const Pictures& pictures) {
  std::map<std::uint64_t, std::vector<Entry*>> by_top;
  for (auto& [key, entry] : entries_) {
    const Box& pixels = entry.art->extent;
    by_top[fingerprint(std::vector{entry.patch.top}).add_rounded(pixels.width).add_rounded(pixels.height).value()]
        .push_back(&entry);
  }
  std::erase_if(by_top, [](const auto& alike) { return alike.second.size() == 1; });
  const auto groups = mapped(by_top, [](const auto& alike) { return alike.second; });
  std::vector<PixelPainter> painters(thread_count());
  parallel_for(groups.size(), [&](std::size_t number, std::size_t worker) {
    const std::vector<Entry*>& group = groups[number];
    const Entry& first = *group.front();
    const auto find_meetings = [&] {
      const Pixels top = top_of(first.patch, *first.art, pictures, painters[worker]);
      const Transform to_pixels = Transform::mapping(Box::of(first.patch.size), first.art->extent);
      std::string found;
      for (const Entry* entry : group) {
        for (const Item& item : entry->patch.under)
          found += meets(top, item, to_pixels, pictures, painters[worker]) ? 'y' : 'n';
      }
      return found;
    };
    Hash key = Hash().add("meetings");
    const bool is_lasting = std::ranges::all_of(group, [&](const Entry* entry) {
      const auto look = lasting_look(*entry->art, pictures);
      key.add(entry->art->digest).add(look.value_or(0));
      return look.has_value();
    });
    const std::string meetings = is_lasting ? pictures.cached(*first.art, key, find_meetings) : find_meetings();
    std::size_t next = 0;
    std::unordered_map<std::uint64_t, ArtPtr> by_rest;
    for (Entry* entry : group) {
      for (Item& item : std::exchange(entry->patch.under, {})) {
        if (meetings.at(next++) == 'y') entry->patch.under.push_back(std::move(item));
      }
      const Hash rest = fingerprint(entry->patch.under).add(entry->patch.has_bitmap);
      entry->art = by_rest.try_emplace(rest.value(), entry->art).first->second;
    }
  });
}

std::optional<std::uint64_t> Patches::lasting_look(const Art& patch, const Pictures& pictures) const {
  const Patch& own = entries_.at(patch.digest).patch;
  const std::vector<Item> all = concatenated(own.under, std::array{own.top});
  bool has_text = false;
  for_each_item(all, [&](const Item& item) {
    const auto* picture = std::get_if<Picture>(&item.content);
    has_text = has_text || std::holds_alternative<Text>(item.content) ||
               (picture && picture->art->format == Art::Format::svg && pictures.svg(*picture->art).has_text());
  });
  return has_text ? std::nullopt : std::optional(fingerprint(all).value());
}

PackedImage Patches::draw(const Cutout& cutout, const Press& press, const Pictures& pictures,
                          PixelPainter& painter) const {
  const Art& art = *cutout.picture.art;
  const Patch& patch = entries_.at(art.digest).patch;
  const Pixels top = top_of(patch, art, pictures, painter);
  const Pixels all(top.size());
  const Surface surface = surface_over(all.all(), all.size().width);
  const Context context(cairo_create(surface.get()));
  clip_near(context.get(), top);
  apply(context.get(), Transform::mapping(Box::of(patch.size), art.extent));
  painter.paint(context.get(), std::span(patch.under), pictures);
  cairo_identity_matrix(context.get());
  cairo_surface_flush(surface.get());
  std::vector<char> was_gray(all.all().size());
  std::transform(all.all().begin(), all.all().end(), was_gray.begin(), is_gray);
  cairo_set_source_surface(context.get(), surface_over(top.all(), top.size().width).get(), 0, 0);
  cairo_paint(context.get());
  check_status(cairo_status(context.get()), patch.top.where);
  cairo_surface_flush(surface.get());
  // Black ink alone is for grey on grey. In the dark middle of a shadow on a colour, it would show as a pale core.
  std::ranges::transform(all.all(), was_gray, all.all().begin(), [](std::uint32_t pixel, char on_gray) {
    return on_gray == 0 && is_gray(pixel) ? pixel ^ 1U : pixel;
  });
  cutout.crop(all);
  cutout.crop(top);
  press.separate(all.all(), patch.has_bitmap ? Grays::all_inks : Grays::black_ink);
  return pack_inks(all, &top, !patch.has_bitmap);
}

}  // namespace deckle
