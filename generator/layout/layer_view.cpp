#include "layout/layer_view.hpp"

#include <algorithm>

#include "core/suggest.hpp"

namespace deckle {

LayerView::LayerView(const Layer& layer, const Scope& scope, const Frame& parent)
    : layer_(layer), scope_(scope), frame_(parent) {
  for (const std::string_view key : {"box", "rect", "ellipse"}) {
    if (const auto box = get(key)) frame_.box = read_box(*box, parent.box);
  }
  if (const auto allow = get("allow")) {
    for (const Value& name : allow->value().list() ? allow->list() : List{allow->value()}) {
      if (name.truthy()) frame_.allowed.add(allow->part(name).choice<Warning>(warning_names));
    }
  }
  Transform own;
  if (const auto rotate = get("rotate")) own = Transform::rotation(rotate->number(-1e6, 1e6));
  if (const auto scale = get("scale")) {
    const auto [across, down] = scale->pair();
    own = own * Transform::scaling(read_factor(across, 0.001, 1000), read_factor(down, 0.001, 1000));
  }
  if (const auto setting = get("flip")) {
    const auto flip = setting->choice<Flip>(flip_names);
    own = own * Transform::scaling(flip == Flip::horizontal || flip == Flip::both ? -1 : 1,
                                   flip == Flip::vertical || flip == Flip::both ? -1 : 1);
  }
  frame_.transform = parent.transform * own.about(box().center());
  if (const double scale = frame_.transform.scale(); scale < 1e-4 || scale > 1e4) {
    throw Error(layer.where, "this layer is scaled past the limit of 10,000 times, up or down",
                "the scales of nested layers multiply");
  }
}

std::optional<Setting> LayerView::get(std::string_view key) const {
  const Expr* expr = layer_.find(key);
  return expr ? std::optional(expr->read(scope_)) : std::nullopt;
}

std::optional<Color> LayerView::color(std::string_view key) const {
  const auto setting = get(key);
  return setting && setting->value().truthy() && setting->color().alpha > 0 ? std::optional(setting->color())
                                                                            : std::nullopt;
}

std::optional<Tint> LayerView::tint() const {
  const auto tint = color("tint");
  const auto by = get("tint_by");
  return tint ? std::optional(Tint{*tint, by ? by->choice<Tint::By>(tint_by_names) : Tint::By::opacity}) : std::nullopt;
}

Point LayerView::alignment() const {
  const auto align = get("align");
  return {align ? align->choice<int>(align_names) / 2.0 : 0.5, vertical_alignment(0.5)};
}

double LayerView::vertical_alignment(double otherwise) const {
  constexpr std::array shares{0.0, 1.0, 0.5, 0.5};
  const auto valign = get("valign");
  return valign ? shares[valign->choice<std::size_t>(valign_names)] : otherwise;
}

Box LayerView::read_box(const Setting& setting, const Box& parent) const {
  const Box card = Box::of(frame_.cut.size);
  const Value& value = setting.value();
  if (const List* parts = value.list(); parts && parts->size() == 4) {
    const auto part = [&](std::size_t index) { return setting.part((*parts)[index]); };
    return {parent.x + part(0).offset(parent.width), parent.y + part(1).offset(parent.height),
            part(2).length(parent.width), part(3).length(parent.height)};
  }
  const std::string name = value.text() ? *value.text() : "";
  if (name == "card") return card;
  if (name == "bleed") return card.grown(design_bleed_mm);
  if (name == "safe") return card.grown(-std::min({safe_margin_mm, card.width / 2, card.height / 2}));
  const Names names{"card", "bleed", "safe"};
  throw setting.mismatch(
      "[x, y, w, h], card, bleed or safe",
      nearest(name, names) ? suggest(name, names) : "write four lengths in brackets, with commas between them");
}

Transform fitted(const Box& content, const Box& box, Fit fit, Point alignment) {
  if (fit == Fit::stretch) return Transform::mapping(content, box);
  const double across = box.width / content.width;
  const double down = box.height / content.height;
  const double scale = fit == Fit::contain ? std::min(across, down) : std::max(across, down);
  const Size size{content.width * scale, content.height * scale};
  return Transform::mapping(content, {box.x + (box.width - size.width) * alignment.x,
                                      box.y + (box.height - size.height) * alignment.y, size.width, size.height});
}

double read_factor(const Setting& setting, double least, double most) {
  const auto share = share_in(setting.value());
  return (share ? setting.part(Value(*share)) : setting).number(least, most);
}

}  // namespace deckle
