#pragma once

#include "app/common/arguments.hpp"
#include "project/output/export.hpp"
#include "project/rating/draw_odds.hpp"

/// The options that commands and the page share, and the typed requests that both make of them.
namespace deckle {

/// `--max-dpi`, for the key `max_dpi`.
std::string flag_for(std::string_view key);

/// DECK, and the flags of every command that reads one.
Options deck_options();
/// Likewise, for a command that lays out cards.
Options drawing_options();
/// The flags for the named keys of `print:`; with no names, for all.
Options print_options(const Names& keys = {});
Options box_print_options();
Options playtest_options();

PrintOptions read_print_options(const Arguments& arguments);
/// All but which deck it is.
DeckOptions read_deck_flags(const Arguments& arguments);
/// Those, and the deck. `files` is told to allow each file that they name.
DeckOptions read_deck_options(const Arguments& arguments, Files& files);
PlaytestOptions read_playtest_options(const Arguments& arguments);
/// Throws for a flag that the target does not take.
ExportOptions read_export_options(const Arguments& arguments);
/// Each `--where` or `--among`: as in a deck file, or bare, which a shell leaves alone.
std::vector<Setting> read_tests(const Arguments& arguments, const std::string& flag);
/// The cards that --only leaves.
CardRefs chosen_cards(const Project& project, const Arguments& arguments);

}  // namespace deckle
