#include "app/server/snapshot.hpp"

#include <algorithm>

#include "app/cli/deck_options.hpp"
#include "app/server/describe.hpp"

namespace deckle {

ServedDeck::ServedDeck(Arguments arguments)
    : arguments_(std::move(arguments)), path_(read_deck_options(arguments_, files_).deck) {
  confined(files_, {path_});
}

DeckOptions ServedDeck::options(const Controls& controls) const {
  DeckOptions options = read_deck_flags(arguments(controls));
  options.deck = path_;
  // Requests overlap, and the console has one bar.
  options.progress = {};
  options.will_draw = true;
  return options;
}

SnapshotPtr ServedDeck::snapshot(const Controls& controls, std::shared_ptr<const ShownDeck> last_good) const {
  const auto files = this->files();
  // Even a deck that is gone must be watched, to see it come back.
  files->note(path_);
  Diagnostics problems;
  std::shared_ptr<const ShownDeck> shown;
  problems.attempt([&] {
    DeckOptions chosen = options(controls);
    if (last_good) chosen.earlier_assets = last_good->open.project.assets().loaded();
    const auto deck = std::make_shared<ShownDeck>(std::move(chosen), files);
    problems = deck->laid_out.problems();
    if (std::ranges::none_of(deck->laid_out.faces(), [](const Faces& faces) { return faces.front.has_value(); }))
      return;
    describe(*deck);
    shown = deck;
  });

  const bool is_broken = !shown;
  if (is_broken) shown = std::move(last_good);
  Map page{{"identity", Value(Hash().add(absolute_path(path_).string()).hex())},
           {"command", Value(command_to_build(arguments(controls)))},
           {"broken", Value(is_broken)},
           {"problems", describe(problems.all())},
           {"deck", shown ? shown->description : Value()}};
  std::string json = Value(page).to_json();
  const std::string version = Hash().add(json).hex();
  json.insert(1, R"("version": ")" + version + "\", ");
  return std::make_shared<const Snapshot>(
      Snapshot{controls, files->stamps(), problems.all(), is_broken, shown, std::move(json), version});
}

}  // namespace deckle
