#include "project/online/pull.hpp"

#include <fmt/format.h>

#include "app/cli/command.hpp"
#include "core/wording.hpp"
#include "input/yaml/parser.hpp"

namespace deckle {
namespace {

void pull(const Arguments& arguments, Files& files) {
  const DeckOptions options = read_deck_options(arguments, files);
  // Its data files may be missing or broken, so only the deck file itself is read.
  const NodePtr deck = read_yaml(confined(files, options), options.deck, "the deck", {});
  const std::vector<RemoteFile> remote = read_remote_files(*deck);
  if (remote.empty())
    throw Error(deck->where, "this deck has no online sheet", "name one, as in remote: {cards.xlsx: ADDRESS}");
  Revision revision(files, {});
  const Names lines = pull_sheets(remote, revision, files);
  std::vector<Card> before;
  Diagnostics().attempt([&] { before = Project(options, files).all_cards(); });
  Output output;
  revision.write(output);
  for (const std::string& line : lines) print_line(printable(line));

  const Project after(options, files);
  report(after.notes());
  const std::vector<Names> rows = data_changes(before, after.all_cards());
  print_line(rows.empty() ? "No card has changed" : fmt::format("{} changed:", counted(rows.size(), "card")));
  print_table(rows);
}

}  // namespace

Command pull_command() {
  return {"pull", "Fetch the deck's online sheets", {"deckle pull my-game.yaml"}, {deck_options().front()}, pull};
}

}  // namespace deckle
