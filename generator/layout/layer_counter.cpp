#include "layout/layer_counter.hpp"

#include "core/limits.hpp"

namespace deckle {
namespace {

/// The kinds from `group` on only hold other layers.
std::size_t own_count(const Layer& layer) { return layer.kind < LayerKind::group ? 1 : 0; }

std::size_t count_all(const Elements& elements) {
  std::size_t count = 0;
  for (const auto& element : elements) {
    Diagnostics().attempt([&] {
      count += own_count(element->layer()) + count_all(element->background()) + count_all(element->children());
    });
  }
  return count;
}

std::uint64_t next_draw(const Scope& scope) { return Random(scope.random()).next(); }

}  // namespace

std::size_t LayerCounter::count(const Template& layout, const Cut& cut, const Scope& scope) {
  Map variables = cut_facts(scope, cut);
  const VariableScope inner(scope, variables);
  for (const Expr& variable : layout.variables) variables.set(variable.key(), variable.evaluate(inner));
  const std::uint64_t draw = next_draw(scope);

  std::size_t passed_over = 0;
  Diagnostics unheard;
  Evaluation evaluation(assets_, assets_.styles(), unheard, [&](const Layer& layer, std::size_t turns) {
    const auto each = in_one_turn(layer, 0);
    passed_over += each.value_or(0) * turns;
    return each.has_value();
  });
  const std::size_t expanded = count_all(evaluation.expand(layout.layers, inner, nullptr));
  return next_draw(scope) == draw ? expanded + passed_over : 0;
}

std::optional<std::size_t> LayerCounter::in_one_turn(const Layer& layer, std::size_t depth) {
  if (const auto found = known_.find(&layer); found != known_.end()) return found->second;
  const auto file = layer.kind == LayerKind::use ? layer.find("use")->constant() : std::nullopt;
  std::optional<std::size_t> count;
  if (!layer.find("when") && (file || layer.kind != LayerKind::use) && depth < 4 * limits::depth) {
    const auto inside = in_all_turns(file ? assets_.load_template(*file).layers : layer.children, depth + 1);
    const auto behind = inside ? in_all_turns(layer.background, depth + 1) : std::nullopt;
    if (inside && behind) count = own_count(layer) + *inside + *behind;
  }
  return known_[&layer] = count;
}

std::optional<std::size_t> LayerCounter::in_all_turns(const std::vector<Layer>& layers, std::size_t depth) {
  std::size_t count = 0;
  for (const Layer& layer : layers) {
    auto own = in_one_turn(layer, depth);
    if (!own) return std::nullopt;
    for (const Expr& loop : layer.loops) {
      const auto list = loop.constant();
      if (!list || *own > limits::scene_items) return std::nullopt;
      *own *= list->list().size();
    }
    if ((count += *own) > limits::scene_items) return std::nullopt;
  }
  return count;
}

}  // namespace deckle
