#include "render/pdf/pdf.hpp"

#include <cairo-pdf.h>
#include <fmt/chrono.h>

#include <algorithm>
#include <cmath>
#include <future>
#include <mutex>
#include <span>

#include "core/length.hpp"
#include "platform/own_files.hpp"
#include "platform/scratch_file.hpp"
#include "render/painter.hpp"
#include "render/pdf/finish.hpp"
#include "render/pdf/glyph_page.hpp"
#include "render/pdf/pdf_art.hpp"
#include "render/press/flatten.hpp"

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
    // Cairo 1.16 clips a page to whole points, so it gets a larger one, which FinishPdf crops.
    const double height = size.height / mm_per_point;
    cairo_pdf_surface_set_size(surface_.get(), std::ceil(size.width / mm_per_point), std::ceil(height));
    const SavedState saved(context_.get());
    cairo_translate(context_.get(), 0, std::ceil(height) - height);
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

/// Two pages for each shared item: its stand-in, and then the item.
std::string draw_originals(const SharedArt& shared, const ImagePlan& images, const Pictures& pictures,
                           bool masks_tints) {
  PdfArt stand_ins(shared, images, pictures, true);
  PdfArt originals(shared, images, pictures, false, masks_tints);
  CairoPdf pdf;
  for (std::size_t number = 0; number < shared.items().size(); ++number) {
    for (PdfArt* art : {&stand_ins, &originals}) {
      pdf.add_page({120, 120}, [&](cairo_t* context) { art->paint_shared(context, number, {10, 10, 100, 100}); });
    }
  }
  return pdf.finish();
}

std::string draw_pages(const std::optional<Sheet>& all_glyphs, std::span<const Sheet> sheets, PdfArt art,
                       const SampledEdges& edges, const std::function<void()>& page_done) {
  Painter painter(art, &edges);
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

PageBoxes boxes_of(const Sheet& sheet) {
  const auto in_points = [&](const Box& box) {
    const double height = sheet.size.height;
    return PdfBox{box.x / mm_per_point, (height - box.bottom()) / mm_per_point, box.right() / mm_per_point,
                  (height - box.y) / mm_per_point};
  };
  PageBoxes boxes{in_points(Box::of(sheet.size)), {}, {}};
  if (sheet.trim_box) boxes.trim = in_points(*sheet.trim_box);
  if (sheet.bleed_box) boxes.bleed = in_points(*sheet.bleed_box);
  return boxes;
}

using Packer = std::function<PackedImage(const ImagePlan::Image&, std::size_t worker)>;

/// The bytes wait in a file, since a painted deck may have more than fit in memory.
std::vector<PdfImage> pack_images(const ImagePlan& plan, const Packer& pack, const Progress& progress) {
  const auto scratch = std::make_shared<ScratchFile>();
  const auto set_aside = [&](const std::string& bytes) -> std::function<std::string()> {
    if (bytes.empty()) return nullptr;
    return [scratch, extent = scratch->add(bytes)] { return scratch->read(extent); };
  };
  std::vector<PdfImage> images(plan.images().size());
  const auto pack_one = [&](std::size_t number, std::size_t worker) {
    const PackedImage image = pack(plan.images()[number], worker);
    images[number] = {image.size.width,       image.size.height,      image.channels, image.is_jpeg,
                      set_aside(image.color), set_aside(image.alpha), image.palette};
  };
  parallel_for(images.size(), pack_one, progress, "preparing pictures");
  return images;
}

/// Each run of pages subsets its fonts again, so short documents stay in one. The number never depends on the threads,
/// because the bytes must not.
std::size_t count_runs(const std::vector<Sheet>& sheets) {
  constexpr std::size_t faces_per_run = 250;
  constexpr std::size_t most_runs = 8;
  const std::size_t faces = sum_of(sheets, [](const Sheet& sheet) { return sheet.faces.size(); });
  return std::clamp<std::size_t>(faces / faces_per_run, 1, std::min(most_runs, sheets.size()));
}

PressParts press_parts(const PressOptions& options, const SharedArt& shared) {
  const auto inks = [press = options.press](Grays grays) {
    return [=](const PressParts::Rgb& rgb) { return press->inks({rgb[0], rgb[1], rgb[2]}, grays); };
  };
  PressParts parts{options.press->profile(), options.press->name(),
                   fmt::format("D:{:%Y%m%d%H%M%S}Z", fmt::gmtime(std::chrono::system_clock::to_time_t(options.date))),
                   inks(Grays::black_ink), inks(Grays::all_inks)};
  for (const SharedItem& item : shared.items()) {
    const auto* art = std::get_if<SvgPart>(&item);
    const std::optional<Tint> tint = art ? art->picture->tint : std::nullopt;
    parts.tints.emplace_back();
    if (tint) parts.tints.back() = {tint->color.red, tint->color.green, tint->color.blue};
  }
  return parts;
}

FinishPdf load_finisher() { return *static_cast<const FinishPdf*>(own_module("qpdf", "the PDF writer")); }

Writer draw(const std::vector<Sheet>& sheets, const SampledEdges& edges, const Pictures& pictures, const Packer& pack,
            const PdfOptions& options, const Progress& progress) {
  // The module loads on another thread, while the pages are drawn.
  const auto finisher = std::async(std::launch::async | std::launch::deferred, load_finisher).share();
  // For a press, the art in a stored face would miss its tint.
  const SharedArt shared(sheets, pictures, !options.press);
  const ImagePlan images(sheets, pictures, options.max_dpi);
  const bool use_stand_ins = options.route == PdfRoute::stand_ins || options.press;
  // Without stand-ins, art would be stored again in every run.
  const std::size_t runs = use_stand_ins ? count_runs(sheets) : 1;
  const std::optional<Sheet> all_glyphs = runs > 1 ? std::optional(glyph_page(sheets)) : std::nullopt;

  PdfParts parts{options.title, std::vector<std::string>(runs), all_glyphs.has_value()};
  parts.images = pack_images(images, pack, progress);
  std::mutex mutex;
  std::size_t done = 0;
  const auto page_done = [&] {
    const std::scoped_lock lock(mutex);
    if (progress) progress("drawing pages", ++done, sheets.size());
  };
  parallel_for(runs + 1, [&](std::size_t job, std::size_t /*worker*/) {
    if (job == 0) {
      if (use_stand_ins && !shared.items().empty())
        parts.originals = draw_originals(shared, images, pictures, !options.press);
      return;
    }
    const std::size_t first = sheets.size() * (job - 1) / runs;
    const std::span run = std::span(sheets).subspan(first, sheets.size() * job / runs - first);
    parts.runs[job - 1] =
        draw_pages(all_glyphs, run, PdfArt(shared, images, pictures, use_stand_ins), edges, page_done);
  });
  for (const Sheet& sheet : sheets) parts.boxes.push_back(boxes_of(sheet));
  parts.bookmarks = options.bookmarks;
  if (options.duplex)
    parts.duplex = options.duplex == FlipEdge::long_edge ? "/DuplexFlipLongEdge" : "/DuplexFlipShortEdge";
  if (options.press) parts.press = press_parts(*options.press, shared);
  return [finisher, kept = std::make_shared<const PdfParts>(std::move(parts))](const Sink& sink) {
    finisher.get()(*kept, sink);
  };
}

}  // namespace

Writer draw_pdf(const std::vector<Sheet>& sheets, const Pictures& pictures, const PdfOptions& options,
                const Progress& progress) {
  if (!options.press) {
    const auto pack = [&](const ImagePlan::Image& image, std::size_t /*worker*/) {
      return pictures.packed(image.cutout, image.dpi, options.lossless);
    };
    return draw(sheets, sample_edges(sheets, pictures), pictures, pack, options, progress);
  }
  const Press& press = *options.press->press;
  const Flattened flat(sheets, pictures, options.max_dpi, progress);
  std::vector<PixelPainter> painters(thread_count());
  const std::uint64_t inks = Hash().add(press.profile()).value();
  const auto pack = [&](const ImagePlan::Image& image, std::size_t worker) {
    const Art& art = *image.cutout.picture.art;
    const bool is_patch = art.format == Art::Format::patch;
    const auto separated = [&] {
      if (is_patch) return flat.patches().draw(image.cutout, press, pictures, painters[worker]);
      const Pixels pixels = pictures.pixels(image.cutout);
      press.separate(pixels.all(), Grays::all_inks);
      return pack_inks(pixels);
    };
    const auto look = is_patch                         ? flat.patches().lasting_look(art, pictures)
                      : pictures.is_worth_caching(art) ? std::optional(art.digest)
                                                       : std::nullopt;
    return look ? pictures.cached(art, image.cutout.key().add(*look).add(inks), separated) : separated();
  };
  return draw(flat.sheets(), flat.edges(), pictures, pack, options, progress);
}

}  // namespace deckle
