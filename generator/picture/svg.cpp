#include "picture/svg.hpp"

#include <librsvg/rsvg.h>
#include <pango/pangocairo.h>

#include "core/bytes.hpp"
#include "picture/svg_digest.hpp"
#include "picture/svg_scan.hpp"
#include "text/font_map.hpp"

namespace deckle {
namespace {

constexpr Size default_viewport{100, 100};

[[noreturn]] void fail(const std::filesystem::path& path, GError* raised) {
  const Handle<GError, g_error_free> error(raised);
  Diagnostic problem = invalid_svg(trim(error ? error->message : "no reason given")).diagnostics().front();
  problem.where = Location::of_file(path);
  throw Error({problem});
}

/// The size that the file states, by its width and height or else its viewBox.
std::optional<Size> stated_size(RsvgHandle* handle) {
  Size size;
  if (rsvg_handle_get_intrinsic_size_in_pixels(handle, &size.width, &size.height) != 0) return size;
  gboolean has_view_box = 0;
  RsvgRectangle view_box{};
  rsvg_handle_get_intrinsic_dimensions(handle, nullptr, nullptr, nullptr, nullptr, &has_view_box, &view_box);
  return has_view_box != 0 ? std::optional(Size{view_box.width, view_box.height}) : std::nullopt;
}

/// librsvg sets text with the default font map of the thread. For as long as this lives, that is `map`.
class UsingFonts {
 public:
  explicit UsingFonts(const FontMap& map) { pango_cairo_font_map_set_default(PANGO_CAIRO_FONT_MAP(map.get())); }
  UsingFonts(const UsingFonts&) = delete;
  UsingFonts& operator=(const UsingFonts&) = delete;
  ~UsingFonts() { pango_cairo_font_map_set_default(nullptr); }
};

}  // namespace

struct Svg::Document {
  FontMap fonts;
  Handle<RsvgHandle, g_object_unref> handle;
};

Svg::Svg(Art& art, std::string bytes, std::string stylesheet, const SvgSources& sources)
    : path_(art.path), bytes_(std::move(bytes)), stylesheet_(std::move(stylesheet)) {
  if (bytes_.starts_with("\x1F\x8B")) throw Error({}, "it is compressed", "save it as plain SVG");
  const SvgContents contents = scan_svg(bytes_);
  if (contents.has_text) fonts_ = sources.fonts();
  auto document = take();
  const UsingFonts using_fonts(document->fonts);
  for (const EmbeddedPicture& picture : contents.pictures) picture.check();

  const auto size = stated_size(document->handle.get());
  viewport_ = size.value_or(default_viewport);
  art.extent = Box::of(viewport_);
  if (!size) {
    const RsvgRectangle viewport{0, 0, viewport_.width, viewport_.height};
    RsvgRectangle ink{};
    GError* error = nullptr;
    if (rsvg_handle_get_geometry_for_layer(document->handle.get(), nullptr, &viewport, &ink, nullptr, &error) == 0) {
      fail(path_, error);
    }
    art.extent = {ink.x, ink.y, ink.width, ink.height};
  }
  if (!(art.extent.width > tolerance_mm && art.extent.height > tolerance_mm)) {
    throw Error({}, "it has no size", "give the <svg> element a viewBox");
  }
  art.digest = svg_digest(bytes_, stylesheet_);
  art.is_restyled = !stylesheet_.empty();
  Part& whole = parts_.emplace_back(Part{art.extent});
  for (const std::string_view effect : {"filter", "mask", "<image"}) {
    if (bytes_.find(effect) != std::string::npos || stylesheet_.find(effect) != std::string::npos)
      whole.needs_pixels = true;
  }
  give_back(std::move(document));
}

Svg::~Svg() = default;

std::unique_ptr<Svg::Document> Svg::take() const {
  if (const std::scoped_lock lock(mutex_); !idle_.empty()) {
    auto document = std::move(idle_.back());
    idle_.pop_back();
    return document;
  }
  auto document = std::make_unique<Document>();
  if (fonts_) document->fonts = make_font_map(*fonts_);
  GError* error = nullptr;
  // With no base address, librsvg refuses every reference but `data:`.
  document->handle.reset(rsvg_handle_new_from_data(unsigned_bytes(bytes_), bytes_.size(), &error));
  RsvgHandle* handle = document->handle.get();
  if (!handle) fail(path_, error);
  constexpr double css_dpi = 96;
  rsvg_handle_set_dpi(handle, css_dpi);
  if (!stylesheet_.empty() &&
      rsvg_handle_set_stylesheet(handle, unsigned_bytes(stylesheet_), stylesheet_.size(), &error) == 0) {
    fail(path_, error);
  }
  return document;
}

void Svg::give_back(std::unique_ptr<Document> document) const {
  const std::scoped_lock lock(mutex_);
  idle_.push_back(std::move(document));
}

void Svg::draw_part(cairo_t* context, std::size_t /*part*/) const { draw(context); }

void Svg::draw(cairo_t* context) const {
  auto document = take();
  const UsingFonts using_fonts(document->fonts);
  const RsvgRectangle viewport{0, 0, viewport_.width, viewport_.height};
  GError* error = nullptr;
  if (rsvg_handle_render_document(document->handle.get(), context, &viewport, &error) == 0) fail(path_, error);
  give_back(std::move(document));
}

}  // namespace deckle
