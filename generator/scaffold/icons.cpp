#include "scaffold/icons.hpp"

#include <fmt/format.h>

#include "text/markup.hpp"

namespace deckle {
namespace {

/// Such as W/U or +1, which are icons only once a deck lists them.
bool is_symbol(std::string_view name) {
  return !name.empty() && name.size() <= 4 &&
         lower(name).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789/+-") == std::string::npos;
}

}  // namespace

std::string_view color_for(std::string_view word, std::size_t number) {
  const std::vector<std::pair<Names, std::string_view>> known{
      {{"red", "hearts", "fire"}, "#b92d2b"}, {{"blue", "water"}, palette[0]},   {{"orange", "diamonds"}, palette[1]},
      {{"green", "clubs"}, palette[2]},       {{"purple", "violet"}, "#6f42a8"}, {{"yellow", "gold"}, "#b08500"},
      {{"brown", "earth"}, palette[6]},       {{"black", "spades"}, "#2b2f36"},  {{"pink"}, "#c2437f"},
      {{"white", "gray", "grey"}, "#757c85"}};
  for (const auto& [words, color] : known) {
    if (has(words, lower(word))) return color;
  }
  return palette[number % palette.size()];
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

std::string icon_svg(const std::string& name, std::size_t number) {
  std::string body = fmt::format(R"(<circle cx="10" cy="10" r="10" fill="{}"/>)", color_for(name, number));
  if (const std::string letters = name.substr(0, name.size() <= 3 ? 3 : 1); is_symbol(letters)) {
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
