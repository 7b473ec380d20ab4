#pragma once

#include "app/common/arguments.hpp"
#include "project/reprint/archive.hpp"
#include "project/reprint/changes.hpp"

/// What the commands and the page both do with a lock, and say about it.
namespace deckle {

/// A lock that is yet to be written. The versions that keep it, and the one that it replaces, are in the Output.
struct NewLock {
  std::string text;
  /// What it holds, and then anything about it that may surprise.
  Names report;
};

/// Of all the selected cards.
NewLock new_lock(const LaidOutDeck& laid_out, const RecordOptions& options, Output& output,
                 const Progress& progress = {});
/// One of the versions, as the lock again.
NewLock restored_lock(const std::filesystem::path& deck, const Setting& version, Files& files, Output& output);

/// "the lock", or such as "version 0.2".
std::string compared_with(const Project& project);

/// Empty unless some of the changes are ones that this layout would not print.
std::string unprinted_backs(const Project& project, const Changes& changes);

/// For the user to copy: the command, with those of the arguments that are among its options.
std::string command_line(const std::string& command, const Options& options, const Arguments& arguments);

}  // namespace deckle
