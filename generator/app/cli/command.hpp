#pragma once

#include <functional>

#include "app/common/console.hpp"
#include "app/common/requests.hpp"
#include "project/deck_files.hpp"

namespace deckle {

struct Command {
  std::string name;
  std::string summary;
  Names examples;
  Options options;
  /// Throws an Error if it fails.
  void (*run)(const Arguments&, Files&);
};

Option only_option();
Option strict_option();
Option watch_option();
Option since_option();
Option note_option();

/// Runs `job` once; or, with --watch, again whenever a file that it read is saved, until the user interrupts.
void run_or_watch(const Arguments& arguments, void (*job)(const Arguments&, Files&));

/// Whether there is --changed, or --since, which implies it.
inline bool wants_changes(const Arguments& arguments) { return arguments.has("--changed") || arguments.has("--since"); }

/// Runs stage 1 for a command that goes on to lay out cards.
Project open_to_draw(const Arguments& arguments, Files& files, bool as_printed = false);

/// `name` in out/, which must not be a link.
Target default_output(const std::string& name, const Files& files);
/// The file that -o names, or else `name` in the folder that it names, or in out/.
Target output_file(const Arguments& arguments, const std::string& name, const Files& files);

/// In the order that --help lists them.
std::vector<Command> all_commands();

Command build_command();
Command preview_command();
Command cards_command();
Command check_command();
Command stats_command();
Command serve_command();
Command studio_command();
Command lock_command();
Command diff_command();
Command versions_command();
Command odds_command();
Command simulate_command();
Command search_command();
Command tune_command();
Command export_command();
Command box_command();
Command release_command();
Command strings_command();
Command trust_command();
Command calibrate_command();
Command new_command();
Command pull_command();
Command schema_command();

}  // namespace deckle
