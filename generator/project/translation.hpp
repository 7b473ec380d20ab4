#pragma once

#include "deck/deck.hpp"
#include "input/expr/translator.hpp"
#include "layout/styles.hpp"
#include "platform/files.hpp"

namespace deckle {

/// Which language a run is in.
struct LanguageChoice {
  /// Nothing for the deck's own.
  std::optional<Setting> tag{};
  /// The run only finds out which texts there are. They stay as they are, and the language may be new.
  bool only_lists = false;
};

/// A deck's texts in one language.
struct Translation {
  /// As the deck spells it; empty for the deck's own language, which has no phrasebook.
  std::string tag{};
  Phrasebook book{};
  /// Those of the language's file, in its order.
  Names sources{};
  bool only_lists = false;
  /// Empty if the deck names none.
  std::filesystem::path file{};

  /// For one face of a card with these fields. Nothing in the deck's own language.
  [[nodiscard]] std::optional<Translator> translator(const Map& fields = {}) const;
  /// When a face is done: lists its texts if the run only lists, and else warns of those that were not translated.
  void account_for(Translator& translator, Names& texts, Diagnostics& problems) const;
  /// For words that may stay as they are without a warning.
  [[nodiscard]] std::string of(const std::string& source) const;
  /// Sets the language, and lets each `match` find its words' translation too.
  void apply_to(Styles& styles) const;
};

/// The tag as the deck spells it, or empty for the deck's own language. One that the deck lacks is an Error.
std::string chosen_language(const Deck& deck, const LanguageChoice& choice);

/// Reads the language's file, and the columns of cards and tables that are named for it.
Translation read_translation(const Deck& deck, const std::vector<Card>& cards, const LanguageChoice& choice,
                             Files& files, Diagnostics& notes);

}  // namespace deckle
