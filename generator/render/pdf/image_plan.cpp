#include "render/pdf/image_plan.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "core/length.hpp"
#include "render/covers.hpp"
#include "render/outer_bleed.hpp"
#include "scene/fingerprint.hpp"

namespace deckle {
namespace {

/// Faces are painted a little past their edges, so that no seam shows.
constexpr double spill = 0.5;

/// Those under which the Painter draws a face's items. It runs on under its neighbours, but nothing shows there.
Clips clips_of(const PlacedFace& face) {
  Clips clips{face.scene->cut.with_bleed(face.bleed)};
  if (face.reach && !face.window && !face.reach->bounds().contains(clips.front().bounds()))
    clips.push_back(*face.reach);
  if (has_outer_bleed(face)) clips.push_back(Path::rectangle(face.scene->cut.bleed_box()));
  return clips;
}

/// Those of the clips on a card that cut into `whole`, in its units.
Clips cutting(const Clips& clips, const Transform& to_art, const Box& whole) {
  const Box inside = whole.grown(-tolerance_mm * std::min(whole.width, whole.height));
  Clips found;
  for (const Path& clip : clips) {
    if (Path own = clip.transformed(to_art); !Enclosure(own).holds(inside)) found.push_back(std::move(own));
  }
  return found;
}

}  // namespace

std::vector<PictureLayer> layers_of(const Picture& picture, const Pictures& pictures) {
  if (picture.art->format != Art::Format::svg) return {{}};
  const std::vector<Svg::Part>& parts = pictures.svg(*picture.art).parts();
  // A PDF can mask by a drawing's opacity, but Cairo cannot ask it to by lightness, nor across parts.
  if (picture.tint && (picture.tint->by != Tint::By::opacity || parts.size() > 1)) return {{}};
  std::vector<PictureLayer> layers;
  for (std::size_t part = 0; part < parts.size(); ++part) layers.push_back({part, !parts[part].needs_pixels});
  return layers;
}

void pack_fresh_pictures(const Scene& scene, double bleed, const Pictures& pictures, const PrintSettings& settings) {
  std::set<ArtPtr> fresh;
  for_each_item(scene.items, [&](const Item& item) {
    const auto* picture = std::get_if<Picture>(&item.content);
    if (picture && picture->art->format != Art::Format::svg && pictures.claim_fresh(*picture->art))
      fresh.insert(picture->art);
  });
  if (fresh.empty()) return;
  const ImagePlan plan({face_sheet(scene, bleed)}, pictures, settings.max_dpi);
  for (const auto& [cutout, dpi] : plan.images()) {
    if (fresh.contains(cutout.picture.art)) pictures.pack_ahead(cutout, dpi, settings.lossless);
  }
}

ImagePlan::ImagePlan(const std::vector<Sheet>& sheets, const Pictures& pictures, double max_dpi)
    : pictures_(pictures), max_dpi_(max_dpi) {
  std::vector<Use> uses;
  std::set<std::pair<const Scene*, double>> seen;
  for (const Sheet& sheet : sheets) {
    for (const PlacedFace& face : sheet.faces) {
      const bool is_cut_short =
          face.reach && !face.window && !face.reach->bounds().contains(face.scene->cut.bounds(face.bleed));
      if (!is_cut_short && !seen.emplace(face.scene, face.bleed).second) continue;
      // The window of a split piece is not heeded, so that all its parts share their images.
      Clips clips = clips_of(face);
      find_uses(face.scene->items, face.scene->cut.bounds(face.bleed + spill), clips, uses);
    }
  }
  std::unordered_map<std::uint64_t, std::size_t> places;
  std::vector<std::vector<Use>> by_look;
  for (const Use& use : uses) {
    // Viewers give up on a whole picture that is stretched so far, so such an edge gets a thin image of its own.
    const bool is_stretched = use.picture->edge == Picture::Edge::stretched;
    const auto [place, is_new] = places.try_emplace(
        fingerprint(*use.picture).add(use.part.value_or(0)).add(is_stretched).value(), by_look.size());
    (is_new ? by_look.emplace_back() : by_look[place->second]).push_back(use);
  }
  for (const std::vector<Use>& alike : by_look) add_images(alike);
}

void ImagePlan::find_uses(const std::vector<Item>& items, const Box& shown, Clips& clips, std::vector<Use>& uses) {
  for (const Item& item : items) {
    if (const auto* group = std::get_if<ItemGroup>(&item.content); group && group->opacity > 0) {
      if (group->clip) clips.push_back(group->clip->transformed(item.transform));
      find_uses(group->items, group->clip ? shown.intersected(clips.back().bounds()) : shown, clips, uses);
      if (group->clip) clips.pop_back();
    }
    const auto* picture = std::get_if<Picture>(&item.content);
    if (!picture) continue;
    // A stretched edge that is wholly past the face is not worth decoding the picture for.
    if (picture->edge == Picture::Edge::stretched &&
        std::min(shown.width, shown.height) < Picture::edge_overlap + spill + tolerance_mm)
      continue;
    for (const auto& [part, is_vector] : layers_of(*picture, pictures_)) {
      const Box whole = part ? pictures_.svg(*picture->art).parts()[*part].bounds : picture->art->extent;
      const Box own = item.transform.inverse().bounds(shown).intersected(whole);
      if (own.width <= 0 || own.height <= 0) continue;
      if (is_vector) {
        Box& all = shown_vectors_.try_emplace(fingerprint(*picture).add(part.value_or(0)).value(), own).first->second;
        all = all.united(own);
      } else {
        uses.push_back({picture, part, own, item.transform.stretch(), cutting(clips, item.transform.inverse(), whole)});
      }
    }
  }
}

/// Each crop and size of one picture gets an image, unless one image for all of them would be about as small.
void ImagePlan::add_images(const std::vector<Use>& uses) {
  const auto is_edge = [](const Use& use) { return use.picture->edge == Picture::Edge::mirrored; };
  const bool are_all_edges = std::ranges::all_of(uses, is_edge);
  Use all = uses.front();
  all.unit = {};
  std::unordered_map<std::uint64_t, std::size_t> numbers;
  std::size_t apart = 0;
  std::size_t largest = 0;
  for (const Use& use : uses) {
    all.shown = all.shown.united(use.shown);
    if (is_edge(use) && !are_all_edges) continue;
    all.unit = {std::max(all.unit.width, use.unit.width), std::max(all.unit.height, use.unit.height)};
    const Cutout own = cutout_for(use);
    if (numbers.try_emplace(own.key().value()).second) apart += own.size.count();
    largest = std::max(largest, own.size.count());
  }
  const Cutout shared = cutout_for(all);
  const bool is_shared = 2 * apart > 3 * shared.size.count() || 10 * largest >= 9 * shared.size.count();
  numbers.clear();
  std::set<std::uint64_t> views;
  for (const Use& use : uses) {
    const Cutout cutout = is_shared ? shared : cutout_for(use);
    const Size unit = is_shared && is_edge(use) ? all.unit : use.unit;
    const double dpi = mm_per_inch * std::min(cutout.size.size().width / cutout.area.width / unit.width,
                                              cutout.size.size().height / cutout.area.height / unit.height);
    const auto [number, is_new] = numbers.try_emplace(cutout.key().value(), images_.size());
    if (is_new) images_.push_back({cutout, dpi});
    images_[number->second].dpi = std::min(images_[number->second].dpi, dpi);
    numbers_[{use.picture, use.part}] = number->second;
    // Once a use shows all of the picture, its image has no views, and gains none.
    std::vector<Clips>& own = images_[number->second].cutout.views;
    if (use.clips.empty()) own.clear();
    if (use.clips.empty() || (own.empty() && !is_new)) continue;
    Cutout seen = cutout;
    seen.views = {use.clips};
    if (views.insert(seen.key().value()).second) own.push_back(use.clips);
  }
}

Cutout ImagePlan::cutout_for(const Use& use) const {
  const Art& art = *use.picture->art;
  if (art.format == Art::Format::patch)
    return {*use.picture, std::nullopt, art.extent, PixelSize::nearest(art.extent.size())};
  if (art.format != Art::Format::svg) {
    Cutout cutout = cut_out(*use.picture, use.shown,
                            {use.unit.width * max_dpi_ / mm_per_inch, use.unit.height * max_dpi_ / mm_per_inch});
    if (!cutout.keeps_jpeg()) return cutout;
    // Most JPEGs have their colour in blocks of this size, and it must start at one.
    constexpr double block = 16;
    const Point corner{std::floor(cutout.area.x / block) * block, std::floor(cutout.area.y / block) * block};
    return cut_out(*use.picture, cutout.area.united(Box::between(corner, corner)), {1, 1});
  }
  // Effects have no resolution of their own to keep.
  constexpr double effect_dpi = 600;
  const Svg::Part part = use.part ? pictures_.svg(art).parts()[*use.part] : Svg::Part{art.extent};
  const double per_mm = (part.pixel || std::isfinite(max_dpi_) ? max_dpi_ : effect_dpi) / mm_per_inch;
  // An image that is a little smaller would save less than sharing one image does, or than keeping a JPEG as it is.
  const bool is_whole = 4 * use.shown.width * use.shown.height >= 3 * part.bounds.width * part.bounds.height;
  const Box& area = is_whole ? part.bounds : use.shown;
  Size size{area.width * use.unit.width * per_mm, area.height * use.unit.height * per_mm};
  if (part.pixel) {
    size = {std::min(size.width, area.width / part.pixel->width),
            std::min(size.height, area.height / part.pixel->height)};
  } else {
    const double scale = std::min(1.0, most_scale_for(size));
    size = {size.width * scale, size.height * scale};
  }
  return {*use.picture, use.part, area, PixelSize::nearest(size)};
}

std::optional<std::size_t> ImagePlan::number_of(const Picture& picture, const PictureLayer& layer) const {
  return value_at(numbers_, {&picture, layer.part});
}

std::optional<Box> ImagePlan::shown_of(const Picture& picture, std::size_t part) const {
  return value_at(shown_vectors_, fingerprint(picture).add(part).value());
}

}  // namespace deckle
