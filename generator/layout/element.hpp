#pragma once

#include <functional>
#include <map>

#include "layout/assets.hpp"
#include "scene/scene.hpp"

/// The first step of layout: a template is evaluated into a tree of elements. A branch, or a key, is evaluated when it
/// is first asked for, and never again, so measuring a layer any number of times draws the same `random()` numbers.
namespace deckle {

class Element;
using Elements = std::vector<std::unique_ptr<Element>>;

/// What the elements of one face share.
class Evaluation {
 public:
  /// Is asked before some turns of a layer are evaluated. If it says true, they give no elements.
  using PassOver = std::function<bool(const Layer& layer, std::size_t turns)>;

  Evaluation(Assets& assets, const Styles& styles, Diagnostics& problems, PassOver pass_over = {})
      : assets_(assets), styles_(styles), problems_(problems), pass_over_(std::move(pass_over)) {}

  /// An element for each turn of each layer's `for` that its `when` lets through. A layer that fails is recorded, and
  /// left out. Too many throw a LimitPassed.
  Elements expand(const std::vector<Layer>& layers, const Scope& scope, const Element* parent);
  /// Likewise, after putting the template's own `let` into `variables`, which `scope` must show.
  Elements expand(const Template& layout, Map& variables, const Scope& scope, const Element* parent);

  /// Counts the items of a card that a layer shows, and its templates, as the face's own.
  void take_in(const Scene& shown, const Layer& layer);

  [[nodiscard]] Assets& assets() const { return assets_; }
  [[nodiscard]] const Styles& styles() const { return styles_; }
  [[nodiscard]] Diagnostics& problems() const { return problems_; }
  [[nodiscard]] const std::map<SourcePtr, Hash>& templates() const { return templates_; }

 private:
  void expand_loop(const Layer& layer, std::size_t loop, Map variables, const Scope& outer, const Element* parent,
                   Elements& elements);

  Assets& assets_;
  const Styles& styles_;
  Diagnostics& problems_;
  PassOver pass_over_;
  std::map<SourcePtr, Hash> templates_;
  std::size_t turns_ = 0;
  std::size_t elements_ = 0;
};

/// One drawing of a layer, with the values of its `for` and `let`.
class Element {
 public:
  Element(const Layer& layer, Map variables, const Scope& outer, const Element* parent, Evaluation& evaluation);

  [[nodiscard]] const Layer& layer() const { return layer_; }
  [[nodiscard]] LayerKind kind() const { return layer_.kind; }
  [[nodiscard]] const Location& where() const { return layer_.where; }
  [[nodiscard]] Evaluation& evaluation() const { return evaluation_; }
  /// Its own `style`, and then those of the layers around it.
  [[nodiscard]] const std::vector<const Style*>& styles() const { return styles_; }

  /// 1 at the top, and one more for each layer around it.
  [[nodiscard]] std::size_t depth() const { return depth_; }
  [[nodiscard]] bool is_in_stack() const { return is_in_stack_; }

  /// A text layer takes what it does not say itself from its styles.
  [[nodiscard]] const Expr* find(std::string_view key) const;
  [[nodiscard]] std::optional<Setting> get(std::string_view key) const;
  /// For the key that gives the layer its kind.
  [[nodiscard]] Setting required(std::string_view key) const { return get(key).value(); }
  /// A text layer's `text`, in the run's language. Call it once.
  [[nodiscard]] Setting translated_text() const;
  /// Takes back the complaints about that.
  void allow_untranslated() const;
  /// By its own `allow`, and those of the layers around it.
  [[nodiscard]] Warnings allowed() const;
  /// One of a style's values, as it comes out here.
  [[nodiscard]] Setting read(const Expr& value) const;
  [[nodiscard]] bool flag(std::string_view key, bool otherwise) const;
  /// A colour, unless the key is absent, or its value is `none`, false or empty.
  [[nodiscard]] std::optional<Color> color(std::string_view key) const;
  /// `tint` and `tint_by`, or those of `words`, if it has them. Evaluated anew for each icon of a text.
  [[nodiscard]] std::optional<Tint> tint(const Style* words = nullptr) const;
  /// `align` and `valign`, each from 0 to 1.
  [[nodiscard]] Point alignment() const;
  [[nodiscard]] double vertical_alignment(double otherwise) const;
  /// That of a `use` that draws a whole card small.
  [[nodiscard]] std::optional<Cut> miniature_cut() const;

  /// For `use`, the layers of its template.
  [[nodiscard]] const Elements& children() const;
  [[nodiscard]] const Elements& background() const;

 private:
  /// The names that the template of a `use` sees.
  struct Call {
    explicit Call(const Scope& outer) : with_arguments(outer, arguments), scope(with_arguments, variables) {}

    Map arguments;
    Map variables;
    VariableScope with_arguments;
    VariableScope scope;
  };

  [[nodiscard]] Elements expand_use() const;

  const Layer& layer_;
  Map variables_;
  VariableScope scope_;
  Evaluation& evaluation_;
  const Element* parent_;
  std::size_t depth_;
  std::size_t use_depth_;
  bool is_in_stack_;
  std::vector<const Style*> styles_;
  mutable std::vector<std::pair<const Expr*, Setting>> known_;
  /// Where its own start and end among the translator's uses.
  mutable std::pair<std::size_t, std::size_t> uses_;
  mutable std::unique_ptr<Call> call_;
  mutable std::optional<Elements> children_;
  mutable std::optional<Elements> background_;
};

/// `deckle`, with the width, height and edges of a face of this cut.
Map cut_facts(const Scope& scope, const Cut& cut);

/// A number, or a percentage as a fraction.
double read_factor(const Setting& setting, double least, double most);

}  // namespace deckle
