#include "layout/element.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/limit_passed.hpp"
#include "core/limits.hpp"
#include "core/wording.hpp"
#include "input/expr/translator.hpp"

namespace deckle {
namespace {

void spend(std::size_t& counter, std::size_t limit, const Layer& layer) {
  if (++counter <= limit) return;
  throw LimitPassed{{layer.where, over_limit("this face is", limits::scene_items, "items"),
                     "look at the ranges in 'for', and at templates that use one another"}};
}

std::optional<Color> visible(const std::optional<Setting>& color) {
  return color && color->value().truthy() && color->color().alpha > 0 ? std::optional(color->color()) : std::nullopt;
}

}  // namespace

Elements Evaluation::expand(const std::vector<Layer>& layers, const Scope& scope, const Element* parent) {
  Elements elements;
  for (const Layer& layer : layers) problems_.attempt([&] { expand_loop(layer, 0, {}, scope, parent, elements); });
  return elements;
}

Elements Evaluation::expand(const Template& layout, Map& variables, const Scope& scope, const Element* parent) {
  templates_.try_emplace(layout.source, layout.digest);
  for (const Expr& variable : layout.variables) variables.set(variable.key(), variable.evaluate(scope));
  return expand(layout.layers, scope, parent);
}

void Evaluation::take_in(const Scene& shown, const Layer& layer) {
  templates_.insert(shown.templates.begin(), shown.templates.end());
  spend(elements_, limits::scene_items, layer);
  for_each_item(shown.items, [&](const Item& /*item*/) { spend(elements_, limits::scene_items, layer); });
}

/// Runs the layer's `for` lists from `loop` on, the last one fastest.
void Evaluation::expand_loop(const Layer& layer, std::size_t loop, Map variables, const Scope& outer,
                             const Element* parent, Elements& elements) {
  // Turns that `when` skips draw nothing, but they too must end.
  spend(turns_, 10 * limits::scene_items, layer);
  if (pass_over_ && layer.loops.empty() && pass_over_(layer, 1)) return;
  const VariableScope scope(outer, variables);
  const Expr* when = layer.find("when");
  try {
    if (loop < layer.loops.size()) {
      if (loop == limits::depth) {
        throw LimitPassed{{layer.where, over_limit("'for' is", limits::depth, "lists"), "use fewer"}};
      }
      const Expr& list = layer.loops[loop];
      const List items = list.read(scope).list();
      if (pass_over_ && loop + 1 == layer.loops.size() && pass_over_(layer, items.size())) return;
      std::size_t index = 0;
      for (const Value& item : items) {
        Map more = variables;
        more.set(list.key(), item);
        more.set(list.key() + "_index", Value(++index));
        expand_loop(layer, loop + 1, std::move(more), outer, parent, elements);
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
  std::optional<Diagnostic> doubt;
  const bool is_drawn = !when || when->passes(scope, doubt);
  if (doubt || layer.doubt) {
    Warnings allowed = parent ? parent->allowed() : Warnings();
    if (const Expr* own = layer.find("allow")) allowed.add(own->read(scope).warnings());
    for (const auto& each : {doubt, layer.doubt}) problems_.add_unless(allowed, each);
  }
  if (!is_drawn) return;
  spend(elements_, limits::scene_items, layer);
  elements.push_back(std::make_unique<Element>(layer, std::move(variables), outer, parent, *this));
}

Element::Element(const Layer& layer, Map variables, const Scope& outer, const Element* parent, Evaluation& evaluation)
    : layer_(layer),
      variables_(std::move(variables)),
      scope_(outer, variables_),
      evaluation_(evaluation),
      parent_(parent),
      depth_(parent ? parent->depth_ + 1 : 1),
      use_depth_((parent ? parent->use_depth_ : 0) + (layer.kind == LayerKind::use ? 1 : 0)),
      is_in_stack_(
          parent && parent->kind() == LayerKind::stack &&
          std::ranges::any_of(parent->layer().children, [&](const Layer& child) { return &child == &layer; })) {
  if (depth_ > 4 * limits::depth || use_depth_ > limits::depth) {
    throw LimitPassed{{layer.where, fmt::format("'use' is nested deeper than the limit of {} levels", limits::depth),
                       "does a template use itself?"}};
  }
  if (const auto style = get("style"); style && style->value().truthy()) {
    styles_.push_back(&evaluation.styles().named(style->text(), style->where()));
  }
  // A card that is shown small looks as it does by itself.
  if (!parent || (parent->kind() == LayerKind::use && parent->layer_.find("size"))) return;
  styles_.insert(styles_.end(), parent->styles_.begin(), parent->styles_.end());
}

const Expr* Element::find(std::string_view key) const {
  const Expr* value = layer_.find(key);
  if (kind() != LayerKind::text) return value;
  for (const Style* style : styles_) value = value ? value : find_key(style->values, key);
  return value;
}

std::optional<Setting> Element::get(std::string_view key) const {
  const Expr* value = find(key);
  return value ? std::optional(read(*value)) : std::nullopt;
}

Setting Element::read(const Expr& value) const {
  if (auto constant = value.constant()) return std::move(*constant);
  if (const auto* known = find_by(known_, &value, [](const auto& entry) { return entry.first; })) return known->second;
  return known_.emplace_back(&value, value.read(scope_)).second;
}

Setting Element::translated_text() const {
  Translator* translator = layer_.wording ? nullptr : scope_.translator();
  if (!translator) return required("text");
  uses_.first = translator->uses().size();
  Setting text = required("text");
  if (text.value().text() || text.value().list())
    text = text.part(Value(translator->translate(text.value(), text.where(), scope_)));
  uses_.second = translator->uses().size();
  return text;
}

Warnings Element::allowed() const {
  Warnings all = parent_ ? parent_->allowed() : Warnings();
  if (const auto own = get("allow")) all.add(own->warnings());
  return all;
}

void Element::allow_untranslated() const {
  for (std::size_t i = uses_.first; i < uses_.second; ++i) scope_.translator()->uses()[i].complaint.clear();
}

bool Element::flag(std::string_view key, bool otherwise) const {
  const auto setting = get(key);
  return setting ? setting->flag() : otherwise;
}

std::optional<Color> Element::color(std::string_view key) const { return visible(get(key)); }

std::optional<Tint> Element::tint(const Style* words) const {
  const auto anew = [&](std::string_view key) {
    const Expr* value = words ? find_key(words->values, key) : nullptr;
    if (!value) value = find(key);
    return value ? std::optional(value->read(scope_)) : std::nullopt;
  };
  const auto tint = visible(anew("tint"));
  const auto by = anew("tint_by");
  return tint ? std::optional(Tint{*tint, by ? by->choice<Tint::By>(tint_by_names) : Tint::By::opacity}) : std::nullopt;
}

Point Element::alignment() const {
  const auto align = get("align");
  return {align ? align->choice<int>(align_names) / 2.0 : 0.5, vertical_alignment(0.5)};
}

double Element::vertical_alignment(double otherwise) const {
  constexpr std::array shares{0.0, 1.0, 0.5, 0.5};
  const auto valign = get("valign");
  return valign ? shares[valign->choice<std::size_t>(valign_names)] : otherwise;
}

std::optional<Cut> Element::miniature_cut() const {
  if (kind() != LayerKind::use) return std::nullopt;
  // Locks of format 1 hold what `random()` gives when the file is evaluated first.
  const Setting file = required("use");
  const auto written = get("size");
  const auto shape = get("shape");
  if (!written && shape) throw Error(shape->where(), "'shape' needs 'size'", "add the size of the card that is shown");
  if (!written) return std::nullopt;
  const Size size = written->size(face_sizes());
  Cut cut = evaluation_.assets().cut_for(file, size);
  if (shape) cut.shape = shape->choice<CardShape>(card_shape_names);
  return cut;
}

const Elements& Element::children() const {
  if (!children_)
    children_ = kind() == LayerKind::use ? expand_use() : evaluation_.expand(layer_.children, scope_, this);
  return *children_;
}

const Elements& Element::background() const {
  if (!background_) background_ = evaluation_.expand(layer_.background, scope_, this);
  return *background_;
}

Elements Element::expand_use() const {
  const Template& layout = evaluation_.assets().load_template(required("use"));
  call_ = std::make_unique<Call>(scope_);
  if (const auto cut = miniature_cut()) call_->arguments = cut_facts(scope_, *cut);
  for (const Expr& argument : layer_.arguments) call_->arguments.set(argument.key(), argument.evaluate(scope_));
  return evaluation_.expand(layout, call_->variables, call_->scope, this);
}

Map cut_facts(const Scope& scope, const Cut& cut) {
  return facts_over(
      scope, {{"width", Value(cut.size.width)}, {"height", Value(cut.size.height)}, {"edges", Value(cut.edges())}});
}

double read_factor(const Setting& setting, double least, double most) {
  const auto share = share_in(setting.value());
  return (share ? setting.part(Value(*share)) : setting).number(least, most);
}

}  // namespace deckle
