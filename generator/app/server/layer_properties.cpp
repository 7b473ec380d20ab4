#include "app/server/layer_properties.hpp"

#include <cmath>

#include "core/limits.hpp"
#include "core/wording.hpp"
#include "layout/template_keys.hpp"

namespace deckle {
namespace {

const Names side_names{"x", "y", "width", "height"};

bool is_expression(const Node* node) { return node && node->text.find('$') != std::string::npos; }

/// In the unit of `old`, where a percentage is of `whole`. `unit` is for a length that had none.
std::string length_text(double mm, std::string_view old, double whole, std::string_view unit = "") {
  if (parse_length(old)) unit = trim(old.substr(old.find_last_of("0123456789.") + 1));
  const double each = parse_length("1" + std::string(unit)).value_or(Length{1}).resolve(whole);
  // Two decimals of an inch would be coarser than a nudge.
  const double steps = each > 2 ? 10'000 : 100;
  return each > 0 ? Value(std::round(mm / each * steps) / steps + 0.0).to_text() + std::string(unit)
                  : format_rounded(mm);
}

}  // namespace

LayerProperties::LayerProperties(const PlacedLayer& placed, bool is_in_use)
    : placed_(placed), root_(*placed.layer->document) {
  const std::vector<YamlPath> paths = paths_to(root_, placed.layer->where);
  path_ = paths.at(0);
  const LayerKind kind = placed.layer->kind;
  for (const std::string key : {"box", "rect", "ellipse"}) {
    const Node* node = node_at(root_, path_of(key));
    if (node && (!node->is_nothing() || !node_at(root_, path_of("box")))) box_key_ = key;
  }
  for (std::size_t side = 0; side < side_names.size(); ++side) add_side(side, is_in_use);
  const auto has_key = [&](const std::string& key) { return placed.layer->find(key) != nullptr; };
  const bool is_shape = kind == LayerKind::rect || kind == LayerKind::ellipse || kind == LayerKind::path ||
                        kind == LayerKind::polygon || kind == LayerKind::outline;
  if (kind == LayerKind::text) add_key("color");
  if (is_shape && (has_key("fill") || !(has_key("stroke") || has_key("stroke_width")))) add_key("fill");
  if (has_key("stroke")) add_key("stroke");
  if (has_key("tint")) add_key("tint");
  if (kind == LayerKind::text) add_key("size");
  if (paths.size() == 1) return;
  for (Property& property : properties_) property.obstacle = "an alias shares it";
}

std::string LayerProperties::content() const {
  const Node* node = node_at(root_, path_of(key_of(placed_.layer->kind)));
  return node ? node->text : "";
}

YamlPath LayerProperties::path_of(const std::string& key) const {
  YamlPath path = path_;
  path.emplace_back(key);
  return path;
}

std::optional<YamlPath> LayerProperties::path_of_side(std::size_t side) const {
  if (side >= 2 && node_at(root_, path_of(side_names[side]))) return path_of(side_names[side]);
  YamlPath path = path_of(box_key_);
  path.emplace_back(side);
  return node_at(root_, path) ? std::optional(path) : std::nullopt;
}

void LayerProperties::add_side(std::size_t side, bool is_in_use) {
  const Box& box = placed_.box;
  const std::array lengths{box.x - placed_.parent.x, box.y - placed_.parent.y, box.width, box.height};
  const auto path = path_of_side(side);
  const Node* node = node_at(root_, path.value_or(path_of(box_key_)));
  Property& property =
      properties_.emplace_back(Property{side_names[side], Value(lengths.at(side)), node ? node->text : ""});
  // The page shows one card in one size, so it changes only a length that is written out, in its own unit.
  if (is_in_use) {
    property.obstacle = "its template may be drawn in other boxes too; choose the 'use' around it, under Layers";
  } else if (placed_.layer->kind == LayerKind::outline) {
    property.obstacle = "it follows the card's cut";
  } else if (placed_.is_in_stack && (side < 2 || !path)) {
    property.obstacle = "its stack decides this";
  } else if (is_expression(node)) {
    property.obstacle = "it is an expression";
  } else if (!path) {
    property.obstacle =
        node && !node->is_nothing() ? "a named box follows the card's size" : "with no box, it follows its parent";
  } else if (!parse_length(property.written)) {
    property.obstacle = "it follows the content";
  }
}

const PlacedLayer::Key* LayerProperties::find_key(const std::string& key) const {
  return find_by(placed_.keys, key, [](const PlacedLayer::Key& each) { return each.setting.key(); });
}

void LayerProperties::add_key(const std::string& key) {
  const PlacedLayer::Key* found = find_key(key);
  const Node* node = node_at(root_, path_of(key));
  Property& property =
      properties_.emplace_back(Property{key, key == "size" ? Value() : Value("#000000"), node ? node->text : ""});
  if (!found) return;
  const std::string text = found->setting.value().to_text();
  const auto length = parse_length(text);
  const auto color = parse_color(text);
  property.value = key == "size" ? (length ? Value(length->resolve(placed_.box.height) / mm_per_point) : Value())
                                 : (color ? Value(color->hex().substr(0, 7)) : Value());
  if (!found->is_constant) {
    property.obstacle = node ? "it is an expression" : "its style computes it";
  } else if (found->setting.value().map()) {
    property.obstacle = "it is a gradient";
  }
}

std::vector<YamlChange> LayerProperties::changes_for(const std::map<std::string, std::string>& wanted) const {
  const Location& where = placed_.layer->where;
  std::vector<YamlChange> changes;
  for (std::size_t index = 0; index < properties_.size(); ++index) {
    const auto& [name, value, written, obstacle] = properties_[index];
    const auto given = wanted.find(name);
    if (given == wanted.end()) continue;
    if (!obstacle.empty())
      throw Error(where, quote(name) + " cannot be changed from the page: " + obstacle, "change it in your editor");
    const Setting setting(Value::from_plain(given->second), where, name);
    if (index < side_names.size()) {
      const double mm = setting.number(index < 2 ? -limits::length_mm : 0, limits::length_mm);
      changes.push_back({path_of_side(index).value(),
                         length_text(mm, written, index % 2 == 0 ? placed_.parent.width : placed_.parent.height)});
    } else if (name == "size") {
      changes.push_back(
          {path_of(name), length_text(setting.number(0.5, 1000) * mm_per_point, written, placed_.box.height, "pt")});
    } else {
      // A colour that could be seen through still can.
      const PlacedLayer::Key* old = find_key(name);
      const std::string alpha = parse_color(old ? old->setting.value().to_text() : "").value_or(black).hex().substr(7);
      changes.push_back(
          {path_of(name),
           Value(setting.color().hex().substr(0, 7) + (alpha == "ff" || alpha == "00" ? "" : alpha)).to_json()});
    }
  }
  for (const auto& given : wanted) {
    if (!find_by(properties_, given.first, &Property::name))
      throw Error(where, "this layer has no " + quote(given.first));
  }
  return changes;
}

}  // namespace deckle
