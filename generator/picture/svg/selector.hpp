#pragma once

#include <functional>

#include "picture/svg/tree.hpp"

namespace deckle {

/// One selector of CSS level 3, such as `g > .ring:first-child`.
class Selector {
 public:
  /// Nothing if it is not understood.
  static std::optional<Selector> parse(std::string_view text, std::size_t depth = 0);

  [[nodiscard]] bool matches(const SvgNode& node) const { return match(node, steps_.size() - 1) == Match::yes; }
  /// The greater wins.
  [[nodiscard]] std::size_t specificity() const { return specificity_; }
  /// A class or an id that every element it matches has; may be empty.
  [[nodiscard]] const std::string& key() const { return key_; }

 private:
  using Test = std::function<bool(const SvgNode&)>;

  struct Step {
    /// How it stands to the step before: a space, `>`, `+` or `~`.
    char combinator = ' ';
    std::vector<Test> tests{};
  };

  /// How far a failure reaches: to this element, to its earlier siblings, or to all above it too. Without that, a long
  /// selector would take exponential time.
  enum class Match { yes, not_here, not_beside, not_above };

  [[nodiscard]] Match match(const SvgNode& node, std::size_t step) const;
  Test take_test(std::string_view& text, std::size_t depth);
  Test take_pseudo_class(std::string_view& text, std::size_t depth);

  std::vector<Step> steps_;
  std::size_t specificity_ = 0;
  std::string key_;
};

}  // namespace deckle
