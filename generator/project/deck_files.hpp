#pragma once

#include "platform/output.hpp"
#include "project/project.hpp"

/// Which files a deck may read, and which it does.
namespace deckle {

/// Keeps `files` to what the deck may read: its root, what it is trusted with, and Deckle's own files.
Files& confined(Files& files, const DeckOptions& options);

/// Has `files` ask for all that the deck reads: with every set, in both inks and each language, and for its
/// rules and its box. Gives the problems on the way; behind an error there may be more files.
Diagnostics read_everything(const Project& project, Files& files);

/// What an Output must leave alone. It must not outlive the project.
ListInputs inputs_of(const Project& project);

/// The folders outside its root that a deck was trusted with, and the files there that it reads.
struct Trusted {
  Paths files;
  Paths folders;
  Diagnostics problems;
};

/// Finds out what the deck reads outside its root, and adds those folders to the ones that it is trusted with.
Trusted trust_deck(const DeckOptions& options, Files& files);

}  // namespace deckle
