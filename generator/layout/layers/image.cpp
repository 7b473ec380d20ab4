#include "layout/layers/leaves.hpp"

namespace deckle {

Item make_image(const LayerView& view, Assets& assets) {
  const Box& box = view.box();
  if (view.shorter_side() < 0.001) {
    throw Error(view.layer().where, "this image's box has no area",
                "give it a width and a height, or leave the layer out with 'when'");
  }
  auto stylesheet = view.get("stylesheet");
  if (stylesheet && !stylesheet->value().truthy()) stylesheet.reset();
  const ArtPtr art = assets.art(view.required("image"), stylesheet);
  const auto fit_setting = view.get("fit");
  const Fit fit = fit_setting ? fit_setting->choice<Fit>(fit_names) : Fit::contain;
  Item picture = view.item(Picture{art, view.color("tint")},
                           fitted(art->upright_extent(), box, fit, view.alignment()) * art->upright);
  return fit == Fit::cover ? view.item(ItemGroup{{std::move(picture)}, Path::rectangle(box)}) : picture;
}

}  // namespace deckle
