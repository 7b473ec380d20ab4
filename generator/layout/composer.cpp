#include "layout/composer.hpp"

#include <utility>

#include "layout/placer.hpp"

namespace deckle {
namespace {

/// A run keeps all its scenes, so the spare room in their lists adds up.
void tighten(std::vector<Item>& items) {
  items.shrink_to_fit();
  for (Item& item : items) {
    if (auto* group = std::get_if<ItemGroup>(&item.content)) tighten(group->items);
  }
}

}  // namespace

Scene Composer::compose(const Template& layout, const Cut& cut, const Scope& scope, const Hash& scatter_seed,
                        SharedSizes& sizes, Diagnostics& problems, const Styles* styles) {
  Scene scene{cut};
  Map variables = cut_facts(scope, cut);
  const VariableScope inner(scope, variables);
  Evaluation evaluation(assets_, styles ? *styles : assets_.styles(), problems);
  Measurer measurer([&]() -> Typesetter& { return typesetter(); }, cards_, sizes);
  Placer placer(measurer, scatter_seed, std::exchange(trace_, nullptr));
  problems.attempt([&] {
    for (const auto& element : evaluation.expand(layout, variables, inner, nullptr)) {
      placer.draw(*element, {{}, Box::of(cut.size), cut}, scene.items);
    }
  });
  tighten(scene.items);
  scene.templates = evaluation.templates();
  scene.overflows = placer.overflows();
  lower_to(sizes, placer.sizes());
  return scene;
}

std::vector<Item> Composer::compose(const Layer& layer, Size room, const Styles& styles, const Scope& scope,
                                    Diagnostics& problems) {
  const SharedSizes none;
  Evaluation evaluation(assets_, styles, problems);
  Measurer measurer([&]() -> Typesetter& { return typesetter(); }, cards_, none);
  std::vector<Item> items;
  const Element element(layer, {}, scope, nullptr, evaluation);
  Placer(measurer, {}).draw(element, {{}, Box::of(room), {room}}, items);
  return items;
}

double Composer::width_of(const Layer& layer, Size room, const Styles& styles, const Scope& scope,
                          Diagnostics& problems) {
  const SharedSizes none;
  Evaluation evaluation(assets_, styles, problems);
  Measurer measurer([&]() -> Typesetter& { return typesetter(); }, cards_, none);
  return measurer.measure(Element(layer, {}, scope, nullptr, evaluation), {room, false, false, false}).size.width;
}

Typesetter& Composer::typesetter() {
  if (!typesetter_) typesetter_ = std::make_unique<Typesetter>(assets_.fonts());
  return *typesetter_;
}

}  // namespace deckle
