#include "project/output/pdfs.hpp"

#include "project/output/footers.hpp"
#include "render/sheets/box_sheets.hpp"
#include "render/sheets/calibration.hpp"
#include "render/sheets/print_sheets.hpp"
#include "render/sheets/seams.hpp"
#include "scene/fingerprint.hpp"

namespace deckle {
namespace {

/// For each printed back, the first that looks like it. Which cards share their very scene depends on the threads.
std::unordered_map<const Scene*, const Scene*> first_of_each_look(const std::vector<Page>& pages,
                                                                  const std::vector<Faces>& faces) {
  std::unordered_map<const Scene*, const Scene*> firsts;
  std::vector<const Scene*> distinct;
  for (const Page& page : pages) {
    for (const PagePlacement& placed : page.placements) {
      const Scene* back = faces[placed.card].side(Side::back);
      if (placed.side == Side::back && firsts.try_emplace(back).second) distinct.push_back(back);
    }
  }
  std::vector<std::uint64_t> looks(distinct.size());
  parallel_for(looks.size(), [&](std::size_t index, std::size_t /*worker*/) {
    looks[index] = fingerprint(*distinct[index]).add_rounded(distinct[index]->cut.corner).value();
  });
  std::unordered_map<std::uint64_t, const Scene*> by_look;
  for (std::size_t i = 0; i < looks.size(); ++i)
    firsts[distinct[i]] = by_look.try_emplace(looks[i], distinct[i]).first->second;
  return firsts;
}

}  // namespace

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
  const auto backs = first_of_each_look(laid_out.pages(), laid_out.faces());
  const auto scene_of = [&](const PagePlacement& placement) {
    const Scene* scene = laid_out.faces()[placement.card].side(placement.side);
    return placement.side == Side::back ? backs.at(scene) : scene;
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
