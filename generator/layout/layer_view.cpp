#include "layout/layer_view.hpp"

#include <fmt/format.h>

#include "core/suggest.hpp"
#include "layout/layers/edges.hpp"

namespace deckle {
namespace {

std::optional<Path> read_clip(const LayerView& view) {
  const auto clip = view.get("clip");
  if (clip && clip->value().map()) {
    const Map& keys = clip_keys().checked(*clip);
    const auto part = [&](const char* key) {
      return keys.find(key) ? std::optional(Setting(*keys.find(key), clip->where(), key)) : std::nullopt;
    };
    if (const auto sector = part("sector")) return sector_path(view.frame().cut, *sector, part("bend"));
    throw clip->mismatch("a map with 'sector'", "write {sector: [1, 2]}");
  }
  if (!clip || !clip->value().truthy()) return std::nullopt;
  if (clip->value().flag()) return Path::rectangle(view.box());
  const std::string word = clip->value().to_text();
  if (word == "ellipse") return Path::ellipse(view.box());
  if (word == "card") return view.frame().cut.outline();
  if (!parse_length(word)) {
    throw clip->mismatch("true, ellipse, card, a corner radius or {sector: [1, 2]}",
                         suggest(word, {"true", "ellipse", "card"}));
  }
  return Path::rectangle(view.box(), clip->length(view.shorter_side()));
}

}  // namespace

LayerView::LayerView(const Element& element, const Frame& parent, const Box& box) : element_(element), frame_(parent) {
  frame_.box = box;
  if (const auto allow = get("allow")) frame_.allowed.add(allow->warnings());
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
  frame_.transform = parent.transform * own.about(box.center());
  if (const auto offset = get("offset")) {
    offset_ = {offset->pair().first.offset(parent.box.width), offset->pair().second.offset(parent.box.height)};
    frame_.transform = parent.transform * Transform::translation(offset_) * own.about(box.center());
  }
  if (const double scale = frame_.transform.scale(); scale < 1e-4 || scale > 1e4) {
    throw Error(element.where(), "this layer is scaled past the limit of 10,000 times, up or down",
                "the scales of nested layers multiply");
  }
}

LayerView LayerView::inside(const Measured& measured) const {
  LayerView view = *this;
  const Point corner = box().corner() + measured.inset;
  view.frame_.box = {corner.x, corner.y, measured.inside.size.width, measured.inside.size.height};
  view.frame_.shrinking = measured.inside.shrinking;
  view.frame_.avoid = moved(measured.inside.avoid, corner);
  return view;
}

Transform LayerView::fitting(const Box& content, Point alignment) const {
  if (shorter_side() < 0.001)
    throw Error(element_.where(), "this layer's box has no area", "give it a width and a height");
  return Transform::fitting(content, box(), alignment);
}

ItemGroup LayerView::veil() const {
  const auto opacity = get("opacity");
  return {{}, read_clip(*this), opacity ? read_factor(*opacity, 0, 1) : 1};
}

std::optional<Shadow> LayerView::shadow() const {
  const auto setting = get("shadow");
  if (!setting || (!setting->value().map() && !setting->value().truthy())) return std::nullopt;
  Shadow shadow{{0.4, 0.4}, 0.6, {0, 0, 0, 0.5}};
  if (setting->value().flag()) return shadow;
  if (!setting->value().map())
    throw setting->mismatch("true or a map", "write {offset: [0.4, 0.4], blur: 0.6, color: gray}");
  for (const auto& [name, value] : shadow_keys().checked(*setting)) {
    const Setting part(value, setting->where(), name);
    if (name == "offset")
      shadow.offset = {part.pair().first.offset(box().width), part.pair().second.offset(box().height)};
    if (name == "blur") shadow.blur = part.length(shorter_side());
    if (name == "color") shadow.color = part.color();
  }
  return shadow;
}

std::string LayerView::overflow(Size needed) const {
  const Size size = box().size();
  const char* called = get("padding") ? "the box within its padding" : "the box";
  Names excesses;
  if (needed.width > size.width + fit_slack)
    excesses.push_back(format_rounded(needed.width - size.width) + " mm too wide");
  if (needed.height > size.height + fit_slack) {
    excesses.push_back(format_rounded(needed.height - size.height) + " mm too tall");
  }
  return fmt::format("it needs {}, and {} is {}, so it is {}", to_string(needed), called, to_string(size),
                     join(excesses, " and "));
}

Error no_room(const Location& where, std::string message, std::string hint) {
  return Error({{where, std::move(message), std::move(hint), Severity::error, "does not fit"}});
}

}  // namespace deckle
