#include "picture/svg/renderer.hpp"

#include <pango/pangocairo.h>

#include <algorithm>

#include "picture/svg/canvas.hpp"
#include "picture/svg/librsvg.hpp"
#include "platform/own_files.hpp"
#include "text/font_map.hpp"

namespace deckle {
namespace {

/// librsvg sets text with the default font map of the thread. For as long as this lives, that is `map`.
class UsingFonts {
 public:
  explicit UsingFonts(const FontMap& map) { pango_cairo_font_map_set_default(PANGO_CAIRO_FONT_MAP(map.get())); }
  UsingFonts(const UsingFonts&) = delete;
  UsingFonts& operator=(const UsingFonts&) = delete;
  ~UsingFonts() { pango_cairo_font_map_set_default(nullptr); }
};

Box box_of(const RsvgRectangle& rectangle) { return {rectangle.x, rectangle.y, rectangle.width, rectangle.height}; }

}  // namespace

const Librsvg& librsvg() {
  static const auto* const loaded = static_cast<const Librsvg*>(own_module("rsvg", "the SVG renderer"));
  return *loaded;
}

class SvgRenderer::Document {
 public:
  Document(const SvgRenderer& owner, const std::string& xml, Size viewport)
      : path_(owner.path_),
        fonts_(owner.fonts_ && xml.find("<text") != std::string::npos ? make_font_map(*owner.fonts_) : nullptr),
        viewport_{0, 0, viewport.width, viewport.height} {
    const Handle<GInputStream, g_object_unref> stream(librsvg().stream_from_data(xml.data(), std::ssize(xml), nullptr));
    // With no base address, librsvg refuses every reference but `data:`. The limits that the flag lifts are on the
    // length of an attribute, and on depth and entities, which the reader has seen to.
    handle_.reset(librsvg().new_from_stream(stream.get(), nullptr, RSVG_HANDLE_FLAG_UNLIMITED, nullptr, &error_));
    if (!handle_) fail();
    constexpr double css_dpi = 96;
    librsvg().set_dpi(handle_.get(), css_dpi);
  }

  Document(const SvgRenderer& owner, const Excerpt& excerpt)
      : Document(owner, to_xml(owner.tree_, excerpt), excerpt.viewport) {}

  [[nodiscard]] std::optional<Size> stated_size() const {
    Size size;
    if (librsvg().get_intrinsic_size(handle_.get(), &size.width, &size.height) != 0) return size;
    gboolean has_view_box = 0;
    RsvgRectangle view_box{};
    librsvg().get_intrinsic_dimensions(handle_.get(), nullptr, nullptr, nullptr, nullptr, &has_view_box, &view_box);
    return has_view_box != 0 ? std::optional(box_of(view_box).size()) : std::nullopt;
  }

  /// With outlines, and without.
  std::pair<Box, Box> measure() {
    const UsingFonts using_fonts(fonts_);
    RsvgRectangle ink{};
    RsvgRectangle fill{};
    if (librsvg().get_geometry_for_layer(handle_.get(), nullptr, &viewport_, &ink, &fill, &error_) == 0) fail();
    return {box_of(ink), box_of(fill)};
  }

  void draw(cairo_t* context, Point corner) {
    const UsingFonts using_fonts(fonts_);
    const RsvgRectangle place{corner.x, corner.y, viewport_.width, viewport_.height};
    if (librsvg().render_document(handle_.get(), context, &place, &error_) == 0) fail();
  }

 private:
  [[noreturn]] void fail() const {
    const Handle<GError, g_error_free> error(error_);
    const Diagnostic invalid = invalid_svg(trim(error ? error->message : "no reason given")).diagnostics().front();
    throw Error(Location::of_file(path_), invalid.message, invalid.hint);
  }

  const std::filesystem::path& path_;
  FontMap fonts_;
  RsvgRectangle viewport_;
  GError* error_ = nullptr;
  Handle<RsvgHandle, g_object_unref> handle_;
};

SvgRenderer::SvgRenderer(const SvgTree& tree, std::filesystem::path path, std::shared_ptr<const Fonts> fonts)
    : tree_(tree), path_(std::move(path)), fonts_(std::move(fonts)) {}

SvgRenderer::~SvgRenderer() = default;

std::optional<Size> SvgRenderer::stated_size() const { return Document(*this, root_to_xml(tree_), {}).stated_size(); }

Box SvgRenderer::outline(const SvgNodes& nodes, Size viewport, double scale) const {
  const Transform scaling = Transform::scaling(scale, scale);
  const Box ink = Document(*this, {nodes, scaling, scaling.bounds(Box::of(viewport)).size(), true}).measure().first;
  return {ink.x / scale, ink.y / scale, ink.width / scale, ink.height / scale};
}

Box SvgRenderer::fill_box(const SvgNode& node, Size viewport) const {
  return Document(*this, {{&node}, {}, viewport, true, true}).measure().second;
}

std::optional<Box> SvgRenderer::painted(const SvgNodes& nodes, const Box& area, double pixels,
                                        bool has_blank_pictures) const {
  const double scale = pixels / std::max(area.width, area.height);
  const PixelSize size = PixelSize::nearest({area.width * scale, area.height * scale});
  const Pixels drawn =
      draw_pixels(area, size, [&](cairo_t* context) { draw(context, nodes, area, has_blank_pictures); });
  std::optional<Box> found;
  for (std::size_t y = 0; y < size.height; ++y) {
    const auto row = drawn.row(y);
    const auto is_painted = [](std::uint32_t pixel) { return pixel != 0; };
    const auto first = std::find_if(row.begin(), row.end(), is_painted);
    if (first == row.end()) continue;
    const auto last = std::find_if(row.rbegin(), row.rend(), is_painted).base();
    const Box run{static_cast<double>(first - row.begin()), static_cast<double>(y), static_cast<double>(last - first),
                  1};
    found = found.value_or(run).united(run);
  }
  return found ? std::optional(Transform::mapping(Box::of(size.size()), area).bounds(*found)) : std::nullopt;
}

void SvgRenderer::draw(cairo_t* context, const SvgNodes& nodes, const Box& area, bool has_blank_pictures) const {
  // librsvg sizes its surfaces wrongly for a context that is turned or flipped, so the document gets the transform.
  const Transform to_device = transform_of(context);
  // Its surface for a filter is as large as the viewport, so that is kept tight.
  const Box viewport = whole_pixels(to_device.bounds(area));
  Document document(
      *this, {nodes, Transform::translation(viewport.corner() * -1) * to_device, viewport.size(), has_blank_pictures});
  const SavedState saved(context);
  cairo_identity_matrix(context);
  document.draw(context, viewport.corner());
}

void SvgRenderer::keep(const SvgNodes& nodes, const Box& extent) const { give_back(nodes, take(nodes, extent)); }

void SvgRenderer::draw_kept(cairo_t* context, const SvgNodes& nodes, const Box& extent) const {
  auto document = take(nodes, extent);
  document->draw(context, extent.corner());
  give_back(nodes, std::move(document));
}

std::unique_ptr<SvgRenderer::Document> SvgRenderer::take(const SvgNodes& nodes, const Box& extent) const {
  if (const std::scoped_lock lock(mutex_); auto idle = idle_.extract(nodes)) return std::move(idle.mapped());
  return std::make_unique<Document>(*this, Excerpt{nodes, Transform::translation(extent.corner() * -1), extent.size()});
}

void SvgRenderer::give_back(const SvgNodes& nodes, std::unique_ptr<Document> document) const {
  const std::scoped_lock lock(mutex_);
  idle_.emplace(nodes, std::move(document));
}

}  // namespace deckle
