#include "render/pdf/pdf.hpp"

#include <cairo-pdf.h>

#include <algorithm>
#include <mutex>
#include <span>

#include "core/length.hpp"
#include "render/painter.hpp"
#include "render/pdf/finish.hpp"
#include "render/pdf/glyph_page.hpp"
#include "render/pdf/pdf_art.hpp"

namespace deckle {
namespace {

/// A PDF that Cairo writes into memory.
class CairoPdf {
 public:
  CairoPdf()
      : surface_(cairo_pdf_surface_create_for_stream(append, &bytes_, 1, 1)), context_(cairo_create(surface_.get())) {}

  /// `draw` gets a context whose unit is the millimetre.
  template <typename Draw>
  void add_page(Size size, const Draw& draw) {
    cairo_pdf_surface_set_size(surface_.get(), size.width / mm_per_point, size.height / mm_per_point);
    const SavedState saved(context_.get());
    cairo_scale(context_.get(), 1 / mm_per_point, 1 / mm_per_point);
    draw(context_.get());
    cairo_show_page(context_.get());
  }

  std::string finish() {
    check_status(cairo_status(context_.get()));
    cairo_surface_finish(surface_.get());
    check_status(cairo_surface_status(surface_.get()));
    return std::move(bytes_);
  }

 private:
  static cairo_status_t append(void* bytes, const unsigned char* data, unsigned size) noexcept {
    try {
      static_cast<std::string*>(bytes)->append(reinterpret_cast<const char*>(data), size);
      return CAIRO_STATUS_SUCCESS;
    } catch (const std::bad_alloc&) {
      return CAIRO_STATUS_NO_MEMORY;
    }
  }

  std::string bytes_;
  Surface surface_;
  Context context_;
};

/// Two pages for each shared item that has a stand-in: the stand-in, and then the item.
std::string draw_originals(const SharedArt& shared, const Pictures& pictures) {
  PdfArt stand_ins(shared, pictures, true);
  PdfArt originals(shared, pictures, false);
  CairoPdf pdf;
  for (std::size_t number = 0; number < shared.items().size(); ++number) {
    if (!PdfArt::has_stand_in(shared.items()[number])) continue;
    for (PdfArt* art : {&stand_ins, &originals}) {
      pdf.add_page({120, 120}, [&](cairo_t* context) { art->paint_shared(context, number, {10, 10, 100, 100}); });
    }
  }
  return pdf.finish();
}

std::string draw_pages(const std::optional<Sheet>& all_glyphs, std::span<const Sheet> sheets, PdfArt art,
                       const std::function<void()>& page_done) {
  Painter painter(art);
  CairoPdf pdf;
  const auto add = [&](const Sheet& sheet) {
    pdf.add_page(sheet.size, [&](cairo_t* context) { painter.paint(context, sheet); });
  };
  if (all_glyphs) add(*all_glyphs);
  for (const Sheet& sheet : sheets) {
    add(sheet);
    page_done();
  }
  return pdf.finish();
}

std::optional<PdfBox> pdf_box(const std::optional<Box>& box, Size page) {
  if (!box) return std::nullopt;
  return PdfBox{box->x / mm_per_point, (page.height - box->bottom()) / mm_per_point, box->right() / mm_per_point,
                (page.height - box->y) / mm_per_point};
}

/// Each run of pages subsets its fonts again, so short documents stay in one. The number never depends on the threads,
/// because the bytes must not.
std::size_t count_runs(const std::vector<Sheet>& sheets) {
  constexpr std::size_t faces_per_run = 250;
  constexpr std::size_t most_runs = 8;
  std::size_t faces = 0;
  for (const Sheet& sheet : sheets) faces += sheet.faces.size();
  return std::clamp<std::size_t>(faces / faces_per_run, 1, std::min(most_runs, sheets.size()));
}

}  // namespace

std::string render_pdf(const std::vector<Sheet>& sheets, const Pictures& pictures, const std::string& title,
                       const Progress& progress, PdfRoute route) {
  PdfFinisher finisher;
  const SharedArt shared(sheets);
  const auto& items = shared.items();
  const bool use_stand_ins =
      route == PdfRoute::stand_ins && std::any_of(items.begin(), items.end(), PdfArt::has_stand_in);
  // A picture with no stand-in would be stored again in every run.
  const bool can_split = route == PdfRoute::stand_ins && std::all_of(items.begin(), items.end(), PdfArt::has_stand_in);
  const std::size_t runs = can_split ? count_runs(sheets) : 1;
  const std::optional<Sheet> all_glyphs = runs > 1 ? std::optional(glyph_page(sheets)) : std::nullopt;
  PdfParts parts{std::vector<std::string>(runs), all_glyphs.has_value(), ""};
  std::mutex mutex;
  std::size_t done = 0;
  const auto page_done = [&] {
    const std::scoped_lock lock(mutex);
    if (progress) progress("drawing pages", ++done, sheets.size());
  };
  parallel_for(runs + 1, [&](std::size_t job, std::size_t /*worker*/) {
    if (job == 0) {
      if (use_stand_ins) parts.originals = draw_originals(shared, pictures);
      return;
    }
    const std::size_t first = sheets.size() * (job - 1) / runs;
    const std::span run = std::span(sheets).subspan(first, sheets.size() * job / runs - first);
    parts.runs[job - 1] = draw_pages(all_glyphs, run, PdfArt(shared, pictures, use_stand_ins), page_done);
  });
  std::vector<PageBoxes> boxes;
  boxes.reserve(sheets.size());
  for (const Sheet& sheet : sheets)
    boxes.push_back({pdf_box(sheet.trim_box, sheet.size), pdf_box(sheet.bleed_box, sheet.size)});
  return finisher.finish(parts, boxes, title);
}

}  // namespace deckle
