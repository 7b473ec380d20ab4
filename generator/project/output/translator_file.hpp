#pragma once

#include "core/source.hpp"
#include "core/strings.hpp"

namespace deckle {

/// A text of the deck, and its translation if it has one.
struct Phrase {
  std::string source;
  std::string text;
};

/// A CSV file with a row for each phrase, in their order. It is made from the translator's `earlier` file, if that is
/// not null: its header and rows stay as they were typed, and those of no phrase come last. A file that has no columns
/// `source` and `text` is an Error.
std::string translator_csv(const std::vector<Phrase>& phrases, const SourcePtr& earlier);

}  // namespace deckle
