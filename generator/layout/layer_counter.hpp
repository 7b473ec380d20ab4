#pragma once

#include <unordered_map>

#include "core/face.hpp"
#include "layout/element.hpp"

namespace deckle {

/// Counts the shapes, pictures and texts of a face in far less time than it takes to lay them out. One per thread.
class LayerCounter {
 public:
  explicit LayerCounter(Assets& assets) : assets_(assets) {}

  /// Never too many: it leaves out a layer that fails, and gives 0 if the number may depend on `random()`, which
  /// layout draws in another order. A face that is over a limit may throw a LimitPassed.
  std::size_t count(const Template& layout, const Cut& cut, const Scope& scope);

 private:
  /// These give a number only if it is the same in every scope.
  std::optional<std::size_t> in_one_turn(const Layer& layer, std::size_t depth);
  std::optional<std::size_t> in_all_turns(const std::vector<Layer>& layers, std::size_t depth);

  Assets& assets_;
  std::unordered_map<const Layer*, std::optional<std::size_t>> known_;
};

}  // namespace deckle
