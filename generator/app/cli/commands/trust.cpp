#include "platform/trust.hpp"

#include <fmt/format.h>

#include "app/cli/command.hpp"
#include "core/wording.hpp"
#include "project/deck_files.hpp"

namespace deckle {
namespace {

void print_paths(const std::string& heading, const Paths& paths) {
  print_line(printable(heading));
  for (const auto& path : paths) print_line("  " + printable(path_text(path)));
}

void revoke(const std::filesystem::path& deck) {
  const Paths places = trusted_places(deck);
  if (places.empty()) {
    print_line(printable(path_text(deck)) + " was not trusted with anything outside its folder");
    return;
  }
  revoke_trust(deck);
  print_paths(path_text(deck) + " may no longer read:", places);
}

void trust(const Arguments& arguments, Files& files) {
  const DeckOptions options = read_deck_options(arguments, files);
  if (arguments.has("--revoke")) {
    revoke(options.deck);
    return;
  }
  const auto [outside, folders, problems] = trust_deck(options, files);
  const std::string deck = path_text(options.deck);
  const std::string root = path_text(root_of(options.deck));
  if (!files.is_file(options.deck)) problems.throw_if_errors();
  if (outside.empty()) {
    print_line(printable(fmt::format("{} reads nothing outside {}, so it needs no trust", deck, root)));
  } else {
    print_paths(fmt::format("{} reads {} outside {}:", deck, counted(outside.size(), "file"), root), outside);
    print_paths("From now on it may read the files in:", folders);
    print_line("To end that, run this command again with --revoke");
  }
  if (problems.has_errors()) print_line("The deck has errors, which may hide more files; 'deckle check' lists them");
}

}  // namespace

Command trust_command() {
  return {"trust",
          "Let a deck read the files that it names outside its own folder",
          {"deckle trust my-game.yaml", "deckle trust my-game.yaml --revoke"},
          deck_options() + Options{{"--revoke", "", "Keeps the deck to its own folder again"}},
          trust};
}

}  // namespace deckle
