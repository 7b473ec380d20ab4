#include "layout/layers/effects.hpp"

#include "core/suggest.hpp"
#include "core/wording.hpp"

namespace deckle {
namespace {

std::optional<Path> read_clip(const LayerView& view) {
  const auto clip = view.get("clip");
  if (!clip || !clip->value().truthy()) return std::nullopt;
  if (clip->value().flag()) return Path::rectangle(view.box());
  const std::string word = clip->value().to_text();
  if (word == "ellipse") return Path::ellipse(view.box());
  if (word == "card") return view.frame().cut.outline();
  if (!parse_length(word)) {
    throw clip->mismatch("true, ellipse, card or a corner radius", suggest(word, {"true", "ellipse", "card"}));
  }
  return Path::rectangle(view.box(), clip->length(view.shorter_side()));
}

}  // namespace

ItemGroup read_veil(const LayerView& view) {
  const auto opacity = view.get("opacity");
  return {{}, read_clip(view), opacity ? read_factor(*opacity, 0, 1) : 1};
}

std::optional<Shadow> read_shadow(const LayerView& view) {
  const auto setting = view.get("shadow");
  if (!setting || (!setting->value().map() && !setting->value().truthy())) return std::nullopt;
  Shadow shadow{{0.4, 0.4}, 0.6, {0, 0, 0, 0.5}};
  if (setting->value().flag()) return shadow;
  if (!setting->value().map())
    throw setting->mismatch("true or a map", "write {offset: [0.4, 0.4], blur: 0.6, color: gray}");
  for (const auto& [name, value] : setting->map()) {
    const Setting part(value, setting->where(), name);
    if (name == "offset") {
      shadow.offset = {part.pair().first.offset(view.box().width), part.pair().second.offset(view.box().height)};
    } else if (name == "blur") {
      shadow.blur = part.length(view.shorter_side());
    } else if (name == "color") {
      shadow.color = part.color();
    } else {
      throw Error(setting->where(), "unknown key " + quote(name) + " in a shadow",
                  suggest(name, shadow_keys().names()));
    }
  }
  return shadow;
}

}  // namespace deckle
