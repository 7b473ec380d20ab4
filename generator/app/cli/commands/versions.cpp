#include "app/cli/command.hpp"
#include "app/cli/lock_file.hpp"
#include "core/json.hpp"
#include "core/limits.hpp"
#include "core/wording.hpp"

namespace deckle {
namespace {

void list_versions(const Arguments& arguments, Files& files) {
  arguments.forbid_together("--restore", "--json");
  const DeckOptions options = read_deck_options(arguments, files);
  confined(files, options).read(options.deck, "the deck", limits::yaml_bytes, {});
  if (const auto wanted = arguments.get("--restore")) {
    write_lock(options.deck, [&](Output& output) { return restored_lock(options.deck, *wanted, files, output); });
    return;
  }
  const Versions versions(files, options.deck);
  if (arguments.has("--json")) {
    print_text(json_document(Value(Map{{"versions", Value(mapped<Value>(versions.all(), &Version::facts))}}), 2));
    return;
  }
  std::vector<Names> rows{{"number", "version", "date", "cards", "note"}};
  for (const Version& each : versions.all())
    rows.push_back({std::to_string(each.number), each.name, each.date, with_commas(each.cards), each.note});
  rows.size() > 1 ? print_table(rows) : print_line("There are no versions yet; each 'deckle lock' keeps one");
}

}  // namespace

Command versions_command() {
  return {"versions",
          "List the locks that are kept, or make one the lock again",
          {"deckle versions my-game.yaml", "deckle versions my-game.yaml --restore 0.2"},
          {deck_options().front(),
           {"--json", "", "Prints JSON"},
           {"--restore", "V", "Makes that version or number the lock again"}},
          list_versions};
}

}  // namespace deckle
