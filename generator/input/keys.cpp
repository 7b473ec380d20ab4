#include "input/keys.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

#include "core/suggest.hpp"
#include "core/wording.hpp"
#include "input/expr/references.hpp"

namespace deckle {
namespace {

void check_type(const Setting& setting, const Key& key) {
  constexpr double any = std::numeric_limits<double>::max();
  switch (key.type) {
    case Key::Type::text: static_cast<void>(setting.text()); break;
    case Key::Type::number:
      if (!setting.value().to_text().ends_with('%')) static_cast<void>(setting.number(-any, any));
      break;
    case Key::Type::integer: static_cast<void>(setting.number(-any, any)); break;
    case Key::Type::flag: static_cast<void>(setting.flag()); break;
    case Key::Type::length: static_cast<void>(setting.offset(1)); break;
    case Key::Type::color:
      // false and empty text stand for no colour.
      if (setting.value().is_nil() || setting.value().truthy()) static_cast<void>(setting.color());
      break;
    case Key::Type::file: static_cast<void>(setting.path()); break;
    case Key::Type::choice: static_cast<void>(setting.choice<std::size_t>(key.choices)); break;
    default: break;
  }
}

/// Text is true whatever it says, so `when: $cost > 2` or `where: no` would quietly hold for every card.
void check_condition(const Node& node, std::string_view name) {
  if (name != "when" && name != "where") return;
  const bool is_text = node.kind == Node::Kind::scalar;
  std::string_view text = node.text;
  if (text.ends_with('\n')) text.remove_suffix(1);
  if (is_text && (!node.to_value().text() || only_references(text))) return;
  throw Error(node.where,
              fmt::format("this {} is always true, because it is {}", quote(name),
                          is_text ? "text" : node.to_value().describe()),
              "put the whole test inside one ${...}, as in ${cost > 2}, or write true or false");
}

}  // namespace

const Key* KeyTable::find(std::string_view name) const { return find_by(keys, name, &Key::name); }

const Map& KeyTable::checked(const Setting& setting) const {
  for (const auto& [name, value] : setting.map()) {
    if (!find(name))
      throw Error(setting.where(), fmt::format("unknown key {} in {}", quote(name), what), suggest(name, names()));
  }
  return setting.map();
}

Names KeyTable::names() const { return mapped<std::string>(keys, &Key::name); }

Keys::Keys(const Node& node, const KeyTable& table, Diagnostics& problems)
    : node_(node), table_(table), problems_(problems) {
  for (const Node::Entry& entry : node.as_map(table.what)) {
    if (table.find(entry.key)) continue;
    const bool lacks_space = entry.key.find(':') != std::string::npos;
    problems.add({entry.key_location, fmt::format("unknown key {} in {}", quote(entry.key), table.what),
                  lacks_space ? "put a space after the colon" : suggest(entry.key, table.names())});
  }
}

const Node* Keys::node(std::string_view name) const {
  const Node::Entry* entry = table_.find(name) ? node_.find(name) : nullptr;
  return entry ? entry->value.get() : nullptr;
}

std::optional<Expr> Keys::expr(std::string_view name) const {
  std::optional<Expr> result;
  if (const Node* value = node(name)) {
    problems_.attempt([&] {
      Expr expr(*value, std::string(name));
      check_condition(*value, name);
      if (const auto constant = expr.constant()) check_type(*constant, *table_.find(name));
      result = std::move(expr);
    });
  }
  return result;
}

std::vector<Expr> Keys::definitions(std::string_view name) const {
  std::vector<Expr> result;
  if (const Node* value = node(name)) problems_.attempt([&] { result = read_definitions(*value, quote(name)); });
  return result;
}

std::size_t identify(const Node& node, const std::vector<const KeyTable*>& tables, std::string_view what,
                     std::string_view advice) {
  const Names markers = mapped<std::string>(tables, &KeyTable::marker);
  for (const Node::Entry& entry : node.as_map(what)) {
    const auto found = std::find(markers.begin(), markers.end(), entry.key);
    if (found != markers.end()) return static_cast<std::size_t>(found - markers.begin());
  }
  for (const Node::Entry& entry : node.entries) {
    const bool known = std::ranges::any_of(tables, [&](const KeyTable* table) { return table->find(entry.key); });
    if (!known && nearest(entry.key, markers)) {
      throw Error(entry.key_location, fmt::format("unknown key {} in {}", quote(entry.key), what),
                  suggest(entry.key, markers));
    }
  }
  throw Error(node.where, fmt::format("this does not say what kind of {} it is", what.substr(what.find(' ') + 1)),
              fmt::format("give it one of the keys {}{}", enumerate(markers, "or"), advice));
}

void check_format(const Node& root) {
  const Node::Entry* entry = root.find("format");
  if (!entry) return;
  const Setting format(entry->value->to_value(), entry->value->where, "format");
  if (format.integer(1, std::numeric_limits<int>::max()) == 1) return;
  throw Error(format.where(), fmt::format("this file is in format {}, and this Deckle reads format 1", format.text()),
              "upgrade Deckle");
}

}  // namespace deckle
