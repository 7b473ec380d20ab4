#include <fmt/format.h>

#include "app/cli/command.hpp"
#include "app/common/locking.hpp"
#include "core/json.hpp"
#include "core/wording.hpp"
#include "project/reprint/change_sheet.hpp"
#include "project/reprint/translations.hpp"

namespace deckle {
namespace {

void print_changes(const Project& project, const Changes& changes) {
  if (changes.empty()) print_line(printable("Nothing has changed since " + compared_with(project)));
  std::vector<Names> rows;
  for (const Changes::Print& change : changes.print) rows.push_back({"  + " + change.id, change.reason});
  if (!rows.empty()) {
    print_line(
        fmt::format("Print {}, with 'deckle build --changed' and the same options:", counted(rows.size(), "card")));
  }
  print_table(rows);
  rows.clear();
  for (const Changes::Remove& gone : changes.remove)
    rows.push_back({"  - " + gone.card.id, gone.reason, gone.description()});
  if (!rows.empty()) print_line(fmt::format("Take {} out of the box:", counted(rows.size(), "card")));
  print_table(rows);
  for (const std::string& name : changes.documents)
    print_line(fmt::format("The {} must be printed again; 'deckle build --changed' writes {}", name,
                           name == "rules" ? "them" : "it"));
}

void print_as_json(const Changes& changes) {
  Map all{{"print", list_of(mapped(changes.print, &Changes::Print::id))},
          {"remove", list_of(mapped(changes.remove, [](const Changes::Remove& gone) { return gone.card.id; }))},
          {"documents", list_of(changes.documents)}};
  if (!changes.fonts.empty()) all.set("fonts", list_of(changes.fonts));
  print_text(json_document(Value(std::move(all)), 2));
}

/// Gives the words to go with it.
Names write_sheet(const ComparedDeck& compared, const Target& target) {
  const ChangeSheet sheet(compared);
  const Printout printout = sheet.printout();
  write_file(target, printout.pdf(), inputs_of(compared.laid_out().project()));
  Names lines{
      fmt::format("Wrote {}: the changes, on {}", path_text(target.path), counted(printout.sheets.size(), "page"))};
  if (const std::size_t missing = sheet.missing_pictures(); missing > 0)
    lines.push_back(
        fmt::format("The versions have no picture of {}, so words stand in", counted(missing, "printed face")));
  return lines;
}

void diff(const Arguments& arguments, Files& files) {
  const Project project = open_to_draw(arguments, files, true);
  std::optional<Target> target;
  if (arguments.has("--sheet") || arguments.has("--output"))
    target = output_file(arguments, project.name() + "-changes.pdf", files);
  const ComparedDeck compared(project, progress_bar());
  report(concatenated(project.notes(), translations_behind(project, mapped(project.deck().languages, &Setting::key))));
  const Names written = target ? write_sheet(compared, *target) : Names();
  const bool is_json = arguments.has("--json");
  is_json ? print_as_json(compared.changes()) : print_changes(project, compared.changes());
  for (const std::string& line : written) is_json ? print_aside(line) : print_line(line);
}

}  // namespace

Command diff_command() {
  return {"diff",
          "List the cards to print and to take out since the lock",
          {"deckle diff my-game.yaml", "deckle diff my-game.yaml --param patients=19 --json",
           "deckle diff my-game.yaml --since 0.1 --sheet"},
          drawing_options() +
              Options{since_option(),
                      {"--json", "", "Prints JSON"},
                      {"--sheet", "", "Also writes a PDF of each card before and after, to send to playtesters"},
                      {"--output", "FILE.pdf", "Where to write that; by default out/NAME-changes.pdf"}} +
              print_options({"paper"}),
          diff};
}

}  // namespace deckle
