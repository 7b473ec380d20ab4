#include "snapshot.hpp"

#include <algorithm>

#include "app/cli/deck_options.hpp"
#include "app/server/describe.hpp"
#include "project/output/pdfs.hpp"

namespace deckle {

bool Snapshot::is_outdated() const {
  return std::any_of(stamps.begin(), stamps.end(),
                     [](const auto& file) { return FileStamp::of(file.first) != file.second; });
}

ServedDeck::ServedDeck(Arguments arguments)
    : arguments_(std::move(arguments)), options_(read_deck_options(arguments_)) {
  // Requests overlap, and the console has one bar.
  options_.progress = {};
}

SnapshotPtr ServedDeck::snapshot(const Controls& controls, std::shared_ptr<const ShownDeck> last_good) const {
  Files files;
  // Even a deck that is gone must be watched, to see it come back.
  files.note(options_.deck);
  Diagnostics problems;
  std::shared_ptr<const ShownDeck> shown;
  problems.attempt([&] {
    const Project project(controls.applied_to(options_), files);
    const LaidOutDeck laid_out(project, project.cards(), Purpose::print_all);
    problems = laid_out.problems();
    // A failed check or rules page leaves the cards worth a look.
    if (laid_out.has_whole_cards()) shown = std::make_shared<const ShownDeck>(describe(laid_out));
  });

  const bool is_broken = !shown;
  if (is_broken) shown = std::move(last_good);
  Map page{{"command", Value(controls.build_command(arguments_))},
           {"broken", Value(is_broken)},
           {"problems", describe(problems.all())},
           {"deck", shown ? shown->description : Value()}};
  const std::string version = Hash().add(Value(page).to_json()).hex();
  page.set("version", Value(version));
  return std::make_shared<const Snapshot>(
      Snapshot{controls, files.stamps(), problems.all(), shown, Value(page).to_json(), version});
}

std::string ServedDeck::pdf(const Controls& controls) const {
  Files files;
  const Project project(controls.applied_to(options_), files);
  const LaidOutDeck laid_out(project, project.cards(), Purpose::print_all);
  laid_out.problems().throw_if_errors();
  return to_bytes(sheets_pdf(laid_out));
}

}  // namespace deckle
