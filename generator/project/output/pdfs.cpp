#include "project/output/pdfs.hpp"

#include "project/output/footers.hpp"
#include "render/sheets/calibration.hpp"
#include "render/sheets/print_sheets.hpp"
#include "render/sheets/seams.hpp"

namespace deckle {

namespace {

PdfOptions pdf_options(const Project& project, const std::string& title_ending) {
  return {project.title() + title_ending, project.print().max_dpi, project.print().lossless};
}

}  // namespace

PdfWriter sheets_pdf(const LaidOutDeck& laid_out, const Progress& progress) {
  const auto scene_of = [&](const PagePlacement& placement) {
    return laid_out.faces()[placement.card].side(placement.side);
  };
  const FooterWords words = footer_words(laid_out.project(), laid_out.sheet_count());
  std::vector<Sheet> sheets = print_sheets(laid_out.pages(), scene_of, words, laid_out.typesetter());
  parallel_for(sheets.size(),
               [&](std::size_t index, std::size_t /*worker*/) { close_seams(sheets[index], laid_out.pictures()); });
  return draw_pdf(sheets, laid_out.pictures(), pdf_options(laid_out.project(), ""), progress);
}

std::optional<PdfWriter> rules_pdf(const LaidOutDeck& laid_out) {
  const Rulebook& rules = laid_out.rules();
  if (rules.pages.empty()) return std::nullopt;
  const Size paper = laid_out.project().print().paper;
  const Box page = Box::of(rules.pages.front().cut.size);
  const Size upright = paper.width > paper.height ? paper.turned() : paper;
  const Size size = page.size() == rules_page_size && Box::of(upright).contains(page) ? upright : page.size();
  std::vector<Sheet> sheets;
  sheets.reserve(rules.pages.size());
  for (const Scene& scene : rules.pages) {
    sheets.push_back({size, {{&scene, Transform::translation(Box::of(size).center() - page.center())}}});
  }
  PdfOptions options = pdf_options(laid_out.project(), ": rules");
  options.bookmarks = rules.bookmarks;
  return draw_pdf(sheets, laid_out.pictures(), options);
}

PdfWriter calibration_pdf(const PrintOptions& options, const Location& paper_at, ChoiceNames names) {
  const Fonts fonts;
  Typesetter typesetter(fonts);
  return draw_pdf(calibration_sheets(print_settings(options), paper_at, names, typesetter), Pictures(),
                  {"Duplex calibration"});
}

}  // namespace deckle
