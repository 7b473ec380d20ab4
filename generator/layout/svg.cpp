#include "layout/svg.hpp"

#include <fmt/format.h>
#include <librsvg/rsvg.h>

#include "core/diagnostic.hpp"
#include "core/handle.hpp"
#include "core/hash.hpp"
#include "core/text.hpp"
#include "layout/art.hpp"
#include "layout/fonts.hpp"
#include "layout/svg_source.hpp"

namespace deckle {
namespace {

using Document = Handle<RsvgHandle, g_object_unref>;
constexpr auto nowhere = std::string_view::npos;

[[noreturn]] void fail(const Art& art, GError* raised) {
  const Handle<GError, g_error_free> error(raised);
  throw Error(Location::of_file(art.path),
              fmt::format("it is not valid SVG ({})", trim(error ? error->message : "no reason given")),
              "open it in an editor, and save it again as plain SVG");
}

/// With no base address, librsvg refuses every reference but `data:`.
Document parse(const Art& art) {
  GError* error = nullptr;
  Document document(
      rsvg_handle_new_from_data(reinterpret_cast<const guint8*>(art.bytes.data()), art.bytes.size(), &error));
  if (!document) fail(art, error);
  constexpr double css_dpi = 96;
  rsvg_handle_set_dpi(document.get(), css_dpi);
  const auto* css = reinterpret_cast<const guint8*>(art.stylesheet.data());
  if (!art.stylesheet.empty() && rsvg_handle_set_stylesheet(document.get(), css, art.stylesheet.size(), &error) == 0) {
    fail(art, error);
  }
  return document;
}

constexpr RsvgRectangle default_viewport{0, 0, 100, 100};

/// The size that the file states, by its width and height or else its viewBox.
std::optional<Size> stated_size(RsvgHandle* document) {
  Size size;
  if (rsvg_handle_get_intrinsic_size_in_pixels(document, &size.width, &size.height) != 0) return size;
  gboolean has_view_box = 0;
  RsvgRectangle view_box{};
  rsvg_handle_get_intrinsic_dimensions(document, nullptr, nullptr, nullptr, nullptr, &has_view_box, &view_box);
  return has_view_box != 0 ? std::optional(Size{view_box.width, view_box.height}) : std::nullopt;
}

}  // namespace

void inspect_svg(Art& art) {
  if (art.bytes.starts_with("\x1F\x8B")) throw Error({}, "it is compressed", "save it as plain SVG");
  const std::string text = svg_source::without_comments(art.bytes);
  svg_source::check_references(text);
  // A comment, or new indentation or line ends, must not make a card count as changed.
  art.digest =
      Hash().add(svg_source::with_single_spaces(text)).add(svg_source::with_single_spaces(art.stylesheet)).value();
  // librsvg must not start on the default fonts while they are being set.
  Fonts::preload().wait();
  Document document = parse(art);
  if (const auto size = stated_size(document.get())) {
    art.extent = Box::of(*size);
  } else {
    RsvgRectangle ink{};
    GError* error = nullptr;
    if (rsvg_handle_get_geometry_for_layer(document.get(), nullptr, &default_viewport, &ink, nullptr, &error) == 0) {
      fail(art, error);
    }
    art.extent = {ink.x, ink.y, ink.width, ink.height};
  }
  if (!(art.extent.width > tolerance_mm && art.extent.height > tolerance_mm)) {
    throw Error({}, "it has no size", "give the <svg> element a viewBox");
  }
  for (const std::string_view effect : {"filter", "mask", "blend", "<pattern", "<image"}) {
    if (art.bytes.find(effect) != nowhere || art.stylesheet.find(effect) != nowhere) art.embeds_plainly = false;
  }
  art.svg->add(std::move(document));
}

void SvgDocuments::add(std::shared_ptr<RsvgHandle> document) {
  const std::scoped_lock lock(mutex_);
  idle_.push_back(std::move(document));
}

std::shared_ptr<RsvgHandle> SvgDocuments::take(const Art& art) {
  std::unique_lock lock(mutex_);
  if (idle_.empty()) {
    lock.unlock();
    return parse(art);
  }
  auto document = std::move(idle_.back());
  idle_.pop_back();
  return document;
}

void SvgDocuments::draw(const Art& art, cairo_t* context) {
  auto document = take(art);
  const RsvgRectangle viewport =
      stated_size(document.get()) ? RsvgRectangle{0, 0, art.extent.width, art.extent.height} : default_viewport;
  GError* error = nullptr;
  if (rsvg_handle_render_document(document.get(), context, &viewport, &error) == 0) fail(art, error);
  add(std::move(document));
}

}  // namespace deckle
