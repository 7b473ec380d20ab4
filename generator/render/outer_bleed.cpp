#include "render/outer_bleed.hpp"

#include <algorithm>
#include <cmath>
#include <span>

#include "core/hash.hpp"
#include "picture/svg/canvas.hpp"
#include "platform/parallel.hpp"
#include "render/png/pixel_painter.hpp"
#include "render/shapes.hpp"

namespace deckle {
namespace {

/// The colours are taken, and drawn out, from this far beyond the trim. Art with 3 mm of bleed reaches it, and the
/// images hide the line where a template's bleed ends.
constexpr double sampled_bleed = 2.9;
constexpr double pixels_per_mm = 8;
constexpr double most_pixels_across = 2000;

Box sampled_box(const Scene& scene) { return Box::of(scene.cut.size).grown(sampled_bleed); }

/// Stretches a row of pixels, or a column, over a box.
void paint_strip(cairo_t* context, std::span<const std::uint32_t> pixels, bool runs_down, const Box& box) {
  const PixelSize size = runs_down ? PixelSize{1, pixels.size()} : PixelSize{pixels.size(), 1};
  const Surface strip = image_of(pixels, size, CAIRO_FORMAT_RGB24);
  // A PDF stores images with the same id once.
  const std::string_view bytes(reinterpret_cast<const char*>(pixels.data()), pixels.size_bytes());
  auto id = std::make_unique<std::string>(Hash().add(size.width).add(bytes).hex());
  check_status(cairo_surface_set_mime_data(
      strip.get(), CAIRO_MIME_TYPE_UNIQUE_ID, reinterpret_cast<const unsigned char*>(id->data()),
      static_cast<unsigned long>(id->size()),
      [](void* owned) { std::default_delete<std::string>()(static_cast<std::string*>(owned)); }, id.get()));
  std::ignore = id.release();

  const SavedState saved(context);
  apply(context, Transform::mapping(Box::of(size.size()), box));
  cairo_set_source_surface(context, strip.get(), 0, 0);
  // Smoothing would fade the pixels out across the strip.
  cairo_pattern_set_filter(cairo_get_source(context), CAIRO_FILTER_NEAREST);
  cairo_paint(context);
}

}  // namespace

bool has_outer_bleed(const PlacedFace& face) {
  return face.bleed > 0 && !face.scene->cut.bleed_box().contains(face.scene->cut.bounds(face.bleed));
}

EdgeSampler::EdgeSampler() : painter_(std::make_unique<PixelPainter>()) {}
EdgeSampler::~EdgeSampler() = default;

EdgeColors EdgeSampler::sample(const Scene& scene, const Pictures& pictures) {
  const Box box = sampled_box(scene);
  const double density = std::min(pixels_per_mm, most_pixels_across / std::max(box.width, box.height));
  const PixelSize size = PixelSize::nearest({box.width * density, box.height * density});
  pixels_.resize(size.count());
  const int width = static_cast<int>(size.width);
  const Surface surface = surface_over(pixels_, size.width);
  const Context owner(cairo_create(surface.get()));
  cairo_t* context = owner.get();
  for (const Box& ring : {Box::of(size.size()), Box::of(size.size()).grown(-1)}) {
    cairo_rectangle(context, ring.x, ring.y, ring.width, ring.height);
  }
  cairo_set_fill_rule(context, CAIRO_FILL_RULE_EVEN_ODD);
  cairo_clip(context);
  cairo_set_fill_rule(context, CAIRO_FILL_RULE_WINDING);
  cairo_set_source_rgb(context, 1, 1, 1);
  cairo_paint(context);
  apply(context, Transform::mapping(box, Box::of(size.size())));
  painter_->paint(context, scene, pictures);
  cairo_surface_finish(surface.get());

  EdgeColors colors{{pixels_.begin(), pixels_.begin() + width}, {pixels_.end() - width, pixels_.end()}, {}, {}};
  for (std::size_t start = 0; start < pixels_.size(); start += size.width) {
    colors.left.push_back(pixels_[start]);
    colors.right.push_back(pixels_[start + size.width - 1]);
  }
  return colors;
}

SampledEdges sample_edges(const std::vector<Sheet>& sheets, const Pictures& pictures) {
  SampledEdges edges;
  std::vector<const Scene*> scenes;
  for (const Sheet& sheet : sheets) {
    for (const PlacedFace& face : sheet.faces) {
      if (has_outer_bleed(face) && edges.try_emplace(face.scene).second) scenes.push_back(face.scene);
    }
  }
  if (scenes.empty()) return edges;
  std::vector<EdgeSampler> samplers(thread_count());
  parallel_for(scenes.size(), [&](std::size_t index, std::size_t worker) {
    edges.at(scenes[index]) = samplers[worker].sample(*scenes[index], pictures);
  });
  return edges;
}

void paint_outer_bleed(cairo_t* context, const PlacedFace& face, const EdgeColors& colors) {
  const Box inner = sampled_box(*face.scene);
  const Box designed = face.scene->cut.bleed_box();
  const Box shown = face.scene->cut.bounds(face.bleed);
  const Box outer = shown.grown(seam_overlap);
  // Each strip goes on through the corners in its last colour, so that no two images only meet.
  const auto paint_side = [&](const std::vector<std::uint32_t>& row, bool runs_down, double near, double far) {
    const double pixel = (runs_down ? inner.height : inner.width) / static_cast<double>(row.size());
    const double more = std::ceil((runs_down ? inner.y - outer.y : inner.x - outer.x) / pixel);
    const auto count = static_cast<std::size_t>(std::max(0.0, more));
    std::vector<std::uint32_t> longer(count, row.front());
    longer.insert(longer.end(), row.begin(), row.end());
    longer.insert(longer.end(), count, row.back());
    const Box ends = inner.grown(static_cast<double>(count) * pixel);
    paint_strip(context, longer, runs_down,
                runs_down ? Box::between({near, ends.y}, {far, ends.bottom()})
                          : Box::between({ends.x, near}, {ends.right(), far}));
  };
  // Of a hexagon, only the points may need it.
  if (shown.width > designed.width + tolerance_mm) {
    paint_side(colors.left, true, inner.x, outer.x);
    paint_side(colors.right, true, inner.right(), outer.right());
  }
  if (shown.height > designed.height + tolerance_mm) {
    paint_side(colors.top, false, inner.y, outer.y);
    paint_side(colors.bottom, false, inner.bottom(), outer.bottom());
  }
}

}  // namespace deckle
