#include "app/server/face_layers.hpp"

#include <fmt/format.h>

#include "app/server/describe.hpp"
#include "core/json.hpp"
#include "core/length.hpp"
#include "core/wording.hpp"
#include "project/selection.hpp"
#include "text/fonts.hpp"

namespace deckle {
namespace {

Value describe_box(const Box& box) {
  return Value(
      Map{{"x", Value(box.x)}, {"y", Value(box.y)}, {"width", Value(box.width)}, {"height", Value(box.height)}});
}

Value describe_matrix(const Transform& m) {
  return Value(List{Value(m.xx), Value(m.yx), Value(m.xy), Value(m.yy), Value(m.dx), Value(m.dy)});
}

/// The keys that the page offers for a kind of layer, each with its control.
std::vector<std::pair<std::string, std::string>> offered_for(const PlacedLayer& placed) {
  const LayerKind kind = placed.layer->kind;
  if (kind == LayerKind::text) {
    return {{"font", "font"},   {"size", "points"},  {"color", "color"},   {"bold", "flag"},
            {"italic", "flag"}, {"align", "choice"}, {"valign", "choice"}, {"stroke", "color"}};
  }
  if (kind == LayerKind::image) return {{"fit", "choice"}, {"tint", "color"}};
  if (kind >= LayerKind::group) return {};
  return {{"fill", "color"}, {"stroke", "color"}, {"stroke_width", "length"}, {"radius", "length"}};
}

Value shown_as(const std::string& type, const Value& raw, const PlacedLayer& placed) {
  if (type == "color") {
    const auto color = parse_color(raw.to_text());
    return color && color->alpha > 0 ? Value(color->hex().substr(0, 7)) : Value();
  }
  if (type == "points") return Value(placed.asked_size / mm_per_point);
  if (type != "length") return raw;
  const auto length = parse_length(raw.to_text());
  return length ? Value(length->resolve(std::min(placed.box.width, placed.box.height))) : Value();
}

const Key* key_for(const Layer& layer, const std::string& name) {
  return layer_keys().at(static_cast<std::size_t>(layer.kind))->find(name);
}

std::string written_under(const Node& layer, std::string_view key) {
  return layer.find(key) ? layer.find(key)->value->text : "";
}

std::vector<FaceLayers::Property> properties_of(const PlacedLayer& placed) {
  const Box& box = placed.box;
  const PlacedLayer::Key* turn = placed.find("rotate");
  std::vector<FaceLayers::Property> all{{"x", "length", Value(box.x - placed.parent.x)},
                                        {"y", "length", Value(box.y - placed.parent.y)},
                                        {"width", "length", Value(box.width)},
                                        {"height", "length", Value(box.height)},
                                        {"rotate", "number", turn ? turn->setting.value() : Value(0)}};
  for (const auto& [name, type] : offered_for(placed)) {
    const PlacedLayer::Key* key = placed.find(name);
    const Value raw = key ? key->setting.value() : Value();
    const bool is_borrowed = key && (!key->is_constant || !placed.layer->find(name));
    if (const Map* gradient = raw.map()) {
      const Value* stops = gradient->find("linear") ? gradient->find("linear") : gradient->find("radial");
      for (std::size_t i = 0; stops && stops->list() && i < stops->list()->size(); ++i) {
        all.push_back({fmt::format("{}.{}", name, i + 1), type, shown_as(type, stops->list()->at(i), placed),
                       stops->list()->at(i), is_borrowed});
      }
    } else if (key_for(*placed.layer, name)) {
      const bool is_black =
          !key && (name == "color" || (name == "fill" && !placed.find("stroke") && !placed.find("stroke_width")));
      const Value usual = is_black         ? Value("black")
                          : name == "font" ? Value(std::string(default_font))

                                           : Value();
      all.push_back({name, type, shown_as(type, key ? raw : usual, placed), raw, is_borrowed});
    }
  }
  return all;
}

}  // namespace

YamlPath path_of(const Layer& layer) { return paths_to(*layer.document, layer.where).at(0); }

FaceLayers::FaceLayers(std::shared_ptr<const ShownDeck> deck, const Arguments& form)
    : deck_(std::move(deck)), side_(form.text("side") == "back" ? Side::back : Side::front) {
  if (!deck_) throw Error({}, "the deck has no cards to show");
  card_ = &find_card(deck_->open.project, form.text("card"));
  const std::scoped_lock lock(deck_->tracing);
  layers_ = deck_->laid_out.layers_of(*card_, side_);
}

const Template& FaceLayers::own_template() const {
  const std::scoped_lock lock(deck_->tracing);
  return deck_->laid_out.template_of(*card_, side_);
}

std::optional<FaceLayers::Property> FaceLayers::property_of(const PlacedLayer& layer, const std::string& name) {
  const std::vector<Property> all = properties_of(layer);
  const Property* found = find_by(all, name, &Property::name);
  return found ? std::optional(*found) : std::nullopt;
}

Value FaceLayers::describe() const {
  // A page could not list more, nor anyone point at them.
  constexpr std::size_t most_layers = 3000;
  std::map<const Layer*, std::size_t> firsts;
  std::map<const Source*, std::string> stamps;
  List layers;
  for (const PlacedLayer& placed : std::span(layers_).first(std::min(layers_.size(), most_layers))) {
    const Layer& layer = *placed.layer;
    const Node& node = *node_at(*layer.document, path_of(layer));
    const PlacedLayer* outer = outer_of(placed);
    const auto describe_property = [&](const Property& each) {
      const auto choices =
          each.type == "choice" ? key_for(layer, each.name)->choices : std::span<const std::string_view>();
      return Map{{"name", Value(each.name)},
                 {"type", Value(each.type)},
                 {"value", each.value},
                 {"isBorrowed", Value(each.is_borrowed)},
                 {"choices", list_of({choices.begin(), choices.end()})}};
    };
    std::string& stamp = stamps[layer.where.source.get()];
    if (stamp.empty()) stamp = stamp_of(*layer.where.source);
    layers.emplace_back(
        Map{{"kind", Value(key_of(layer.kind))},
            {"name", Value(placed.find("name") ? placed.find("name")->setting.value().to_text() : "")},
            {"content", Value(written_under(node, key_of(layer.kind)))},
            {"when", Value(written_under(node, "when"))},
            {"file", Value(path_text(layer.where.source->path))},
            {"line", Value(layer.where.line)},
            {"stamp", Value(stamp)},
            {"outer", outer ? Value(static_cast<std::size_t>(outer - layers_.data())) : Value()},
            {"first", Value(firsts.try_emplace(&layer, layers.size()).first->second)},
            {"isBackground", Value(outer && std::ranges::any_of(outer->layer->background,
                                                                [&](const Layer& each) { return &each == &layer; }))},
            {"flow", Value(!placed.is_in_stack   ? ""
                           : flows_right(placed) ? "x"
                                                 : "y")},
            {"printedSize", Value(placed.text_size / mm_per_point)},
            {"box", describe_box(placed.box)},
            {"matrix", describe_matrix(placed.transform)},
            {"parentMatrix", describe_matrix(placed.parent_transform)},
            {"properties", Value(mapped<Value>(properties_of(placed), describe_property))}});
  }
  return Value(Map{{"layers", Value(std::move(layers))},
                   {"bleed", describe_box(cut().bounds(design_bleed_mm))},
                   {"safe", describe_box(Box::of(cut().size).grown(-cut().safe))}});
}

const PlacedLayer& FaceLayers::layer(const std::string& number) const {
  if (layers_.empty()) throw Error({}, "this face has no layers");
  return layers_[Setting(Value::from_plain(number), {}, "layer").count(0, layers_.size() - 1)];
}

const PlacedLayer* FaceLayers::outer_of(const PlacedLayer& layer) const {
  for (const PlacedLayer* outer = &layer; outer != layers_.data();) {
    if ((--outer)->depth < layer.depth) return outer;
  }
  return nullptr;
}

bool FaceLayers::flows_right(const PlacedLayer& layer) const {
  const PlacedLayer* stack = layer.is_in_stack ? outer_of(layer) : nullptr;
  const PlacedLayer::Key* direction = stack ? stack->find("direction") : nullptr;
  return direction && direction->setting.value() == Value("right");
}

std::string FaceLayers::title_of(const PlacedLayer& layer) const {
  for (const PlacedLayer* part = &layer; part; part = outer_of(*part)) {
    if (const PlacedLayer::Key* name = part->find("name")) return printable(name->setting.value().to_text());
  }
  return layer.layer->kind == LayerKind::image  ? "the picture"
         : layer.layer->kind == LayerKind::text ? "the text"
         : layer.layer->kind < LayerKind::text  ? "the shape"
         : layer.layer->kind < LayerKind::group ? "the pieces"
                                                : "the group";
}

}  // namespace deckle
