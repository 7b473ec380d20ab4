#include "project/schema.hpp"

#include "core/json.hpp"
#include "core/names.hpp"
#include "deck/deck_keys.hpp"
#include "layout/template_keys.hpp"
#include "playtest/plan.hpp"
#include "print/settings.hpp"

namespace deckle {
namespace {

Value typed(const Names& types) { return Value(Map{{"type", list_of(types)}}); }

Value any_of(List schemas) { return Value(Map{{"anyOf", Value(std::move(schemas))}}); }

/// A map from any names to values of this kind.
Value map_schema(Value each) {
  return Value(Map{{"type", list_of({"object", "null"})}, {"additionalProperties", std::move(each)}});
}

/// Any value may also be written as an expression.
Value or_expression(Value schema) {
  return any_of({std::move(schema), Value(Map{{"type", Value("string")}, {"pattern", Value("\\$")}})});
}

class SchemaWriter {
 public:
  Value document(const KeyTable& root, const std::string& title) {
    Map schema{{"$schema", Value("http://json-schema.org/draft-07/schema#")}, {"title", Value(title)}};
    for (const auto& [name, value] : object(root)) schema.set(name, value);
    schema.set("definitions", Value(definitions_));
    return Value(std::move(schema));
  }

 private:
  Map object(const KeyTable& table) {
    Map properties;
    for (const Key& key : table.keys) {
      Map property{{"description", Value(std::string(key.help))}};
      const Value shape = value_of(key);
      for (const auto& [name, value] : *shape.map()) property.set(name, value);
      properties.set(std::string(key.name), Value(std::move(property)));
    }
    Map schema{{"type", Value("object")},
               {"additionalProperties", Value(false)},
               {"properties", Value(std::move(properties))}};
    if (!table.marker.empty()) schema.set("required", list_of({std::string(table.marker)}));
    return schema;
  }

  Value reference(const KeyTable& table) {
    const std::string name = slug(table.what, '-');
    if (!definitions_.find(name)) {
      // Layers hold layers, so the name is claimed before its table is walked.
      definitions_.set(name, {});
      definitions_.set(name, Value(object(table)));
    }
    return Value(Map{{"$ref", Value("#/definitions/" + name)}});
  }

  Value one_of_tables(const Key& key) {
    List options = mapped(key.inner(), [&](const KeyTable* table) { return reference(*table); });
    if (key.name == "fields") options.push_back(typed({"string", "number", "boolean", "array", "null"}));
    return options.size() == 1 ? options.front() : any_of(std::move(options));
  }

  static Value choices_of(const Key& key) {
    return Value(Map{{"enum", list_of({key.choices.begin(), key.choices.end()})}});
  }

  Value value_of(const Key& key) {
    // These tables belong to folders that the key's own folder does not know.
    if (key.name == "print") return any_of({reference(print_keys()), typed({"null"})});
    if (key.name == "release") return Value(Map{{"type", Value("array")}, {"items", reference(print_keys())}});
    if (key.name == "documents") return map_schema(value_of(*deck_keys().find("rules")));
    if (key.name == "playtest")
      return reference(&key == check_keys().find("playtest") ? check_playtest_keys() : playtest_keys());
    if (key.name == "fill") return any_of({typed({"string", "boolean"}), reference(gradient_keys())});
    if (key.name == "shadow") return any_of({typed({"string", "boolean"}), reference(shadow_keys())});
    if (key.name == "styles") return map_schema(reference(style_keys()));
    switch (key.type) {
      case Key::Type::text:
      case Key::Type::length:
      case Key::Type::number: return typed({"number", "string"});
      case Key::Type::integer: return or_expression(typed({"integer"}));
      case Key::Type::flag: return or_expression(typed({"boolean"}));
      case Key::Type::color: return typed({"string", "boolean"});
      case Key::Type::file: return typed({"string"});
      case Key::Type::choice: return or_expression(choices_of(key));
      case Key::Type::list: return typed({"array", "string"});
      case Key::Type::map: return or_expression(typed({"object", "null"}));
      case Key::Type::table_list:
        return Value(Map{{"type", list_of({"array", "null"})}, {"items", one_of_tables(key)}});
      case Key::Type::table_map: return map_schema(one_of_tables(key));
      case Key::Type::any:
        if (!key.choices.empty()) return any_of({choices_of(key), typed({"string", "array"})});
        if (key.inner) return any_of({typed({"string"}), one_of_tables(key)});
    }
    return Value(Map());
  }

  Map definitions_;
};

}  // namespace

std::string json_schema(FileKind kind) {
  return json_document(kind == FileKind::deck ? SchemaWriter().document(deck_keys(), "Deckle deck")
                                              : SchemaWriter().document(template_keys(), "Deckle template"),
                       4);
}

}  // namespace deckle
