#include "project/translation.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/wording.hpp"
#include "input/encoding.hpp"
#include "input/tables/table.hpp"

namespace deckle {
namespace {

std::string column_suffix(std::string tag) {
  std::ranges::replace(tag, '-', '_');
  return "_" + lower(tag);
}

const Setting* declared(const Deck& deck, const std::string& tag) {
  return find_by(deck.languages, lower(tag), [](const Setting& each) { return lower(each.key()); });
}

std::string cell_text(const Value& cell) { return std::string(trim(cell.to_text())); }

void read_file(const Setting& file, const Deck& deck, Files& files, Translation& translation, Diagnostics& notes) {
  Tables tables(files, deck.icon_names());
  const Location where = Location::of_file(file.path());
  // No key names the encoding of a translation, and its cells are taken as text.
  Warnings allowed = deck.allowed;
  for (const Warning name : {Warning::encoding, Warning::thousands}) allowed.add(name);
  const Table table = tables.read({.path = {file.path(), file.where()}, .allowed = allowed});
  notes.add_unless(deck.allowed, encoding_doubt(table.source));
  for (const Record& record : table.records) {
    const Value* source = record.fields.find("source");
    const Value* text = record.fields.find("text");
    if (!source || !text) {
      throw Error(where, fmt::format("this translation has no column {}", source ? "'text'" : "'source'"),
                  "'deckle strings' writes a file with the right columns");
    }
    if (cell_text(*text).empty()) continue;
    const auto [entry, is_new] = translation.book.entries.try_emplace(
        cell_text(*source), Phrasebook::Entry{cell_text(*text), where, record.label});
    if (is_new) translation.sources.push_back(entry->first);
    if (entry->second.text == cell_text(*text)) continue;
    throw Error(where,
                fmt::format("{} and {} translate {} differently", entry->second.row, record.label, quote(entry->first)),
                "remove one; where a word differs from card to card, give the cards a column such as name" +
                    column_suffix(translation.tag));
  }
  notes.add_all(tables.notes());
}

}  // namespace

std::optional<Translator> Translation::translator(const Map& fields) const {
  static const Phrasebook nothing;
  if (tag.empty()) return std::nullopt;
  Phrasebook own;
  if (!only_lists) own.add_columns(fields, column_suffix(tag));
  return Translator(only_lists ? nothing : book, std::move(own));
}

void Translation::account_for(Translator& translator, Names& texts, Diagnostics& problems) const {
  for (auto& [source, where, complaint] : translator.uses()) {
    if (only_lists) {
      texts.push_back(std::move(source));
    } else if (!complaint.empty()) {
      problems.add({where,
                    complaint,
                    "'deckle strings' lists the texts for a translator; one that stays the same is its own translation",
                    Severity::warning,
                    "untranslated " + source,
                    {},
                    Warning::untranslated});
    }
  }
}

std::string Translation::of(const std::string& source) const {
  const Phrasebook::Entry* entry = book.find(source);
  return entry ? entry->text : source;
}

void Translation::apply_to(Styles& styles) const {
  if (tag.empty() || only_lists) return;
  styles.language = tag;
  auto& matches = styles.vocabulary.matches;
  for (const auto& [words, style] : std::vector(matches)) {
    if (of(words) != words) matches.emplace_back(of(words), style);
  }
}

std::string chosen_language(const Deck& deck, const LanguageChoice& choice) {
  if (!choice.tag) return "";
  const std::string tag = language_tag(*choice.tag);
  if (lower(tag) == lower(deck.language)) return "";
  if (const Setting* known = declared(deck, tag)) return known->key();
  if (choice.only_lists) return tag;
  Names tags{deck.language};
  for (const Setting& other : deck.languages) tags.push_back(other.key());
  throw Error(deck.file, fmt::format("the deck has no language {}, only {}", quote(tag), enumerate(tags, "and")),
              fmt::format("add 'languages: {{{0}: {0}.csv}}' to it; 'deckle strings' writes that file", tag));
}

Translation read_translation(const Deck& deck, const std::vector<Card>& cards, const LanguageChoice& choice,
                             Files& files, Diagnostics& notes) {
  Translation translation{chosen_language(deck, choice), {}, {}, choice.only_lists};
  if (translation.tag.empty()) return translation;
  if (const Setting* file = declared(deck, translation.tag); file && file->value().truthy()) {
    translation.file = file->path();
    const bool is_to_come = choice.only_lists && files.note(file->path()).size == 0;
    if (!is_to_come) read_file(*file, deck, files, translation, notes);
  }
  const std::string suffix = column_suffix(translation.tag);
  translation.book.add_columns(deck.globals, suffix);
  for (const Card& card : cards) translation.book.add_columns(card.fields, suffix);
  return translation;
}

}  // namespace deckle
