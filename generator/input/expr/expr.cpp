#include "input/expr/expr.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/limits.hpp"
#include "core/strings.hpp"
#include "core/suggest.hpp"
#include "core/wording.hpp"
#include "input/expr/clauses.hpp"
#include "input/expr/condition.hpp"
#include "input/expr/lua.hpp"
#include "input/expr/reading_scope.hpp"
#include "input/expr/references.hpp"
#include "input/expr/translator.hpp"

namespace deckle {
namespace {

/// Where the byte at `offset` of a scalar's text is. In quoted or folded text, the scalar's start has to do.
Location location_in(const Node& node, std::size_t offset) {
  constexpr std::size_t one_line = 160;
  Location where = node.where;
  if (node.plain && node.text.size() <= one_line) where.column += static_cast<int>(offset);
  return where;
}

std::string hint_for_unknown(const std::string& name, Names known) {
  std::erase(known, reserved_name);
  if (nearest(name, known)) return suggest(name, known);
  return fmt::format("it is no field, param or table here; for a field that only some cards have, write ${{card.{}}}",
                     name);
}

}  // namespace

Expr::Expr(const Node& node, std::string key) : where_(node.where), key_(std::move(key)) {
  if (node.kind == Node::Kind::scalar) {
    may_be_range_ = node.plain && node.text.find("..") != nowhere;
    if (node.text.find('$') == nowhere) {
      form_ = node.to_value();
    } else if (auto pieces = scan(node); pieces.size() == 1 && pieces.front().kind == Piece::Kind::literal) {
      form_ = Value(pieces.front().text);
    } else {
      may_be_range_ = node.plain && std::any_of(pieces.begin(), pieces.end(), [](const Piece& piece) {
                        return piece.kind == Piece::Kind::literal && piece.text.find("..") != nowhere;
                      });
      Names terms = key_ == "when" || key_ == "where" ? bare_terms(pieces.front().text) : Names();
      form_ = Text{std::move(pieces), node.text, std::move(terms)};
    }
    return;
  }
  std::vector<Expr> parts;
  std::size_t weight = 0;
  bool constant = true;
  const auto add = [&](const Node& part, const std::string& name) {
    const auto* value = std::get_if<Value>(&parts.emplace_back(part, name).form_);
    constant = constant && value;
    check_size(weight += value ? value->weight() : 1, 0);
  };
  for (const NodePtr& item : node.items) add(*item, key_);
  for (const Node::Entry& entry : node.entries) add(*entry.value, entry.key);
  form_ = Collection{std::move(parts), node.kind == Node::Kind::map};
  if (constant) form_ = evaluate_collection(nullptr);
}

std::vector<Expr::Piece> Expr::scan(const Node& node) {
  std::string_view text = node.text;
  // The line end that YAML leaves after a | or > block must not turn a lone reference into text.
  if (text.ends_with('\n') && only_references(text.substr(0, text.size() - 1))) text.remove_suffix(1);
  std::vector<Piece> pieces;
  const auto add_literal = [&](char c) {
    if (pieces.empty() || pieces.back().kind != Piece::Kind::literal) pieces.push_back({Piece::Kind::literal, "", {}});
    pieces.back().text += c;
  };
  for (std::size_t i = 0; i < text.size();) {
    const std::string_view rest = text.substr(i);
    if (rest.starts_with("${")) {
      const std::size_t close = closing_brace(text, i + 1);
      if (close == nowhere) {
        throw Error(location_in(node, i), "this ${ is never closed",
                    "add the }; if it is there, put the whole value in quotes, because YAML stops at ' #' and, inside "
                    "[] or {}, at a comma");
      }
      if (trim(text.substr(i + 2, close - i - 2)).empty()) {
        throw Error(location_in(node, i), "this ${} is empty", "write an expression in it, or $$ for a dollar sign");
      }
      pieces.push_back({Piece::Kind::lua, std::string(text.substr(i + 2, close - i - 2)), location_in(node, i)});
      i = close + 1;
    } else if (const std::size_t end = rest.front() == '$' ? end_of_name(text, i + 1) : i; end > i + 1) {
      pieces.push_back({Piece::Kind::name, std::string(text.substr(i + 1, end - i - 1)), location_in(node, i)});
      i = end;
    } else {
      add_literal(rest.front());
      i += rest.starts_with("$$") ? 2U : 1U;
    }
  }
  return pieces;
}

Value Expr::evaluate(const Scope& scope) const {
  if (const auto* value = std::get_if<Value>(&form_)) return *value;
  if (const auto* text = std::get_if<Text>(&form_)) return evaluate_text(*text, scope);
  return evaluate_collection(&scope);
}

bool Expr::holds(const Scope& scope) const {
  const Setting result = read(scope);
  const auto* text = std::get_if<Text>(&form_);
  if (text) refuse_no(result.value(), text->pieces.front().text, where_);
  if (result.value().flag() || (text && text->pieces.size() == 1)) return result.value().truthy();
  throw result.mismatch("true or false", "write a comparison, all of it inside ${...}");
}

bool Expr::passes(const Scope& scope, std::optional<Diagnostic>& doubt) const {
  const Value result = evaluate(scope);
  const auto* text = std::get_if<Text>(&form_);
  if (!text || (result.flag() && text->pieces.front().kind == Piece::Kind::name)) return result.truthy();
  doubt = vet_terms(text->terms, scope, where_);
  refuse_no(result, text->pieces.front().text, where_);
  return result.truthy();
}

Names Expr::words() const {
  Names words;
  if (const auto* text = std::get_if<Text>(&form_)) {
    for (const Piece& piece : text->pieces) {
      if (piece.kind != Piece::Kind::literal) words = concatenated(std::move(words), words_in(piece.text));
    }
  } else if (const auto* collection = std::get_if<Collection>(&form_)) {
    for (const Expr& part : collection->parts) words = concatenated(std::move(words), part.words());
  }
  return words;
}

std::optional<std::string> Expr::lua_code() const {
  const auto* text = std::get_if<Text>(&form_);
  if (!text || text->pieces.size() != 1 || text->pieces.front().kind != Piece::Kind::lua) return std::nullopt;
  return text->pieces.front().text;
}

std::optional<Setting> Expr::constant() const {
  const auto* value = std::get_if<Value>(&form_);
  return value ? std::optional(Setting(*value, where_, key_)) : std::nullopt;
}

Names Expr::members_of(std::string_view table) const {
  Names members;
  const auto* text = std::get_if<Text>(&form_);
  if (!text) return members;
  for (const Piece& piece : text->pieces) {
    const std::string_view code = piece.kind == Piece::Kind::lua ? piece.text : std::string_view();
    for (std::size_t start = 0, end = 0; start < code.size(); start = end + 1) {
      end = end_of_name(code, start);
      if (code.substr(start, end - start) != table || !code.substr(end).starts_with('.')) continue;
      members.emplace_back(code.substr(end + 1, end_of_name(code, end + 1) - end - 1));
    }
  }
  return members;
}

Value Expr::evaluate_piece(const Piece& piece, const Scope& scope) {
  if (piece.kind == Piece::Kind::lua) {
    Translator* translator = scope.translator();
    const std::size_t translations = translator ? translator->count() : 0;
    Value value = scope.lua().evaluate(piece.text, piece.where, scope);
    if (translator && translator->count() > translations && value.text()) translator->note_translated(*value.text());
    return value;
  }
  if (auto value = scope.find(piece.text)) {
    if (piece.text == reserved_name) ReadingScope::note_whole(*value);
    return std::move(*value);
  }
  if (scope.lua().script_defines(piece.text)) return scope.lua().evaluate(piece.text, piece.where, scope);
  throw UnknownName(piece.text, piece.where, scope.names());
}

Value Expr::evaluate_text(const Text& text, const Scope& scope) const {
  if (text.pieces.size() == 1) return evaluate_piece(text.pieces.front(), scope);
  std::string result;
  List values;
  for (const Piece& piece : text.pieces) {
    if (piece.kind == Piece::Kind::literal) {
      result += piece.text;
      continue;
    }
    const Value value = evaluate_piece(piece, scope);
    if (value.map()) {
      throw Error(piece.where, quote(piece.text) + " is a map, which cannot be part of text",
                  "name one entry, as in ${table.entry}");
    }
    if (value.is_nil() && piece.kind == Piece::Kind::lua) {
      throw Error(piece.where, quote(piece.text) + " is nil, which cannot be part of text",
                  "give it a fallback: ${... or \"\"}");
    }
    result += value.to_text();
    check_size(result.size() / limits::bytes_per_value, 0);
    if (scope.translator()) values.push_back(value);
  }
  if (scope.translator()) scope.translator()->note(result, text.written, text.pieces, values);
  return Value(std::move(result));
}

Value Expr::evaluate_collection(const Scope* scope) const {
  std::size_t weight = 0;
  const auto value_of = [&](const Expr& part) {
    Value value = scope ? part.evaluate(*scope) : std::get<Value>(part.form_);
    check_size(weight += value.weight(), value.depth() + 1);
    return value;
  };
  const auto& [parts, is_map] = std::get<Collection>(form_);
  if (is_map) {
    Map map;
    for (const Expr& entry : parts) map.set(entry.key_, value_of(entry));
    return Value(std::move(map));
  }
  List list;
  for (const Expr& item : parts) {
    Value value = value_of(item);
    if (const auto range =
            item.may_be_range_ && value.text() ? expand_range(*value.text(), item.where_) : std::nullopt) {
      check_size(weight += range->size(), 0);
      list.insert(list.end(), range->begin(), range->end());
    } else {
      list.push_back(std::move(value));
    }
  }
  return Value(std::move(list));
}

void Expr::check_size(std::size_t weight, std::size_t depth) const {
  if (weight > limits::values) {
    throw Error(where_, over_limit(quote(key_) + " is", limits::values, "values"), "every range counts in full");
  }
  if (depth > limits::depth) {
    throw Error(where_, fmt::format("{} is nested deeper than the limit of {} levels", quote(key_), limits::depth),
                "flatten it");
  }
}

std::vector<Expr> read_definitions(const Node& node, std::string_view what) {
  std::vector<Expr> definitions;
  std::size_t weight = 0;
  for (const Node::Entry& entry : node.as_map(what)) {
    check_not_reserved(entry.key, entry.key_location);
    if (const auto constant = definitions.emplace_back(*entry.value, entry.key).constant()) {
      weight += constant->value().weight();
    }
    if (weight > limits::values) {
      throw Error(entry.key_location, over_limit(fmt::format("{} is", what), limits::values, "values"),
                  "every range counts in full");
    }
  }
  return definitions;
}

void check_not_reserved(const std::string& name, const Location& where) {
  if (name == reserved_name) {
    throw Error(where, fmt::format("the name {} is reserved", quote(name)), "choose another name");
  }
}

UnknownName::UnknownName(std::string name, const Location& where, Names known)
    : Error(where, "unknown name " + quote(name), hint_for_unknown(name, std::move(known))), name_(std::move(name)) {}

}  // namespace deckle
