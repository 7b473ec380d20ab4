#pragma once

#include <memory>
#include <unordered_map>
#include <unordered_set>

#include "input/expr/expr.hpp"

namespace deckle {

/// What a deck's texts are in another language.
struct Phrasebook {
  struct Entry {
    std::string text;
    /// The file, and the row, that it is from.
    Location where{};
    std::string row{};
  };

  /// Both ends of a text may have any white space.
  [[nodiscard]] const Entry* find(std::string_view source) const;
  /// Adds `name_de` as the translation of `name`, for the suffix `_de`, at any depth. An entry that is there stays.
  void add_columns(const Map& fields, const std::string& suffix);

  std::unordered_map<std::string, Entry> entries;
};

/// Translates the texts of one face. Expressions give the deck's own words, so that conditions and paths see those.
/// They tell it what they put together, so that a text is known by how it was written, however it was handed on.
class Translator {
 public:
  /// A text that was asked for, and holds words.
  struct Use {
    std::string source;
    Location where;
    /// If its translation is missing, or lacks something: what to tell the designer.
    std::string complaint;
  };

  /// `own` has the card's own columns, which come first.
  Translator(const Phrasebook& book, Phrasebook own) : book_(book), own_(std::move(own)) {}

  /// `written` came to `result`, with these values for its references.
  void note(const std::string& result, const std::string& written, const std::vector<Expr::Piece>& pieces,
            const List& values);
  /// Lua made this with `tr`, so it needs no more translating.
  void note_translated(const std::string& text) { translated_.insert(text); }
  /// How often `tr` has been called.
  [[nodiscard]] std::size_t count() const { return count_; }

  /// A list is translated item by item. A translation's own references are evaluated in `scope`.
  std::string translate(const Value& value, const Location& where, const Scope& scope);
  /// For `tr`: a text as it stands.
  std::string translate_plain(const std::string& source, const Location& where);
  /// The entry for a text, of which no more is asked.
  const Phrasebook::Entry* look_up(const std::string& source, const Location& where);

  [[nodiscard]] std::vector<Use>& uses() { return uses_; }

 private:
  struct Phrase;
  using PhrasePtr = std::shared_ptr<const Phrase>;
  struct Filling {
    Expr::Piece piece;
    Value value;
    /// If the value was itself put together.
    PhrasePtr phrase;
  };
  struct Phrase {
    std::string written;
    std::vector<Filling> fillings;
  };

  [[nodiscard]] const Phrasebook::Entry* find(std::string_view source) const;
  [[nodiscard]] PhrasePtr phrase_of(const Value& value) const;
  std::string translate(const Value& value, const PhrasePtr& phrase, const Location& where, const Scope& scope);
  std::string replaced(const std::string& source, const Location& where);
  std::string fill_in(const Phrase& phrase, const Phrasebook::Entry& entry, const Location& where, const Scope& scope);
  void add(const Filling& filling, const Location& where, const Scope& scope, std::string& text);

  const Phrasebook& book_;
  Phrasebook own_;
  std::unordered_map<std::string, PhrasePtr> phrases_;
  std::unordered_set<std::string> translated_;
  std::vector<Use> uses_;
  std::size_t count_ = 0;
};

/// Whether the markup ends within the name of an icon or a style, which stays as it is in every language.
bool ends_in_a_name(std::string_view markup);

}  // namespace deckle
