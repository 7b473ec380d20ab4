#include "scaffold/icons.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numbers>

#include "text/markup.hpp"

namespace deckle {
namespace {

/// Such as W/U or +1, which are icons only once a deck lists them.
bool is_symbol(std::string_view name) {
  return !name.empty() && name.size() <= 4 &&
         lower(name).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789/+-") == std::string::npos;
}

std::optional<Color> color_called(std::string_view word) {
  constexpr std::array<std::pair<std::string_view, std::string_view>, 10> known{{{"red hearts fire", "#b92d2b"},
                                                                                 {"blue water", palette[0]},
                                                                                 {"orange diamonds", palette[1]},
                                                                                 {"green clubs", palette[2]},
                                                                                 {"purple violet", "#6f42a8"},
                                                                                 {"yellow gold", "#b08500"},
                                                                                 {"brown earth", palette[6]},
                                                                                 {"black spades", "#2b2f36"},
                                                                                 {"pink", "#c2437f"},
                                                                                 {"white gray grey", "#757c85"}}};
  for (const auto& [words, color] : known) {
    if (is_among(lower(word), words)) return parse_color(color);
  }
  const auto named = parse_color(word);
  return named && named->alpha == 1 ? named : std::nullopt;
}

/// After the palette's, dark colours whose hues are spread by the golden angle.
Color color_numbered(std::size_t number) {
  if (number < palette.size()) return parse_color(palette.at(number)).value();
  const auto spread = [&](double step) { return std::fmod(static_cast<double>(number) * step, 1); };
  const auto level = [&](double turn) {
    const double wave = std::cos(2 * std::numbers::pi * (spread(0.381966) + turn));
    return std::round(255 * (0.22 + 0.16 * spread(0.754878)) * (1 + (0.55 + 0.45 * spread(0.56984)) * wave)) / 255;
  };
  return {level(0), level(1.0 / 3), level(2.0 / 3)};
}

bool is_mark_part(char c) { return is_letter(c) || is_digit(c) || c == '_' || c == '-'; }

/// The name in a mark that starts at `open`, if one does.
std::string_view mark_at(std::string_view cell, std::size_t open) {
  constexpr std::size_t longest = 24;
  const std::string_view rest = cell.substr(open + 1, longest + 2);
  const std::string_view name(rest.begin(), std::ranges::find_if_not(rest, is_mark_part));
  const std::string_view after = rest.substr(name.size());
  const char before = open == 0 ? ' ' : cell[open - 1];
  if (name.empty() || !is_letter(name.front())) return {};
  if (cell[open] == ':') return after.starts_with(':') && !is_letter(before) && name == lower(name) ? name : "";
  // Not a link, a bold [[word]], or one of BBCode's tags.
  const bool is_other = after.starts_with("](") || before == '[' || cell.find(fmt::format("[/{}]", name)) != nowhere;
  return after.starts_with(']') && !is_other ? name : "";
}

}  // namespace

Names colors_for(const Names& words) {
  std::vector<Color> used;
  const auto claim = [&](const Color& color, double gap) {
    const auto is_near = [&](const Color& other) {
      return std::hypot(color.red - other.red, color.green - other.green, color.blue - other.blue) <= gap;
    };
    return std::ranges::any_of(used, is_near) ? "" : used.emplace_back(color).hex().substr(0, 7);
  };
  Names colors(words.size());
  // "Red" has a better claim to red than "Fire" has.
  for (const bool is_name : {true, false}) {
    for (std::size_t i = 0; i < words.size(); ++i) {
      const auto color = color_called(words[i]);
      if (color && parse_color(words[i]).has_value() == is_name) colors[i] = claim(*color, 0.05);
    }
  }
  double gap = 0.2;
  std::size_t number = 0;
  for (std::string& color : colors) {
    while (color.empty() && (color = claim(color_numbered(number++), gap)).empty()) gap *= 0.99;
  }
  return colors;
}

Names icon_marks(const DeckPlan& plan) {
  Map marks;
  for (const GroupPlan& group : plan.groups) {
    for (const Column& column : group.columns) {
      for (const std::string& cell : column.is_printed_as_text() ? column.values() : Names()) {
        for (auto open = cell.find_first_of("[:"); open != nowhere; open = cell.find_first_of("[:", open + 1)) {
          if (const std::string_view name = mark_at(cell, open); !name.empty()) marks.set(std::string(name), {});
        }
      }
    }
  }
  return marks.names();
}

Names icon_names(const DeckPlan& plan) {
  Map icons;
  for (const GroupPlan& group : plan.groups) {
    for (const Column& column : group.columns) {
      for (std::string cell : column.is_printed_as_text() ? column.values() : Names()) {
        // A workbook's cell with bold words escapes the braces of icons that it has not been told of.
        if (group.sheet) std::erase(cell, '\\');
        for (const Span& span : parse_markup(cell)) {
          if (span.is_icon) icons.set(span.text, {});
        }
        for (std::size_t open = cell.find('{'); open != std::string::npos; open = cell.find('{', open + 1)) {
          const std::size_t close = cell.find('}', open);
          if (close == std::string::npos) break;
          if (const std::string name = cell.substr(open + 1, close - open - 1); is_symbol(name)) icons.set(name, {});
        }
      }
    }
  }
  return icons.names();
}

std::string icon_svg(const std::string& name, const Names& all, std::string_view color) {
  std::string body = fmt::format(R"(<circle cx="10" cy="10" r="10" fill="{}"/>)", color);
  const bool shares_initial =
      std::ranges::count_if(all, [&](const std::string& other) { return other[0] == name[0]; }) > 1;
  if (std::string letters = name.substr(0, name.size() <= 3 ? 3 : shares_initial ? 2 : 1); is_symbol(letters)) {
    if (name.size() > 3) letters = capitalised(letters);
    const std::size_t size = 18 - 3 * letters.size();
    body += fmt::format(
        R"(<text x="10" y="{}" font-family="Lato" font-weight="bold" font-size="{}" text-anchor="middle" fill="#fff">{}</text>)",
        10 + size / 3, size, letters);
  }
  if (name == "heart") {
    body =
        R"(<path fill="#c9352b" d="M10 20C3 14 0 10.5 0 6.5a5.2 5.2 0 0 1 10-2a5.2 5.2 0 0 1 10 2C20 10.5 17 14 10 20Z"/>)";
  }
  if (name == "star") {
    body = R"(<path fill="#e69f00" d="M10 .6l3.1 6.4l6.9 1l-5 5l1.2 7L10 16.7L3.8 20L5 13L0 8l6.9-1Z"/>)";
  }
  if (name == "coin") {
    body =
        R"(<circle cx="10" cy="10" r="10" fill="#e69f00"/><circle cx="10" cy="10" r="6" fill="none" stroke="#fff3c4" stroke-width="2"/>)";
  }
  return fmt::format("<svg xmlns=\"http://www.w3.org/2000/svg\" viewBox=\"0 0 20 20\">\n  {}\n</svg>\n", body);
}

}  // namespace deckle
