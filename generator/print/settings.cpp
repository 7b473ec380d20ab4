#include "print/settings.hpp"

#include <algorithm>
#include <cmath>
#include <limits>

#include "core/numbers.hpp"

namespace deckle {
namespace {

constexpr std::array<std::string_view, 4> layout_names{"fronts", "duplex", "fold", "single"};
constexpr std::array<std::string_view, 4> marks_names{"crop", "cross", "lines", "none"};
constexpr std::array<std::string_view, 3> hexes_names{"strips", "honeycomb", "grid"};
constexpr std::array<std::string_view, 2> model_names{"rgb", "cmyk"};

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
          {"paper", any,
           "a4 (the default), letter, a4-letter, a3, a5, a6, legal, tabloid, half-letter, or a size such as "
           "320x450mm."},
          {"margin", length, "The edge that the printer cannot reach; 5 mm by default."},
          {"bleed", length, "Art beyond each card's trim; 0 by default, for shared cuts."},
          {"layout", choice, "Where the backs go; by default only fronts are printed.", layout_names},
          {"flip", choice, "The edge that the printer turns the sheet on; long by default.", flip_edge_names},
          {"back_offset", any, "Moves the backs right and down, to undo the printer's drift."},
          {"marks", choice, "The guides for cutting; crop by default.", marks_names},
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
  if (key == "margin") margin = setting.length();
  if (key == "bleed") bleed = setting.length();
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
  if ((run.layout ? run.layout : deck.layout) == SheetLayout::single) {
    // A print shop expects bleed and no marks; at home it is the other way round.
    settings.bleed = design_bleed_mm;
    settings.marks = Marks::none;
  }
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
  choose(settings.layout, &PrintOptions::layout);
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

}  // namespace deckle
