#include "app/server/editing/draws.hpp"

#include "app/server/describe.hpp"
#include "app/server/editing/card_table.hpp"
#include "core/json.hpp"
#include "core/limits.hpp"
#include "deck/deck_keys.hpp"
#include "input/yaml/parser.hpp"

namespace deckle {
namespace {

Value describe_path(const YamlPath& path) {
  return Value(
      mapped(path, [](const auto& step) { return std::visit([](const auto& each) { return Value(each); }, step); }));
}

/// As pairs where it is a map, since JavaScript reorders an object's keys if they are numbers.
Value with_pairs(const Value& value) {
  if (!value.map()) return value;
  return Value(Map{{"pairs", Value(mapped<Value>(*value.map(), [](const Map::Entry& entry) {
                      return List{Value(entry.first), entry.second};
                    }))}});
}

class DrawsDescriber {
 public:
  explicit DrawsDescriber(const Project& project)
      : project_(project),
        root_(parse_yaml(project.deck().file.source)),
        lua_(project.deck().script),
        scope_(lua_, project.deck().globals, {}) {}

  Value describe() {
    List holders;
    for (const Set& set : project_.deck().sets) {
      if (!project_.has_selected(set.name)) continue;
      const CardRefs cards = filtered(project_.cards(), [&](const Card* card) { return card->set == set.name; });
      for (const Group& group : set.groups) {
        holders.push_back(holder(project_.deck().sets.size() > 1 ? set.name + " · " + group.name : group.name,
                                 groups_path(*root_, set.name) / group.name, group.fields,
                                 filtered(cards, [&](const Card* card) { return card->group == group.name; })));
      }
      if (!set.fields.empty()) holders.push_back(holder("All of " + set.name, {"sets", set.name}, set.fields, cards));
    }
    if (!project_.deck().fields.empty())
      holders.push_back(holder("All cards", {}, project_.deck().fields, project_.cards()));
    return Value(Map{{"stamp", Value(stamp_of(*project_.deck().file.source))}, {"holders", Value(holders)}});
  }

 private:
  /// A value that is the same for all cards, or else the expression.
  Value setting(const YamlPath& path) {
    const Node& node = *node_at(*root_, followed(*root_, path));
    Value value;
    const Expr expr(node, "");
    const bool is_known = (node.kind != Node::Kind::scalar || expr.constant()) &&
                          Diagnostics().attempt([&] { value = expr.evaluate(scope_); });
    if (const auto numbers = value.text() ? expand_range(*value.text(), node.where) : std::nullopt)
      value = Value(*numbers);
    return Value(Map{{is_known ? "value" : "expression", is_known ? with_pairs(value) : Value(node.text)}});
  }

  static Value counts_of(const std::string& field, const CardRefs& cards) {
    std::map<Value, std::size_t, decltype(&natural_less)> counts(natural_less);
    for (const Card* card : cards) {
      if (const Value* value = card->fields.find(field)) {
        for (const Value& item : Setting(*value, {}, field).items()) ++counts[item];
      }
    }
    return Value(mapped<Value>(counts, [](const auto& count) {
      return List{Value(cell_text(count.first)), Value(count.second)};
    }));
  }

  Value holder(const std::string& name, const YamlPath& path, const std::vector<Field>& fields, const CardRefs& cards) {
    List draws;
    for (const Field& field : fields) {
      const YamlPath own = path / "fields" / field.name;
      if (!field.is_draw()) continue;
      const Node& node = *node_at(*root_, own);
      Map keys;
      for (const Node::Entry& entry : node.entries) keys.set(entry.key, setting(own / entry.key));
      draws.emplace_back(
          Map{{"name", Value(field.name)},
              {"kind", Value(std::string(draw_keys().at(identify(node, draw_keys(), "a field"))->marker))},
              {"keys", Value(keys)},
              {"counts", counts_of(field.name, cards)}});
    }
    Map amounts;
    for (const char* key : {"count", "copies"}) {
      if (node_at(*root_, path / key) && !node_at(*root_, path / "from")) amounts.set(key, setting(path / key));
    }
    return Value(Map{{"name", Value(name)},
                     {"path", describe_path(path)},
                     {"cards", Value(cards.size())},
                     {"edges", Value(cards.empty() ? 0 : project_.deck().group_of(*cards.front()).look.cut.edges())},
                     {"amounts", Value(amounts)},
                     {"fields", list_of(field_names(cards))},
                     {"draws", Value(draws)}});
  }

  const Project& project_;
  NodePtr root_;
  Lua lua_;
  RootScope scope_;
};

}  // namespace

YamlPath followed(const Node& deck, const YamlPath& path) {
  YamlPath real;
  for (const auto& step : path) {
    real.push_back(step);
    // A param may be another's, but only that of one above it.
    for (std::size_t hops = 0; hops < limits::depth; ++hops) {
      const Node* node = node_at(deck, real);
      const std::string name = node && node->text.starts_with('$') ? node->text.substr(1) : "";
      const char* home = node_at(deck, {"params", name})   ? "params"
                         : node_at(deck, {"tables", name}) ? "tables"
                                                           : nullptr;
      if (!home) break;
      real = {home, name};
    }
  }
  return real;
}

Value describe_draws(const Project& project) { return DrawsDescriber(project).describe(); }

Value describe_keys(const KeyTable& table) {
  constexpr std::array<std::string_view, 13> types{"any",  "text",   "number", "integer", "flag", "length", "color",
                                                   "file", "choice", "list",   "map",     "list", "map"};
  return Value(mapped<Value>(table.keys, [&](const Key& key) {
    return Map{{"name", Value(std::string(key.name))},
               {"type", Value(name_of(key.type, types))},
               {"help", Value(std::string(key.help))},
               {"choices", list_of({key.choices.begin(), key.choices.end()})}};
  }));
}

}  // namespace deckle
