#include "input/expr/translator.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/names.hpp"
#include "core/unicode.hpp"
#include "core/wording.hpp"
#include "input/expr/references.hpp"

namespace deckle {
namespace {

using Piece = Expr::Piece;

/// Whether it has a letter outside its references, icons and the names of styles.
bool has_words(std::string_view text) {
  for (std::size_t position = 0; position < text.size();) {
    const std::size_t start = position;
    const char32_t c = next_code_point(text, position).value_or(0);
    const std::size_t name_end = text.find_first_of(":{}", position);
    if (c == '$')
      position = text.substr(position).starts_with('{') ? closing_brace(text, position) : end_of_name(text, position);
    if (c == '{' && name_end != std::string_view::npos && ends_in_a_name(text.substr(start, name_end - start)))
      position = name_end;
    if (c == '\\') ++position;
    if (is_name_character(c) && c != '_' && (c < '0' || c > '9')) return true;
  }
  return false;
}

bool is_same_reference(const Piece& a, const Piece& b) {
  return a.kind != Piece::Kind::literal && trim(a.text) == trim(b.text);
}

}  // namespace

const Phrasebook::Entry* Phrasebook::find(std::string_view source) const {
  const auto found = entries.find(std::string(trim(source)));
  return found == entries.end() ? nullptr : &found->second;
}

void Phrasebook::add_columns(const Map& fields, const std::string& suffix) {
  const auto add = [&](const Value& source, const Value& text) {
    if (source.text() && text.truthy()) entries.try_emplace(std::string(trim(*source.text())), Entry{text.to_text()});
  };
  for (const auto& [name, value] : fields) {
    if (value.map()) add_columns(*value.map(), suffix);
    for (const Value& item : value.list() ? *value.list() : List()) {
      if (item.map()) add_columns(*item.map(), suffix);
    }
    const Value* source = name.ends_with(suffix) ? fields.find(name.substr(0, name.size() - suffix.size())) : nullptr;
    if (!source) continue;
    const bool are_lists = source->list() && value.list() && source->list()->size() == value.list()->size();
    for (std::size_t i = 0; are_lists && i < value.list()->size(); ++i) add((*source->list())[i], (*value.list())[i]);
    add(*source, value);
  }
}

void Translator::note(const std::string& result, const std::string& written, const std::vector<Piece>& pieces,
                      const List& values) {
  if (result.empty()) return;
  Phrase phrase{written, {}};
  auto value = values.begin();
  for (const Piece& piece : pieces) {
    const Value filled = piece.kind == Piece::Kind::literal ? Value() : *value++;
    phrase.fillings.push_back({piece, filled, phrase_of(filled)});
  }
  phrases_[result] = std::make_shared<const Phrase>(std::move(phrase));
}

const Phrasebook::Entry* Translator::find(std::string_view source) const {
  const Phrasebook::Entry* own = own_.find(source);
  return own ? own : book_.find(source);
}

Translator::PhrasePtr Translator::phrase_of(const Value& value) const {
  return value.text() ? value_at(phrases_, *value.text()).value_or(nullptr) : nullptr;
}

const Phrasebook::Entry* Translator::look_up(const std::string& source, const Location& where) {
  const Phrasebook::Entry* entry = find(source);
  if (entry || has_words(source)) {
    uses_.push_back({std::string(trim(source)), where, entry ? "" : quote(trim(source)) + " has no translation"});
  }
  return entry;
}

std::string Translator::translate(const Value& value, const Location& where, const Scope& scope) {
  return translate(value, phrase_of(value), where, scope);
}

std::string Translator::translate_plain(const std::string& source, const Location& where) {
  ++count_;
  return translated_.contains(source) ? source : *translated_.insert(replaced(source, where)).first;
}

/// Keeps the white space around it.
std::string Translator::replaced(const std::string& source, const Location& where) {
  const Phrasebook::Entry* entry = look_up(source, where);
  if (!entry) return source;
  const std::string_view words = trim(source);
  const std::size_t start = source.find(words);
  return source.substr(0, start) + entry->text + source.substr(start + words.size());
}

std::string Translator::translate(const Value& value, const PhrasePtr& phrase, const Location& where,
                                  const Scope& scope) {
  if (value.list()) {
    return join(mapped(*value.list(), [&](const Value& item) { return translate(item, where, scope); }), ", ");
  }
  if (!value.text() || translated_.contains(*value.text())) return value.to_text();
  const std::string& source = *value.text();
  // One outcome may have a translation of its own, as a singular may need.
  if (!phrase || find(source)) return replaced(source, where);
  if (const Phrasebook::Entry* entry = look_up(phrase->written, where)) return fill_in(*phrase, *entry, where, scope);
  std::string text;
  for (const Filling& filling : phrase->fillings) add(filling, where, scope, text);
  return text;
}

void Translator::add(const Filling& filling, const Location& where, const Scope& scope, std::string& text) {
  text += filling.piece.kind == Piece::Kind::literal ? filling.piece.text
          : ends_in_a_name(text)                     ? filling.value.to_text()
                                                     : translate(filling.value, filling.phrase, where, scope);
}

std::string Translator::fill_in(const Phrase& phrase, const Phrasebook::Entry& entry, const Location& where,
                                const Scope& scope) {
  const std::size_t use = uses_.size() - 1;
  std::string text;
  try {
    const std::vector<Piece> pieces = Expr::scan({Node::Kind::scalar, entry.where, entry.text, false});
    bool has_own_references = false;
    for (const Piece& piece : pieces) {
      const Filling* same =
          find_by(phrase.fillings, true, [&](auto& each) { return is_same_reference(each.piece, piece); });
      if (piece.kind == Piece::Kind::literal) {
        text += piece.text;
      } else if (same) {
        add(*same, where, scope, text);
      } else {
        has_own_references = true;
        const Value value = Expr::evaluate_piece(piece, scope);
        const std::string own = Setting(value.list() ? Value(value.to_text()) : value, entry.where, piece.text).text();
        // What the translator's own Lua gives may be in the new language already.
        text += find(own) && !ends_in_a_name(text) ? translate(value, where, scope) : own;
      }
    }
    for (const Filling& filling : phrase.fillings) {
      const auto is_it = [&](const Piece& piece) { return is_same_reference(piece, filling.piece); };
      if (filling.piece.kind == Piece::Kind::literal || has_own_references || std::ranges::any_of(pieces, is_it))
        continue;
      uses_[use].complaint =
          fmt::format("the translation of {} leaves out {}", quote(phrase.written), quote(filling.piece.text));
    }
  } catch (const Error& error) {
    Diagnostic problem = error.diagnostics().front();
    problem.message = fmt::format("in the translation of {}{}: {}", quote(phrase.written),
                                  entry.row.empty() ? "" : " (" + entry.row + ")", problem.message);
    problem.where = entry.where.source ? entry.where : where;
    throw Error({problem});
  }
  return text;
}

bool ends_in_a_name(std::string_view markup) {
  const std::size_t last = markup.find_last_of("{}: \n");
  return last != std::string_view::npos && markup[last] == '{' && (last == 0 || markup[last - 1] != '\\');
}

}  // namespace deckle
