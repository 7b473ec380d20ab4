#include "project/output/pdfs.hpp"

#include "project/output/footers.hpp"
#include "render/sheets/box_sheets.hpp"
#include "render/sheets/calibration.hpp"
#include "render/sheets/print_sheets.hpp"
#include "render/sheets/seams.hpp"
#include "scene/fingerprint.hpp"

namespace deckle {

PdfOptions pdf_options(const Project& project, const std::string& title_ending) {
  PdfOptions options{project.title() + title_ending, project.print().max_dpi, project.print().lossless};
  // The deck file's date, so that the same deck still gives the same bytes.
  const auto written = project.files().note(project.deck().path()).written;
  if (const auto& press = project.press())
    options.press = {press, std::chrono::time_point_cast<std::chrono::seconds>(written)};
  return options;
}

Hash look_of(const Sheet& sheet) {
  Hash look = fingerprint(sheet.overlay).add_rounded(sheet.size.width).add_rounded(sheet.size.height);
  for (const PlacedFace& face : sheet.faces) {
    const Shape place{face.window.value_or(face.scene->cut.outline()).transformed(face.transform)};
    look.add(fingerprint(*face.scene).value()).add(fingerprint(place).value()).add_rounded(face.bleed);
  }
  return look;
}

Printout cards_printout(const LaidOutDeck& laid_out) {
  const auto scene_of = [&](const PagePlacement& placement) {
    return laid_out.faces()[placement.card].side(placement.side);
  };
  const FooterWords words = footer_words(laid_out);
  std::vector<Sheet> sheets = print_sheets(laid_out.pages(), scene_of, words, laid_out.typesetter());
  parallel_for(sheets.size(),
               [&](std::size_t index, std::size_t /*worker*/) { close_seams(sheets[index], laid_out.pictures()); });
  PdfOptions options = pdf_options(laid_out.project(), "");
  if (const PrintSettings& settings = laid_out.project().print();
      settings.layout == SheetLayout::duplex && settings.sides == SideOrder::alternate)
    options.duplex = settings.flip;
  return {std::move(sheets), &laid_out.pictures(), options};
}

Printout document_printout(const LaidOutDeck& laid_out, const Document& document) {
  const Size paper = laid_out.project().print().paper;
  const Box page = Box::of(document.pages.front().cut.size);
  const Size upright = paper.upright();
  const Size size = page.size() == rules_page_size && Box::of(upright).contains(page) ? upright : page.size();
  std::vector<Sheet> sheets = mapped(document.pages, [&](const Scene& scene) {
    return Sheet{size, {{&scene, Transform::translation(Box::of(size).center() - page.center())}}};
  });
  PdfOptions options = pdf_options(laid_out.project(), ": " + document.name);
  options.bookmarks = document.bookmarks;
  return {std::move(sheets), &laid_out.pictures(), options};
}

Printout box_printout(const LaidOutBox& box) {
  const Project& project = box.project();
  const std::vector<PlacedNet> nets = place_nets(box.size(), project.print(), project.deck().file);
  std::vector<Sheet> sheets = box_sheets(nets, box.panels(), project.print(), footer_words(box, nets.size()),
                                         project.translation().of(std::string(box_texts[1])), box.typesetter());
  return {std::move(sheets), project.assets().pictures().get(), pdf_options(project, ": box")};
}

Writer calibration_pdf(const PrintOptions& options, const Location& paper_at, ChoiceNames names) {
  const Fonts fonts;
  Typesetter typesetter(fonts);
  const PrintSettings settings = print_settings(options);
  PdfOptions pdf{"Duplex calibration"};
  pdf.duplex = settings.flip;
  return draw_pdf(calibration_sheets(settings, paper_at, names, typesetter), Pictures(), pdf);
}

}  // namespace deckle
