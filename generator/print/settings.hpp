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
enum class SideOrder { alternate, fronts, backs, apart, apart_reversed };
enum class BleedOn { all, outside, backs };
enum class Marks { crop, cross, lines, none, silhouette };
enum class CutFormat { svg, dxf, none };
inline constexpr std::array<std::string_view, 3> cut_format_names{"svg", "dxf", "none"};
enum class Hexes { strips, honeycomb, grid };
enum class ColorModel { rgb, cmyk };

struct GridSize {
  std::size_t columns = 0;
  std::size_t rows = 0;
  /// Where it was asked for.
  Location where{};
};

struct PrintSettings {
  Size paper{210, 297};
  /// What the printer cannot reach.
  Insets margin = Insets::all(5);
  double bleed = 0;
  BleedOn bleed_on = BleedOn::all;
  /// Between the bleeds of neighbours, across and down the page.
  Size gap;
  /// With no columns, as many as fit.
  GridSize grid;
  SheetLayout layout = SheetLayout::fronts;
  SideOrder sides = SideOrder::alternate;
  FlipEdge flip = FlipEdge::long_edge;
  /// Moves the back pages right and down.
  Point back_offset;
  Marks marks = Marks::crop;
  CutFormat cut_file = CutFormat::none;
  Hexes hexes = Hexes::strips;
  Ink ink = Ink::full;
  /// Infinite for no limit.
  double max_dpi = 600;
  bool lossless = false;
  /// Pieces of different cuts share sheets.
  bool pack = false;
  ColorModel color = ColorModel::rgb;
  /// The file of the press's profile, in place of the built-in one.
  std::optional<Setting> profile{};

  [[nodiscard]] Box printable() const { return margin.within(Box::of(paper)); }
  [[nodiscard]] bool has_bleed_on(Side side) const { return bleed_on != BleedOn::backs || side == Side::back; }
  /// For a message: its size and its margin.
  [[nodiscard]] std::string paper_text() const;
};

/// Those of the settings that a deck, or one run, has chosen.
struct PrintOptions {
  std::optional<Size> paper{};
  std::optional<Insets> margin{};
  std::optional<double> bleed{};
  std::optional<BleedOn> bleed_on{};
  std::optional<Size> gap{};
  std::optional<GridSize> grid{};
  std::optional<SheetLayout> layout{};
  std::optional<SideOrder> sides{};
  std::optional<FlipEdge> flip{};
  std::optional<Point> back_offset{};
  std::optional<Marks> marks{};
  std::optional<CutFormat> cut_file{};
  std::optional<Hexes> hexes{};
  std::optional<Ink> ink{};
  std::optional<double> max_dpi{};
  std::optional<bool> lossless{};
  std::optional<bool> pack{};
  std::optional<ColorModel> color{};
  /// One with no value stands for the built-in one.
  std::optional<Setting> profile{};

  /// Takes the value of one of print_keys().
  void set(std::string_view key, const Setting& setting);
};

/// What the run has chosen, or else the deck, or else the default.
PrintSettings print_settings(const PrintOptions& run, const PrintOptions& deck = {});

const KeyTable& print_keys();
/// Each setting but `profile`, by its key, as a flag would say it.
Map as_text(const PrintSettings& settings);

}  // namespace deckle
