#include "input/expr/scope.hpp"

namespace deckle {
namespace {

Value merged(const std::optional<Value>& base, const Map& more) {
  Map facts = base && base->map() ? *base->map() : Map();
  for (const auto& [name, value] : more) facts.set(name, value);
  return Value(std::move(facts));
}

}  // namespace

std::optional<Value> RootScope::find(std::string_view name) const {
  const Value* value = globals_.find(name);
  return value ? std::optional(*value) : std::nullopt;
}

std::optional<Value> VariableScope::find(std::string_view name) const {
  const Value* value = variables_.find(name);
  return value ? *value : Scope::find(name);
}

Names VariableScope::names() const { return concatenated(variables_.names(), Scope::names()); }

std::optional<Value> CardScope::find(std::string_view name) const {
  if (const Value* field = card_.fields.find(name)) return *field;
  std::optional<Value> outer = Scope::find(name);
  if (name == reserved_name) {
    return merged(outer, {{"id", Value(card_.id)},
                          {"set", Value(card_.set)},
                          {"group", Value(card_.group)},
                          {"copy", Value(card_.copy)}});
  }
  if (!outer && name == "card") return Value(card_.fields);
  if (!outer && name == "typed") {
    Map texts = card_.fields;
    for (const auto& [field, value] : card_.fields) texts.set(field, Value(value.to_text()));
    return Value(std::move(texts));
  }
  return outer;
}

Names CardScope::names() const { return concatenated(card_.fields.names(), Scope::names()); }

Map facts_over(const Scope& scope, const Map& more) {
  return {{std::string(reserved_name), merged(scope.find(reserved_name), more)}};
}

}  // namespace deckle
