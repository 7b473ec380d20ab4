#include "layout/template.hpp"

#include <fmt/format.h>

#include "core/wording.hpp"
#include "input/yaml/syntax_hints.hpp"

namespace deckle {
namespace {

std::vector<Layer> read_layers(const Node& list, std::string_view what, const NodePtr& document, Diagnostics& problems);

Layer read_layer(const Node& node, const NodePtr& document, Diagnostics& problems) {
  static const std::vector<const KeyTable*> tables = layer_keys();
  const std::size_t kind = identify(node, tables, "a layer");
  const KeyTable& table = *tables[kind];
  for (const KeyTable* other : tables) {
    const Node::Entry* second = other == &table ? nullptr : node.find(other->marker);
    if (!second) continue;
    throw Error(second->key_location,
                fmt::format("a layer is {} or {}, not both", quote(table.marker), quote(other->marker)),
                "start each layer with '- '");
  }
  const Keys keys(node, table, problems);
  Layer layer{static_cast<LayerKind>(kind),
              node.find(table.marker)->key_location,
              document,
              {},
              keys.definitions("for"),
              keys.definitions("let"),
              keys.definitions("with")};
  const bool names_its_box = layer.kind == LayerKind::rect || layer.kind == LayerKind::ellipse;
  for (const Node::Entry& entry : node.entries) {
    const Key* key = table.find(entry.key);
    if (!key || key->type == Key::Type::map) continue;
    if (names_its_box && entry.key == table.marker) {
      if (entry.value->is_nothing()) continue;
      if (node.find("box")) {
        problems.add({entry.key_location, "this layer has two boxes",
                      fmt::format("the value of {} is its box; remove 'box'", quote(entry.key))});
      }
    }
    if ((entry.key == "fill" || entry.key == "shadow") && entry.value->kind == Node::Kind::map) {
      static_cast<void>(Keys(*entry.value, entry.key == "fill" ? gradient_keys() : shadow_keys(), problems));
    }
    if (key->type == Key::Type::table_list) {
      (entry.key == table.marker ? layer.children : layer.background) =
          read_layers(*entry.value, quote(entry.key), document, problems);
    } else if (auto value = keys.expr(entry.key)) {
      layer.values.push_back(std::move(*value));
    }
  }
  if (layer.kind == LayerKind::text) {
    Diagnostics doubts;
    yaml_hints::doubt_comments(*keys.node("text"), {}, doubts);
    if (!doubts.all().empty()) layer.doubt = doubts.all().front();
  }
  return layer;
}

std::vector<Layer> read_layers(const Node& list, std::string_view what, const NodePtr& document,
                               Diagnostics& problems) {
  std::vector<Layer> layers;
  for (const NodePtr& node : list.as_list(what)) {
    problems.attempt([&] { layers.push_back(read_layer(*node, document, problems)); });
  }
  return layers;
}

}  // namespace

const Expr* Layer::find(std::string_view key) const { return find_key(values, key); }

const Expr* find_key(const std::vector<Expr>& values, std::string_view key) { return find_by(values, key, &Expr::key); }

Template read_template(const NodePtr& document) {
  const Node& root = *document;
  check_format(root);
  Diagnostics problems;
  if (root.kind == Node::Kind::list) {
    throw Error(root.where, "this template has no 'layers'", "put 'layers:' above the list");
  }
  const Keys keys(root, template_keys(), problems);
  Template result{
      root.where.source, Hash().add(root.to_value().to_json()), keys.definitions("let"), {}, keys.expr("size")};
  if (const Node* layers = keys.node("layers")) {
    problems.attempt([&] { result.layers = read_layers(*layers, "'layers'", document, problems); });
  } else if (!problems.has_errors()) {
    throw Error(root.where, "this template has no 'layers'", "add 'layers:' and a list of what to draw");
  }
  problems.throw_if_errors();
  return result;
}

}  // namespace deckle
