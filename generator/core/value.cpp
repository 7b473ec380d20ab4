#include "core/value.hpp"

#include <algorithm>

#include "core/limits.hpp"
#include "core/numbers.hpp"
#include "core/wording.hpp"

namespace deckle {
namespace {

constexpr std::size_t scanned_entries = 24;

}  // namespace

Value::Value(List list) {
  Shared<List> shared;
  for (const Value& item : list) {
    shared.weight += item.weight();
    shared.depth = std::max(shared.depth, item.depth() + 1);
  }
  shared.items = std::make_shared<const List>(std::move(list));
  data_ = std::move(shared);
}

Value::Value(Map map) {
  Shared<Map> shared;
  for (const auto& [name, item] : map) {
    shared.weight += item.weight() + name.size() / limits::bytes_per_value;
    shared.depth = std::max(shared.depth, item.depth() + 1);
  }
  shared.items = std::make_shared<const Map>(std::move(map));
  data_ = std::move(shared);
}

Value Value::spelled(double number, std::string_view spelling) {
  Value value(number);
  if (spelling != format_number(number)) value.data_ = Number{number, std::make_shared<const std::string>(spelling)};
  return value;
}

Value Value::spelled(bool flag, std::string_view spelling) {
  Value value;
  value.data_ = Flag{flag, std::make_shared<const std::string>(spelling)};
  return value;
}

Value Value::from_plain(const std::string& text) {
  if (text == "true" || text == "True" || text == "TRUE") return Value(true);
  if (text == "false" || text == "False" || text == "FALSE") return Value(false);
  if (text == "null") return {};
  const auto number = parse_number(text);
  return number ? spelled(*number, text) : Value(text);
}

const bool* Value::flag() const {
  const auto* flag = std::get_if<Flag>(&data_);
  return flag ? &flag->value : nullptr;
}

const double* Value::number() const {
  const auto* number = std::get_if<Number>(&data_);
  return number ? &number->value : nullptr;
}

const List* Value::list() const {
  const auto* shared = std::get_if<Shared<List>>(&data_);
  return shared ? shared->items.get() : nullptr;
}

const Map* Value::map() const {
  const auto* shared = std::get_if<Shared<Map>>(&data_);
  return shared ? shared->items.get() : nullptr;
}

bool Value::truthy() const {
  if (flag()) return *flag();
  return text() ? !text()->empty() : !is_nil();
}

std::string Value::to_text() const {
  if (text()) return *text();
  if (is_nil()) return {};
  if (const auto* number = std::get_if<Number>(&data_); number && number->spelling) return *number->spelling;
  if (const auto* flag = std::get_if<Flag>(&data_); flag && flag->spelling) return *flag->spelling;
  return list() ? join(mapped(*list(), &Value::to_text), ", ") : to_json();
}

std::string Value::written(std::string (*key_text)(const std::string&),
                           std::string (*single_text)(const Value&)) const {
  if (!list() && !map()) return single_text(*this);
  std::string all(1, list() ? '[' : '{');
  for (std::size_t i = 0; i < (list() ? list()->size() : map()->size()); ++i) {
    if (i > 0) all += ", ";
    if (map()) (all += key_text(map()->entry(i).first)) += ": ";
    all += (list() ? (*list())[i] : map()->entry(i).second).written(key_text, single_text);
  }
  return all += list() ? ']' : '}';
}

std::string Value::describe() const {
  if (text()) return text()->empty() ? "empty text" : "the text " + quote(*text());
  if (number()) return "the number " + to_text();
  if (flag()) return to_text();
  if (list()) return "a list of " + counted(list()->size(), "item");
  return map() ? "a map" : "nothing";
}

std::size_t Value::weight() const {
  if (const auto* shared = std::get_if<Shared<List>>(&data_)) return shared->weight;
  if (const auto* shared = std::get_if<Shared<Map>>(&data_)) return shared->weight;
  return 1 + (text() ? text()->size() / limits::bytes_per_value : 0);
}

std::size_t Value::depth() const {
  if (const auto* shared = std::get_if<Shared<List>>(&data_)) return shared->depth;
  if (const auto* shared = std::get_if<Shared<Map>>(&data_)) return shared->depth;
  return 0;
}

bool Value::operator==(const Value& other) const {
  if (data_.index() != other.data_.index()) return false;
  if (text()) return *text() == *other.text();
  if (number()) return *number() == *other.number();
  if (flag()) return *flag() == *other.flag();
  if (list()) return *list() == *other.list();
  if (map()) return std::equal(map()->begin(), map()->end(), other.map()->begin(), other.map()->end());
  return true;
}

bool natural_less(const Value& a, const Value& b) {
  if (a.number() && b.number()) return *a.number() < *b.number();
  if (a.number() || b.number()) return a.number() != nullptr;
  return a.to_text() < b.to_text();
}

Map::Map(std::initializer_list<Entry> entries) {
  entries_.reserve(entries.size());
  for (const auto& [name, value] : entries) set(name, value);
}

std::optional<std::size_t> Map::position(std::string_view name) const {
  if (!index_.empty()) return value_at(index_, std::string(name));
  for (std::size_t i = 0; i < entries_.size(); ++i) {
    if (entries_[i].first == name) return i;
  }
  return std::nullopt;
}

const Value* Map::find(std::string_view name) const {
  if (const auto found = position(name)) return &entries_[*found].second;
  for (const auto& [alias, entry] : aliases_) {
    if (alias == name) return &entries_[entry].second;
  }
  return nullptr;
}

std::string Map::text_of(std::string_view name) const {
  const Value* value = find(name);
  return value ? value->to_text() : "";
}

void Map::set(const std::string& name, Value value) {
  if (const auto found = position(name)) {
    entries_[*found].second = std::move(value);
    return;
  }
  entries_.emplace_back(name, std::move(value));
  if (entries_.size() <= scanned_entries) return;
  for (std::size_t i = index_.size(); i < entries_.size(); ++i) index_.emplace(entries_[i].first, i);
}

Names Map::aliases() const {
  return mapped(aliases_, [](const auto& alias) { return alias.first; });
}

void Map::add_alias(std::string alias, std::string_view name) {
  if (const auto entry = position(name)) aliases_.emplace_back(std::move(alias), *entry);
}

Names Map::names() const { return mapped(entries_, &Entry::first); }

}  // namespace deckle
