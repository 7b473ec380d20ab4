#include "print/settings.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/numbers.hpp"

namespace deckle {
namespace {

constexpr std::array<std::string_view, 4> layout_names{"fronts", "duplex", "fold", "single"};
constexpr std::array<std::string_view, 4> marks_names{"crop", "cross", "lines", "none"};

Point read_offset(const Setting& setting) {
  constexpr double largest = 15;
  List parts;
  if (setting.value().list()) parts = setting.list();
  if (const std::string* text = setting.value().text()) {
    for (const std::string_view part : split(*text, ',')) parts.emplace_back(std::string(part));
  }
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
          {"paper", any, "a4 (the default), letter, a4-letter, a3, a5, legal, tabloid, or a size such as 320x450mm."},
          {"margin", length, "The edge that the printer cannot reach; 5 mm by default."},
          {"bleed", length, "Art beyond each card's trim; 0 by default, for shared cuts."},
          {"layout", choice, "Where the backs go; by default only fronts are printed.", layout_names},
          {"flip", choice, "The edge that the printer turns the sheet on; long by default.", flip_edge_names},
          {"back_offset", any, "Moves the backs right and down, to undo the printer's drift."},
          {"marks", choice, "The guides for cutting; crop by default.", marks_names},
          {"ink", choice, "low asks the templates for their thrifty look.", ink_names},
          {"max_dpi", any, "Finer bitmaps are resampled to this; 600 by default, and none keeps every pixel."},
          {"lossless", flag, "Stores photographic art without JPEG compression."},
      }};
  return keys;
}

void PrintOptions::set(std::string_view key, const Setting& setting) {
  if (key == "paper") paper = setting.size(paper_sizes());
  if (key == "margin") margin = setting.length();
  if (key == "bleed") bleed = setting.length();
  if (key == "layout") layout = setting.choice<SheetLayout>(layout_names);
  if (key == "flip") flip = setting.choice<FlipEdge>(flip_edge_names);
  if (key == "back_offset") back_offset = read_offset(setting);
  if (key == "marks") marks = setting.choice<Marks>(marks_names);
  if (key == "ink") ink = setting.choice<Ink>(ink_names);
  if (key == "max_dpi") max_dpi = read_max_dpi(setting);
  if (key == "lossless") lossless = setting.flag();
}

PrintSettings print_settings(const PrintOptions& run, const PrintOptions& deck) {
  PrintSettings settings;
  if ((run.layout ? run.layout : deck.layout) == SheetLayout::single) {
    // A print shop expects bleed and no marks; at home it is the other way round.
    settings.bleed = design_bleed_mm;
    settings.marks = Marks::none;
  }
  for (const PrintOptions& chosen : {deck, run}) {
    settings = {chosen.paper.value_or(settings.paper),     chosen.margin.value_or(settings.margin),
                chosen.bleed.value_or(settings.bleed),     chosen.layout.value_or(settings.layout),
                chosen.flip.value_or(settings.flip),       chosen.back_offset.value_or(settings.back_offset),
                chosen.marks.value_or(settings.marks),     chosen.ink.value_or(settings.ink),
                chosen.max_dpi.value_or(settings.max_dpi), chosen.lossless.value_or(settings.lossless)};
  }
  return settings;
}

}  // namespace deckle
