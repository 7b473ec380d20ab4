#include "layout/composer.hpp"

#include <fmt/format.h>

#include "core/limits.hpp"
#include "core/suggest.hpp"
#include "core/wording.hpp"
#include "layout/layers/leaves.hpp"
#include "layout/layers/placing.hpp"

namespace deckle {
namespace {

/// A layer that is to be drawn, with the values of its `for` and `let`.
struct Instance {
  const Layer* layer;
  Map variables;
};

Map size_facts(const Scope& scope, Size size) {
  return {
      {std::string(reserved_name), with_facts(scope, {{"width", Value(size.width)}, {"height", Value(size.height)}})}};
}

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

class SceneBuilder {
 public:
  SceneBuilder(Composer& composer, Assets& assets, const Hash& scatter_seed, Scene& scene, Diagnostics& problems)
      : composer_(composer), assets_(assets), scatter_seed_(scatter_seed), scene_(scene), problems_(problems) {}

  void draw_template(const Template& layout, const Scope& outer, const Frame& frame, std::vector<Item>& items) {
    scene_.templates.insert(layout.source);
    Map variables;
    const VariableScope scope(outer, variables);
    for (const Expr& variable : layout.variables) variables.set(variable.key(), variable.evaluate(scope));
    for (const Instance& instance : expand(layout.layers, scope)) draw(instance, scope, frame, items);
  }

 private:
  void spend(std::size_t& counter, std::size_t limit, const Layer& layer) {
    if (++counter <= limit) return;
    throw LimitPassed{{layer.where,
                       fmt::format("this face is over the limit of {} items", with_commas(limits::scene_items)),
                       "look at the ranges in 'for', and at templates that use one another"}};
  }

  std::vector<Instance> expand(const std::vector<Layer>& layers, const Scope& scope) {
    std::vector<Instance> instances;
    for (const Layer& layer : layers) problems_.attempt([&] { expand_loop(layer, 0, {}, scope, instances); });
    return instances;
  }

  /// Runs the layer's `for` lists from `loop` on, the last one fastest.
  void expand_loop(const Layer& layer, std::size_t loop, Map variables, const Scope& outer,
                   std::vector<Instance>& instances) {
    // Turns that `when` skips draw nothing, but they too must end.
    spend(turns_, 10 * limits::scene_items, layer);
    const VariableScope scope(outer, variables);
    const Expr* when = layer.find("when");
    try {
      if (loop < layer.loops.size()) {
        if (loop == limits::depth) {
          throw LimitPassed{
              {layer.where, fmt::format("'for' is over the limit of {} lists", limits::depth), "use fewer"}};
        }
        const Expr& list = layer.loops[loop];
        std::size_t index = 0;
        for (const Value& item : list.read(scope).list()) {
          Map more = variables;
          more.set(list.key(), item);
          more.set(list.key() + "_index", Value(++index));
          expand_loop(layer, loop + 1, std::move(more), outer, instances);
        }
        return;
      }
      for (const Expr& variable : layer.variables) variables.set(variable.key(), variable.evaluate(scope));
    } catch (const Error&) {
      // `when` may read the variables, and may also be there to guard them.
      bool guarded = false;
      if (when) Diagnostics().attempt([&] { guarded = !when->evaluate(scope).truthy(); });
      if (guarded) return;
      throw;
    }
    if (when && !when->evaluate(scope).truthy()) return;
    spend(instances_, limits::scene_items, layer);
    instances.push_back({&layer, std::move(variables)});
  }

  void draw(const Instance& instance, const Scope& outer, const Frame& parent, std::vector<Item>& items) {
    if (++depth_ > 4 * limits::depth) throw too_deep(*instance.layer);
    problems_.attempt([&] {
      const VariableScope scope(outer, instance.variables);
      const LayerView view(*instance.layer, scope, parent);
      const auto opacity = view.get("opacity");
      ItemGroup group{{}, read_clip(view), opacity ? read_factor(*opacity, 0, 1) : 1};
      const bool needs_group = group.clip || group.opacity < 1;
      draw_content(view, needs_group ? group.items : items);
      if (needs_group) items.push_back(view.item(std::move(group)));
    });
    --depth_;
  }

  void draw_content(const LayerView& view, std::vector<Item>& items) {
    switch (view.layer().kind) {
      case LayerKind::rect:
      case LayerKind::ellipse:
      case LayerKind::path: items.push_back(make_shape(view)); break;
      case LayerKind::text: add_text(view, assets_, composer_.typesetter(), items); break;
      case LayerKind::image: add_image(view, assets_, items); break;
      case LayerKind::use: draw_use(view, items); break;
      default: draw_children(view, items); break;
    }
  }

  void draw_children(const LayerView& view, std::vector<Item>& items) {
    const std::vector<Instance> children = expand(view.layer().children, view.scope());
    const LayerKind kind = view.layer().kind;
    const std::vector<Frame> frames = kind == LayerKind::group ? std::vector(children.size(), view.frame())
                                      : kind == LayerKind::scatter
                                          ? place_scattered(view, children.size(), Hash(scatter_seed_).add(scatters_++))
                                          : place_in_lines(view, children.size());
    for (std::size_t i = 0; i < children.size(); ++i) draw(children[i], view.scope(), frames[i], items);
  }

  static LimitPassed too_deep(const Layer& layer) {
    return {{layer.where, fmt::format("'use' is nested deeper than the limit of {} levels", limits::depth),
             "does a template use itself?"}};
  }

  void draw_use(const LayerView& view, std::vector<Item>& items) {
    const Template& layout = assets_.load_template(view.required("use"));
    const auto size = view.get("size");
    Frame frame = view.frame();
    Map arguments;
    if (size) {
      frame.cut = {size->size(card_sizes())};
      frame.box = Box::of(frame.cut.size);
      if (view.shorter_side() < 0.001) {
        throw Error(view.layer().where, "this layer's box has no area", "give it a width and a height");
      }
      frame.transform = frame.transform * fitted(frame.box, view.box(), Fit::contain, {0.5, 0.5});
      arguments = size_facts(view.scope(), frame.cut.size);
    }
    for (const Expr& argument : view.layer().arguments) arguments.set(argument.key(), argument.evaluate(view.scope()));
    if (++use_depth_ > limits::depth) throw too_deep(view.layer());
    ItemGroup miniature{{}, frame.cut.outline(), 1, true};
    problems_.attempt(
        [&] { draw_template(layout, VariableScope(view.scope(), arguments), frame, size ? miniature.items : items); });
    if (size) items.push_back({std::move(miniature), frame.transform, view.layer().where});
    --use_depth_;
  }

  Composer& composer_;
  Assets& assets_;
  const Hash& scatter_seed_;
  Scene& scene_;
  Diagnostics& problems_;
  std::size_t scatters_ = 0;
  std::size_t turns_ = 0;
  std::size_t instances_ = 0;
  std::size_t depth_ = 0;
  std::size_t use_depth_ = 0;
};

}  // namespace

Scene Composer::compose(const Template& layout, const Cut& cut, const Scope& scope, const Hash& scatter_seed,
                        Diagnostics& problems) {
  Scene scene{cut};
  const Map facts = size_facts(scope, cut.size);
  SceneBuilder builder(*this, assets_, scatter_seed, scene, problems);
  problems.attempt([&] {
    builder.draw_template(layout, VariableScope(scope, facts), {{}, Box::of(cut.size), cut}, scene.items);
  });

  return scene;
}

Typesetter& Composer::typesetter() {
  if (!typesetter_) typesetter_ = std::make_unique<Typesetter>(assets_.fonts());
  return *typesetter_;
}

}  // namespace deckle
