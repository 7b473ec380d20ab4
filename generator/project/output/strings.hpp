#pragma once

#include "platform/output.hpp"
#include "platform/parallel.hpp"
#include "project/project.hpp"

namespace deckle {

/// A CSV file for a translator: each text on the cards, the rules, a designed box and the sheets, beside any
/// translation that it has. Those of the language's file that are no longer used come last. With no sets chosen, it
/// covers them all.
std::string strings_csv(DeckOptions options, Files& files, const Progress& progress = {});

/// Writes that file. One that is there already keeps all that its translator put into it; `notes` is told how it was
/// decoded. It may be the language's own, but no other that the deck reads.
void write_strings(DeckOptions options, Files& files, const Target& target, Diagnostics& notes,
                   const Progress& progress = {});

}  // namespace deckle
