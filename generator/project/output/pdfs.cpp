#include "project/output/pdfs.hpp"

#include <fmt/format.h>

#include "render/pdf/pdf.hpp"
#include "render/sheets/calibration.hpp"
#include "render/sheets/print_sheets.hpp"

namespace deckle {

std::string sheets_pdf(const LaidOutDeck& laid_out, const Progress& progress) {
  const Deck& deck = laid_out.project().deck();
  const auto scene_of = [&](const PagePlacement& placement) {
    return laid_out.faces()[placement.card].side(placement.side);
  };
  const std::string caption = fmt::format("{} · seed {}", deck.name, deck.seed);
  return render_pdf(print_sheets(laid_out.pages(), scene_of, caption, laid_out.typesetter()), laid_out.pictures(),
                    deck.name, progress);
}

std::optional<std::string> rules_pdf(const LaidOutDeck& laid_out) {
  const std::optional<Scene>& rules = laid_out.rules();
  if (!rules) return std::nullopt;
  const Size paper = laid_out.project().print().paper;
  const Box page = Box::of(rules->cut.size);
  const Size upright = paper.width > paper.height ? paper.turned() : paper;
  const Size size = Box::of(upright).contains(page) ? upright : page.size();
  return render_pdf({{size, {{&*rules, Transform::translation(Box::of(size).center() - page.center())}}}},
                    laid_out.pictures(), laid_out.project().deck().name + ": rules");
}

std::string calibration_pdf(const PrintOptions& options, const Location& paper_at, ChoiceNames names) {
  const Fonts fonts;
  Typesetter typesetter(fonts);
  return render_pdf(calibration_sheets(print_settings(options), paper_at, names, typesetter), Pictures(),
                    "Duplex calibration");
}

}  // namespace deckle
