#include <fmt/format.h>

#include "app/cli/command.hpp"
#include "core/json.hpp"
#include "core/wording.hpp"
#include "project/reprint/changes.hpp"

namespace deckle {
namespace {

void print_changes(const Changes& changes) {
  if (changes.print.empty() && changes.remove.empty()) print_line("Nothing has changed since the lock");
  std::vector<Names> rows;
  for (const Changes::Print& change : changes.print) rows.push_back({"  + " + change.id, change.reason});
  if (!rows.empty()) {
    print_line(
        fmt::format("Print {}, with 'deckle build --changed' and the same options:", counted(rows.size(), "card")));
  }
  print_table(rows);
  rows.clear();
  for (const Changes::Remove& card : changes.remove)
    rows.push_back({"  - " + card.id, card.reason, card.description()});
  if (!rows.empty()) print_line(fmt::format("Take {} out of the box:", counted(rows.size(), "card")));
  print_table(rows);
}

void diff(const Arguments& arguments, Files& files) {
  const Changes changes = changes_since_lock(open_to_draw(arguments, files, true), progress_bar());
  if (!arguments.has("--json")) {
    print_changes(changes);
    return;
  }
  const Names print = mapped(changes.print, &Changes::Print::id);
  const Names remove = mapped(changes.remove, &Changes::Remove::id);
  print_text(json_document(Value(Map{{"print", list_of(print)}, {"remove", list_of(remove)}}), 2));
}

}  // namespace

Command diff_command() {
  return {"diff",
          "List the cards to print and to take out since the lock",
          {"deckle diff my-game.yaml", "deckle diff my-game.yaml --param patients=19 --json"},
          drawing_options() + Options{{"--json", "", "Prints JSON"}},
          diff};
}

}  // namespace deckle
