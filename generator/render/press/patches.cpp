#include "render/press/patches.hpp"

#include <algorithm>

#include "picture/svg/canvas.hpp"
#include "scene/fingerprint.hpp"

namespace deckle {
namespace {

/// Clips to the rows and columns near where `top` paints. A viewer smooths the colours apart from the stencil, so it
/// needs some beyond that; the rest stays blank, and costs next to nothing.
void clip_near(cairo_t* context, const Pixels& top) {
  constexpr std::size_t block = 16;
  const auto [width, height] = top.size();
  for (std::size_t y = 0; y < height; y += block) {
    std::vector<bool> is_painted(width / block + 2);
    for (std::size_t row = y; row < std::min(height, y + block); ++row) {
      const auto pixels = top.row(row);
      for (std::size_t x = 0; x < width; ++x) {
        if (pixels[x] != 0) is_painted[x / block] = true;
      }
    }
    for (auto end = is_painted.begin();;) {
      const auto start = std::find(end, is_painted.end(), true);
      if (start == is_painted.end()) break;
      end = std::find(start, is_painted.end(), false);
      cairo_rectangle(context, static_cast<double>(start - is_painted.begin() - 1) * block,
                      static_cast<double>(y) - block, static_cast<double>(end - start + 2) * block, 3 * block);
    }
  }
  cairo_clip(context);
}

}  // namespace

ArtPtr Patches::add(std::uint64_t key, std::size_t rank, PixelSize pixels, const std::function<Patch()>& make) {
  const std::scoped_lock lock(mutex_);
  Entry& entry = entries_[key];
  if (!entry.art) {
    Art art{{}, {}, Art::Format::patch, Box::of(pixels.size())};
    art.digest = key;
    entry.art = std::make_shared<const Art>(std::move(art));
  }
  if (!entry.patch || rank < entry.rank) {
    entry.patch = make();
    entry.rank = rank;
  }
  return entry.art;
}

std::optional<std::uint64_t> Patches::lasting_look(const Art& patch, const Pictures& pictures) const {
  const Patch& own = entries_.at(patch.digest).patch.value();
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
  const Patch& patch = entries_.at(art.digest).patch.value();
  const Pixels top = draw_pixels(Box::of(patch.size), PixelSize::nearest(art.extent.size()), [&](cairo_t* context) {
    painter.paint(context, Scene{{}, {patch.top}}, pictures);
  });

  const Pixels all(top.size());
  const Surface surface = surface_over(all.all(), all.size().width);
  const Context context(cairo_create(surface.get()));
  clip_near(context.get(), top);
  apply(context.get(), Transform::mapping(Box::of(patch.size), art.extent));
  painter.paint(context.get(), Scene{{}, patch.under}, pictures);
  cairo_identity_matrix(context.get());
  cairo_surface_flush(surface.get());
  std::vector<bool> was_gray(all.all().size());
  std::transform(all.all().begin(), all.all().end(), was_gray.begin(), is_gray);
  cairo_set_source_surface(context.get(), surface_over(top.all(), top.size().width).get(), 0, 0);
  cairo_paint(context.get());
  check_status(cairo_status(context.get()), patch.top.where);
  cairo_surface_flush(surface.get());
  // Black ink alone is for grey on grey. In the dark middle of a shadow on a colour, it would show as a pale core.
  for (std::size_t i = 0; i < was_gray.size(); ++i) all.all()[i] ^= !was_gray[i] && is_gray(all.all()[i]) ? 1U : 0U;
  cutout.crop(all);
  cutout.crop(top);
  press.separate(all.all(), patch.has_bitmap ? Grays::all_inks : Grays::black_ink);
  return pack_inks(all, &top);
}

}  // namespace deckle
