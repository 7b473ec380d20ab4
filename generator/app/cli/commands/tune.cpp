#include <fmt/format.h>

#include "app/cli/command.hpp"
#include "app/cli/worth_text.hpp"
#include "app/common/ladder.hpp"
#include "core/json.hpp"
#include "core/wording.hpp"
#include "input/yaml/writing.hpp"
#include "project/rating/tuning.hpp"

namespace deckle {
namespace {

/// Of a large deck, only the cards that stand out or change.
void print_worths(const Tuning& tuning) {
  constexpr std::size_t most_rows = 60;
  const bool has_edits = !tuning.edits.empty();
  std::vector<Names> rows{has_edits ? Names{"card", "before", "95% interval", "after", "95% interval"}
                                    : Names{"card", "worth", "95% interval"}};
  for (std::size_t place = 0; place < tuning.before.cards.size(); ++place) {
    const Card* card = tuning.before.cards[place].card;
    Names remarks;
    for (const FieldEdit& edit : tuning.edits) {
      if (edit.card != card) continue;
      remarks.push_back(
          fmt::format("{} {} to {}", edit.field, card->fields.find(edit.field)->to_text(), edit.value.to_text()));
    }
    if (const Standout* standout = tuning.after.standout_of(card)) remarks.push_back(standout->verdict());
    if (remarks.empty() && tuning.before.cards.size() > most_rows) continue;
    Names row = concatenated(Names{label_of(*card)}, worth_cells(tuning.before.cards[place].worth.estimate()));
    if (has_edits) row = concatenated(row, worth_cells(tuning.after.cards[place].worth.estimate()));
    rows.push_back(concatenated(row, Names{join(remarks, ", ")}));
  }
  if (rows.size() > 1) print_table(rows);
}

void print_edits(const FieldEdits& edits) {
  print_line("\nedits:");
  for (const FieldEdits& own : grouped_by(edits, [](const FieldEdit& edit) { return edit.card; })) {
    const Names fields = mapped(own, [](const FieldEdit& edit) { return yaml_key(edit.field) + ": " + edit.yaml(); });
    print_line(
        printable(fmt::format("{}: {{{}}}", yaml_key(own.front().card->id), join(fields, ", "))).insert(0, "  "));
  }
}

void run_tune(const Arguments& arguments, Files& files) {
  // With these, the edits would be found for other cards than the deck file gives.
  for (const char* flag : {"--seed", "--param", "--fresh"}) arguments.forbid_together("--write", flag);
  const Project project(read_deck_options(arguments, files), files);
  report(project.notes());
  const Tuning tuning = tune(project, read_playtest_options(arguments), progress_bar());
  const bool writes = arguments.has("--write");
  // The edits are printed first, so that they are not lost if the file cannot be written.
  if (arguments.has("--json")) {
    print_text(json_document(tuning.to_value(), 2));
  } else {
    print_line(fmt::format("{}: worth over {}{}\n", printable(project.deck().name), counted(tuning.games, "game"),
                           tuning.edits.empty() ? "" : " that the search did not use"));
    print_worths(tuning);
    print_unmeasured(tuning.after);
    print_line("\n" + tuning.summary());
    if (const auto& [before, after] = tuning.ratings; !before.checks.empty() && !tuning.edits.empty()) {
      print_line(fmt::format("Rating: {} before, and {} after.", star_row(before), star_row(after)));
    }
    if (!tuning.edits.empty()) print_edits(tuning.edits);
  }
  if (tuning.edits.empty()) return;
  if (writes) {
    Output output;
    with_edits(project, tuning.edits).write(output);
  }
  if (arguments.has("--json")) return;
  const std::string file = printable(path_text(project.deck().path()));
  print_line(writes ? "\nWrote these into " + file : "\nPut these into " + file + ", or run again with --write.");
}

}  // namespace

Command tune_command() {
  return {"tune",
          "Find few, small edits that even out the cards' worth",
          {"deckle tune skirmish", "deckle tune my-game --games 20000 --write"},
          deck_options() + playtest_options() +
              Options{{"--write", "", "Puts the edits into the deck file"}, {"--json", "", "Prints JSON"}},
          run_tune};
}

}  // namespace deckle
