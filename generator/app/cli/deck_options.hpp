#pragma once

#include "app/cli/command.hpp"
#include "project/deck_files.hpp"

/// The options that commands share.
namespace deckle {

/// DECK, and the flags of every command that reads one.
Options deck_options();
/// Likewise, for a command that lays out cards.
Options drawing_options();
/// The flags for the named keys of `print:`; with no names, for all.
Options print_options(const Names& keys = {});
Option only_option();
Option strict_option();

PrintOptions read_print_options(const Arguments& arguments);
/// All but which deck it is.
DeckOptions read_deck_flags(const Arguments& arguments);
/// Those, and the deck. `files` is told to allow each file that they name.
DeckOptions read_deck_options(const Arguments& arguments, Files& files);
/// Runs stage 1 for a command that goes on to lay out cards.
Project open_to_draw(const Arguments& arguments, Files& files, bool as_printed = false);
/// The cards that --only leaves.
CardRefs chosen_cards(const Project& project, const Arguments& arguments);

/// `name` in out/, which must not be a link.
Target default_output(const std::string& name, const Files& files);
/// The file that -o names, or else `name` in the folder that it names, or in out/.
Target output_file(const Arguments& arguments, const std::string& name, const Files& files);

}  // namespace deckle
