#include "project/print_job.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "print/impose.hpp"
#include "render/pdf.hpp"
#include "render/print_sheets.hpp"

namespace deckle {

PrintJob::PrintJob(Studio& studio, const CardRefs& cards, const PrintSettings& settings, Diagnostics& problems,
                   const Progress& progress)
    : studio_(studio), faces_(studio.lay_out(cards, Sides::both, problems, progress)) {
  const Deck& deck = studio.project().deck();
  if (cards.empty()) problems.add(no_cards(deck));
  std::vector<Printable> printables;
  for (const Faces& faces : faces_) {
    const Look& look = deck.group_of(*faces.card).look;
    printables.push_back({look.cut, faces.back.has_value(), look.size_at});
  }
  const bool needs_backs = settings.layout == SheetLayout::duplex || settings.layout == SheetLayout::fold;
  if (needs_backs && !problems.has_errors() &&
      std::none_of(faces_.begin(), faces_.end(), [](const Faces& faces) { return faces.back; })) {
    problems.add({deck.file, "this layout prints backs, and none of these cards has one",
                  "name a template under 'back:', or use --layout fronts"});
  }
  problems.attempt([&] { pages_ = impose(printables, settings); });
}

std::string PrintJob::pdf(const Progress& progress) const {
  const Deck& deck = studio_.project().deck();
  const auto scene_of = [&](const PagePlacement& placement) { return faces_[placement.card].side(placement.side); };
  return render_pdf(
      print_sheets(pages_, scene_of, fmt::format("{} · seed {}", deck.name, deck.seed), studio_.typesetter()),
      deck.name, progress);
}

std::string rules_pdf(const Scene& rules, const Deck& deck, Size paper) {
  const Box page = Box::of(rules.cut.size);
  const Size upright = paper.width > paper.height ? paper.turned() : paper;
  const Size size = Box::of(upright).contains(page) ? upright : page.size();
  return render_pdf({{size, {{&rules, Transform::translation(Box::of(size).center() - page.center())}}}},
                    deck.name + ": rules");
}

}  // namespace deckle
