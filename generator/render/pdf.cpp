#include "render/pdf.hpp"

#include <cairo-pdf.h>

#include "core/length.hpp"
#include "render/painter.hpp"
#include "render/pdf_art.hpp"
#include "render/pdf_finish.hpp"

namespace deckle {
namespace {

cairo_status_t append(void* bytes, const unsigned char* data, unsigned size) noexcept {
  try {
    static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(data), size);
    return CAIRO_STATUS_SUCCESS;
  } catch (const std::bad_alloc&) {
    return CAIRO_STATUS_NO_MEMORY;
  }
}

void draw_originals_page(cairo_t* context, const std::vector<Sheet>& sheets, PdfArt& art) {
  const auto prepare = [&](const Item& item) {
    if (const auto* picture = std::get_if<Picture>(&item.content)) art.prepare(*picture);
  };
  for (const Sheet& sheet : sheets) {
    for (const PlacedFace& face : sheet.faces) for_each_item(face.scene->items, prepare);
    for_each_item(sheet.overlay, prepare);
  }
  const SavedState saved(context);
  apply(context, {100, 0, 0, 100, 50, 50});
  art.paint_originals(context);
  cairo_show_page(context);
}

std::string draw_pages(const std::vector<Sheet>& sheets, const Progress& progress, PdfRoute route) {
  constexpr double originals_page_size = 200;
  std::string bytes;
  PdfArt art(route == PdfRoute::stand_ins);
  Painter painter(art);
  const Surface surface(cairo_pdf_surface_create_for_stream(append, &bytes, originals_page_size, originals_page_size));
  const Context context(cairo_create(surface.get()));
  if (route == PdfRoute::stand_ins) draw_originals_page(context.get(), sheets, art);
  std::size_t done = 0;
  for (const Sheet& sheet : sheets) {
    cairo_pdf_surface_set_size(surface.get(), sheet.size.width / mm_per_point, sheet.size.height / mm_per_point);
    const SavedState saved(context.get());
    cairo_scale(context.get(), 1 / mm_per_point, 1 / mm_per_point);
    painter.paint(context.get(), sheet);
    cairo_show_page(context.get());
    if (progress) progress("drawing pages", ++done, sheets.size());
  }
  check_status(cairo_status(context.get()));
  cairo_surface_finish(surface.get());
  check_status(cairo_surface_status(surface.get()));
  return bytes;
}

}  // namespace

PdfRoute best_pdf_route() {
  return cairo_version() / 100 == CAIRO_VERSION_ENCODE(1, 16, 0) / 100 ? PdfRoute::stand_ins : PdfRoute::plain;
}

std::string render_pdf(const std::vector<Sheet>& sheets, const std::string& title, const Progress& progress,
                       PdfRoute route) {
  return finish_pdf(draw_pages(sheets, progress, route), sheets, title);
}

}  // namespace deckle
