#include "print/settings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/numbers.hpp"

namespace deckle {
namespace {

constexpr std::array<std::string_view, 4> layout_names{"fronts", "duplex", "fold", "single"};
constexpr std::array<std::string_view, 5> sides_names{"alternate", "fronts", "backs", "apart", "apart-reversed"};
constexpr std::array<std::string_view, 3> bleed_on_names{"all", "outside", "backs"};
constexpr std::array<std::string_view, 5> marks_names{"crop", "cross", "lines", "none", "silhouette"};
constexpr std::array<std::string_view, 3> hexes_names{"strips", "honeycomb", "grid"};
constexpr std::array<std::string_view, 2> model_names{"rgb", "cmyk"};

/// As a list, which a flag writes with commas.
Setting listed(const Setting& setting) {
  const std::string* text = setting.value().text();
  if (!text) return setting.part(Value(setting.items()));
  return setting.part(Value(mapped<Value>(split(*text, ','), [](std::string_view part) { return std::string(part); })));
}

std::string lengths_text(const std::vector<double>& lengths) {
  const bool are_equal = std::ranges::count(lengths, lengths.front()) == std::ssize(lengths);
  return are_equal ? format_number(lengths.front()) : join(mapped(lengths, format_number), ",");
}

Size read_gap(const Setting& setting) {
  const List parts = listed(setting).list();
  if (parts.empty() || parts.size() > 2) throw setting.mismatch("one length, or two", "write 2, or X,Y as in 2,4");
  return {setting.part(parts.front()).length(), setting.part(parts.back()).length()};
}

GridSize read_grid_size(const Setting& setting) {
  constexpr double most = 1000;
  const std::string text =
      lower(setting.value().list() ? join(mapped(setting.list(), &Value::to_text), "x") : setting.text());
  if (text == "auto") return {};
  const auto counts =
      mapped(split(text, 'x'), [](std::string_view part) { return parse_number(trim(part)).value_or(0); });
  const auto is_count = [](double count) { return count >= 1 && count <= most && count == std::floor(count); };
  if (counts.size() != 2 || !std::ranges::all_of(counts, is_count))
    throw setting.mismatch("columns and rows, from 1 to 1,000", "write 3x3, or auto for as many as fit");
  return {static_cast<std::size_t>(counts[0]), static_cast<std::size_t>(counts[1]), setting.where()};
}

Point read_offset(const Setting& setting) {
  constexpr double largest = 15;
  const List parts = listed(setting).list();
  if (parts.size() != 2) {
    throw setting.mismatch("two lengths, X,Y", "write the two numbers from the calibration page, as in 1.5,-0.5");
  }
  const Point offset{setting.part(parts[0]).offset(), setting.part(parts[1]).offset()};
  if (std::max(std::abs(offset.x), std::abs(offset.y)) > largest) {
    throw setting.mismatch("at most 15 mm each way", "measure it with 'deckle calibrate'");
  }
  return offset;
}

double read_max_dpi(const Setting& setting) {
  const std::string text = lower(setting.value().to_text());
  if (text == "none") return std::numeric_limits<double>::infinity();
  if (!parse_number(text)) throw setting.mismatch("a number, or none", "write 300, 600 or none");
  return setting.number(10, 100'000);
}

}  // namespace

const KeyTable& print_keys() {
  using enum Key::Type;
  static const KeyTable keys{
      "'print'",
      {
          {"paper", any,
           "a4 (the default), letter, a4-letter, a3, a5, a6, legal, tabloid, half-letter, or a size such as "
           "320x450mm."},
          {"margin", any, "The edge that the printer cannot reach, as one to four lengths; 5 mm by default."},
          {"bleed", length, "Art beyond each card's trim; 0 by default, for shared cuts."},
          {"bleed_on", choice, "Where there is bleed; by default round every face.", bleed_on_names},
          {"gap", any, "Blank room between neighbours, beyond their bleed; 0 by default."},
          {"grid", any, "Exactly so many columns and rows, such as 4x2; by default as many as fit."},
          {"layout", choice, "Where the backs go; by default only fronts are printed.", layout_names},
          {"sides", choice, "Which pages of duplex, in what order; by default each back after its front.", sides_names},
          {"flip", choice, "The edge that the printer turns the sheet on; long by default.", flip_edge_names},
          {"back_offset", any, "Moves the backs right and down, to undo the printer's drift."},
          {"marks", choice, "The guides for cutting; crop by default.", marks_names},
          {"cut_file", choice, "Also writes the outlines for a cutting machine.", cut_format_names},
          {"hexes", choice, "How hexagons lie; by default in strips, where every cut is straight.", hexes_names},
          {"ink", choice, "low asks the templates for their thrifty look.", ink_names},
          {"max_dpi", any, "Finer bitmaps are resampled to this; 600 by default, 300 in CMYK, or none."},
          {"lossless", flag, "Stores photographic art without JPEG compression."},
          {"pack", flag, "Fills the room that large pieces leave on a sheet with small ones."},
          {"color", choice, "cmyk is for a press, and makes PDF/X-1a; rgb by default.", model_names},
          {"profile", file, "The press's ICC profile, for cmyk; by default one that lays at most 240% ink."},
      }};
  return keys;
}

void PrintOptions::set(std::string_view key, const Setting& setting) {
  if (key == "paper") paper = setting.size(paper_sizes());
  if (key == "margin") margin = listed(setting).insets();
  if (key == "bleed") bleed = setting.length();
  if (key == "bleed_on") bleed_on = setting.choice<BleedOn>(bleed_on_names);
  if (key == "gap") gap = read_gap(setting);
  if (key == "grid") grid = read_grid_size(setting);
  if (key == "sides") sides = setting.choice<SideOrder>(sides_names);
  if (key == "cut_file") cut_file = setting.choice<CutFormat>(cut_format_names);
  if (key == "layout") layout = setting.choice<SheetLayout>(layout_names);
  if (key == "flip") flip = setting.choice<FlipEdge>(flip_edge_names);
  if (key == "back_offset") back_offset = read_offset(setting);
  if (key == "marks") marks = setting.choice<Marks>(marks_names);
  if (key == "hexes") hexes = setting.choice<Hexes>(hexes_names);
  if (key == "ink") ink = setting.choice<Ink>(ink_names);
  if (key == "max_dpi") max_dpi = read_max_dpi(setting);
  if (key == "lossless") lossless = setting.flag();
  if (key == "pack") pack = setting.flag();
  if (key == "color") color = setting.choice<ColorModel>(model_names);
  if (key == "profile") profile = setting;
}

PrintSettings print_settings(const PrintOptions& run, const PrintOptions& deck) {
  PrintSettings settings;
  // To ask for an order of the sides is to ask for both.
  const auto orders = [](const PrintOptions& options) { return options.sides > SideOrder::alternate; };
  settings.layout = run.layout.value_or(
      orders(run) ? SheetLayout::duplex : deck.layout.value_or(orders(deck) ? SheetLayout::duplex : settings.layout));
  if (settings.layout == SheetLayout::single) {
    // A print shop expects bleed and no marks; at home it is the other way round.
    settings.bleed = design_bleed_mm;
    settings.marks = Marks::none;
  }
  if ((run.marks ? run.marks : deck.marks) == Marks::silhouette) settings.cut_file = CutFormat::dxf;
  // To name a profile for one run is to ask for CMYK.
  settings.color = run.color.value_or(run.profile ? ColorModel::cmyk : deck.color.value_or(settings.color));
  // A press's screen shows no more, and its pictures are stored without loss.
  if (settings.color == ColorModel::cmyk) settings.max_dpi = 300;
  const auto choose = [&](auto& setting, auto option) {
    setting = (run.*option).value_or((deck.*option).value_or(setting));
  };
  choose(settings.paper, &PrintOptions::paper);
  choose(settings.margin, &PrintOptions::margin);
  choose(settings.bleed, &PrintOptions::bleed);
  choose(settings.bleed_on, &PrintOptions::bleed_on);
  choose(settings.gap, &PrintOptions::gap);
  choose(settings.grid, &PrintOptions::grid);
  // A deck's is for its duplex sheets, and does not hinder a run in another layout.
  if (run.sides || settings.layout == SheetLayout::duplex) choose(settings.sides, &PrintOptions::sides);
  choose(settings.cut_file, &PrintOptions::cut_file);
  choose(settings.flip, &PrintOptions::flip);
  choose(settings.back_offset, &PrintOptions::back_offset);
  choose(settings.marks, &PrintOptions::marks);
  choose(settings.hexes, &PrintOptions::hexes);
  choose(settings.ink, &PrintOptions::ink);
  choose(settings.max_dpi, &PrintOptions::max_dpi);
  choose(settings.lossless, &PrintOptions::lossless);
  choose(settings.pack, &PrintOptions::pack);
  settings.profile = run.profile ? run.profile : deck.profile;
  return settings;
}

Map as_text(const PrintSettings& settings) {
  const auto [top, right, bottom, left] = settings.margin;
  const std::initializer_list<std::pair<const char*, std::string>> texts{
      {"paper", size_text(settings.paper, paper_sizes())},
      {"margin", lengths_text({top, right, bottom, left})},
      {"bleed", format_number(settings.bleed)},
      {"bleed_on", name_of(settings.bleed_on, bleed_on_names)},
      {"gap", lengths_text({settings.gap.width, settings.gap.height})},
      {"grid", settings.grid.columns == 0 ? "auto" : fmt::format("{}x{}", settings.grid.columns, settings.grid.rows)},
      {"layout", name_of(settings.layout, layout_names)},
      {"sides", name_of(settings.sides, sides_names)},
      {"flip", name_of(settings.flip, flip_edge_names)},
      {"back_offset", format_number(settings.back_offset.x) + "," + format_number(settings.back_offset.y)},
      {"marks", name_of(settings.marks, marks_names)},
      {"cut_file", name_of(settings.cut_file, cut_format_names)},
      {"hexes", name_of(settings.hexes, hexes_names)},
      {"ink", name_of(settings.ink, ink_names)},
      {"max_dpi", std::isinf(settings.max_dpi) ? "none" : format_number(settings.max_dpi)},
      {"lossless", settings.lossless ? "true" : ""},
      {"pack", settings.pack ? "true" : ""},
      {"color", name_of(settings.color, model_names)}};
  Map all;
  for (const auto& [key, text] : texts) all.set(key, Value(text));
  return all;
}

std::string PrintSettings::paper_text() const {
  return fmt::format("{} with a margin of {} mm", to_string(paper), as_text(*this).find("margin")->to_text());
}

}  // namespace deckle
