#include "render/sheets/plain_box.hpp"

#include <algorithm>

#include "render/covers.hpp"
#include "render/outer_bleed.hpp"
#include "render/sheets/labels.hpp"
#include "scene/bounds.hpp"

namespace deckle {

namespace {

bool has_text_in(const Scene& scene, const Box& box) {
  bool found = false;
  for_each_item(scene.items, [&](const Item& item) {
    const auto* text = std::get_if<Text>(&item.content);
    found = found || (text && std::ranges::any_of(text->block->line_inks, [&](const Box& ink) {
                        return overlap(item.transform.bounds(ink), box);
                      }));
  });
  return found;
}

}  // namespace

PlainBox::PlainBox(std::string name, std::optional<Scene> card_back, const Pictures& pictures)
    : name_(std::move(name)), card_back_(std::move(card_back)) {
  if (!card_back_) return;
  std::vector<std::uint32_t> edge = EdgeSampler().sample(*card_back_, pictures).left;
  std::ranges::sort(edge);
  ground_ = color_of(edge[edge.size() / 2]);
  if (contrast(white, ground_) > contrast(black, ground_)) ink_ = white;
}

Scene PlainBox::panel(Panel panel, const BoxSize& box, Typesetter& typesetter) const {
  const Box all = Box::of(panel_size(panel, box));
  Scene scene{{all.size()}, {{Shape{Path::rectangle(all.grown(design_bleed_mm)), ground_}}}};
  const bool is_wide = panel == Panel::front || panel == Panel::back;
  if (is_wide && card_back_) {
    const Cut& cut = card_back_->cut;
    std::vector<Item> back{{ItemGroup{card_back_->items, cut.outline(design_bleed_mm)}}};
    transform_all(back, Transform::fitting(Box::of(cut.size), all, {0.5, 0.5}));
    scene.items.push_back(std::move(back.front()));
  }
  if (panel == Panel::back && card_back_) return scene;

  Box plate = all;
  if (is_wide) {
    // Low down, where a card's back seldom has a name of its own.
    plate = Box::around({all.center().x, all.height * (card_back_ ? 0.8 : 0.45)},
                        {all.width * 0.8, std::min(all.width, all.height) / 5});
    if (has_text_in(scene, plate)) return scene;
    scene.items.push_back({Shape{Path::rectangle(plate, 1.5), ground_, Stroke{ink_, 0.35}}});
  }
  scene.items.push_back(make_title(
      typesetter, name_, Box::around(plate.center(), {plate.width * 0.86, std::min(plate.height * 0.6, 9.0)}), ink_));
  return scene;
}

}  // namespace deckle
