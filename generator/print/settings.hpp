#pragma once

#include <array>
#include <optional>
#include <string>

#include "core/face.hpp"
#include "input/keys.hpp"

namespace deckle {

enum class SheetLayout { fronts, duplex, fold, single };
enum class FlipEdge { long_edge, short_edge };
inline constexpr std::array<std::string_view, 2> flip_edge_names{"long", "short"};
enum class Marks { crop, cross, lines, none };

struct PrintSettings {
  Size paper{210, 297};
  /// What the printer cannot reach.
  double margin = 5;
  SheetLayout layout = SheetLayout::fronts;
  FlipEdge flip = FlipEdge::long_edge;
  /// Moves the back pages right and down.
  Point back_offset;
  Ink ink = Ink::full;
  std::optional<double> chosen_bleed;
  std::optional<Marks> chosen_marks;

  /// A print shop expects bleed and no marks; at home it is the other way round.
  [[nodiscard]] double bleed() const {
    return chosen_bleed.value_or(layout == SheetLayout::single ? design_bleed_mm : 0);
  }
  [[nodiscard]] Marks marks() const {
    return chosen_marks.value_or(layout == SheetLayout::single ? Marks::none : Marks::crop);
  }

  /// Takes the value of one of print_keys(), from the deck or from the flag of the same name.
  void set(std::string_view key, const Setting& setting);
};

const KeyTable& print_keys();

}  // namespace deckle
