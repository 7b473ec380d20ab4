#include "layout/boxes.hpp"

#include <algorithm>

#include "core/suggest.hpp"

namespace deckle {
namespace {

Box named_box(const Setting& setting, const Cut& cut) {
  const Box card = Box::of(cut.size);
  const std::string name = setting.value().text() ? *setting.value().text() : "";
  if (name == "card") return card;
  if (name == "bleed") return cut.bleed_box();
  if (name == "safe") return card.grown(-std::min({cut.safe, card.width / 2, card.height / 2}));
  const Names names{"card", "bleed", "safe"};
  throw setting.mismatch("[x, y, w, h], card, bleed or safe",
                         suggest_or(name, names, "write four lengths in brackets, with commas between them"));
}

/// Leaves `side` as it is for `auto`.
Extent::Rule read_side(const Setting& setting, double whole, double& side) {
  if (setting.value().text() && *setting.value().text() == "auto") return Extent::Rule::automatic;
  side = setting.length(whole);
  return Extent::Rule::fixed;
}

Extent extent_of_box(const Setting& box, const Box& parent, const Cut& cut) {
  const List* parts = box.value().list();
  if (!parts || parts->size() != 4)
    return {named_box(box, cut), Extent::Rule::fixed, Extent::Rule::fixed, limits::length_mm, true};
  const Point offset{box.part((*parts)[0]).offset(parent.width), box.part((*parts)[1]).offset(parent.height)};
  Extent extent{{parent.x + offset.x, parent.y + offset.y, std::max(0.0, parent.width - offset.x),
                 std::max(0.0, parent.height - offset.y)}};
  extent.width = read_side(box.part((*parts)[2]), parent.width, extent.area.width);
  extent.height = read_side(box.part((*parts)[3]), parent.height, extent.area.height);
  return extent;
}

}  // namespace

Extent read_extent(const Element& element, const Box& parent, const Cut& cut) {
  Extent extent{parent};
  for (const std::string_view key : {"box", "rect", "ellipse"}) {
    if (const auto box = element.get(key)) extent = extent_of_box(*box, parent, cut);
  }
  if (const auto width = element.get("width")) extent.width = read_side(*width, parent.width, extent.area.width);
  if (const auto height = element.get("height")) extent.height = read_side(*height, parent.height, extent.area.height);
  if (const auto most = element.get("max_width")) {
    extent.max_width = most->length(parent.width);
    extent.area.width = std::min(extent.area.width, extent.max_width);
  }
  return extent;
}

Box read_box(const Setting& setting, const Box& parent, const Cut& cut) {
  const Extent extent = extent_of_box(setting, parent, cut);
  if (extent.width == Extent::Rule::fixed && extent.height == Extent::Rule::fixed) return extent.area;
  throw setting.mismatch("four lengths", "only a layer's own box can be auto");
}

std::vector<Setting> avoided(const Element& element) {
  constexpr std::size_t most = 100;
  const auto avoid = element.get("avoid");
  // `${wanted and {...}}` leaves a box out.
  if (!avoid || avoid->value() == Value(false)) return {};
  const List* list = avoid->value().list();
  const bool is_one_box = !list || (!list->empty() && parse_length(list->front().to_text()));
  if (is_one_box) return {*avoid};
  if (list->size() > most) throw avoid->mismatch("within the limit of 100 boxes", "join neighbouring boxes into one");
  std::vector<Setting> boxes;
  for (const Value& box : *list) {
    if (box != Value(false)) boxes.push_back(avoid->part(box));
  }
  return boxes;
}

Padding read_padding(const Setting& padding, double width) {
  const auto [top, right, bottom, left] = padding.insets(width);
  return {{left, top}, {left + right, top + bottom}};
}

}  // namespace deckle
