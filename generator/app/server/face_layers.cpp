#include "app/server/face_layers.hpp"

#include <algorithm>

#include "app/server/describe.hpp"
#include "layout/template_keys.hpp"
#include "project/selection.hpp"

namespace deckle {
namespace {

Value describe_box(const Box& box) {
  return Value(
      Map{{"x", Value(box.x)}, {"y", Value(box.y)}, {"width", Value(box.width)}, {"height", Value(box.height)}});
}

Value describe_matrix(const Transform& m) {
  return Value(List{Value(m.xx), Value(m.yx), Value(m.xy), Value(m.yy), Value(m.dx), Value(m.dy)});
}

/// Whether one of a face's layers is drawn by a `use`. The background of a `use` is not: it is written beside it.
bool is_in_use(const PlacedLayer& layer, const std::vector<PlacedLayer>& all) {
  const PlacedLayer* inner = &layer;
  for (const PlacedLayer* outer = inner; outer != all.data();) {
    if ((--outer)->depth >= inner->depth) continue;
    const auto is_inner = [&](const Layer& each) { return &each == inner->layer; };
    if (outer->layer->kind == LayerKind::use && std::ranges::none_of(outer->layer->background, is_inner)) return true;
    inner = outer;
  }
  return false;
}

}  // namespace

FaceLayers::FaceLayers(std::shared_ptr<const ShownDeck> deck, const Arguments& form) : deck_(std::move(deck)) {
  if (!deck_) throw Error({}, "the deck has no cards to show");
  const Project& project = deck_->open.project;
  const Card& card = find_card(project, form.text("card"));
  cut_ = project.deck().group_of(card).look.cut;
  const std::scoped_lock lock(deck_->tracing);
  layers_ = deck_->laid_out.layers_of(card, form.text("side") == "back" ? Side::back : Side::front);
}

Value FaceLayers::describe() {
  // A page could not list more, nor anyone point at them.
  constexpr std::size_t most_layers = 3000;
  List layers;
  for (const PlacedLayer& placed : std::span(layers_).first(std::min(layers_.size(), most_layers))) {
    const Layer& layer = *placed.layer;
    List properties;
    const LayerProperties own = properties_of(placed);
    for (const auto& [name, value, written, obstacle] : own.all()) {
      properties.emplace_back(
          Map{{"name", Value(name)}, {"value", value}, {"written", Value(written)}, {"obstacle", Value(obstacle)}});
    }
    layers.emplace_back(Map{{"kind", Value(key_of(layer.kind))},
                            {"content", Value(own.content())},
                            {"file", Value(path_text(layer.where.source->path))},
                            {"line", Value(layer.where.line)},
                            {"stamp", Value(stamp_of(*layer.where.source))},
                            {"depth", Value(placed.depth)},
                            {"box", describe_box(placed.box)},
                            {"matrix", describe_matrix(placed.transform)},
                            {"parentMatrix", describe_matrix(placed.parent_transform)},
                            {"properties", Value(std::move(properties))}});
  }
  return Value(Map{{"layers", Value(std::move(layers))},
                   {"omitted", Value(layers_.size() - std::min(layers_.size(), most_layers))},
                   {"bleed", describe_box(cut_.outline(design_bleed_mm).bounds())},
                   {"safe", describe_box(Box::of(cut_.size).grown(-safe_margin_mm))}});
}

const PlacedLayer& FaceLayers::layer(const std::string& number) const {
  if (layers_.empty()) throw Error({}, "this face has no layers");
  return layers_[Setting(Value::from_plain(number), {}, "layer").count(0, layers_.size() - 1)];
}

LayerProperties FaceLayers::properties_of(const PlacedLayer& layer) const { return {layer, is_in_use(layer, layers_)}; }

}  // namespace deckle
