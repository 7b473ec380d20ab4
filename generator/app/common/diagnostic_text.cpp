#include "app/common/diagnostic_text.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/wording.hpp"

namespace deckle {
namespace {

bool continues_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80; }

/// The source line and a caret under the column; of a long line, the part around the column.
std::string excerpt(const Location& where) {
  constexpr std::size_t reach = 100;
  const std::string_view line = where.line_text();
  if (trim(line).empty()) return {};
  const std::size_t column = std::min(static_cast<std::size_t>(std::max(where.column, 1) - 1), line.size());
  std::size_t first = column > reach ? column - reach : 0;
  std::size_t last = std::min(line.size(), column + reach);
  while (first > 0 && continues_character(line[first])) --first;
  while (last < line.size() && continues_character(line[last])) ++last;
  const std::string_view before = line.substr(first, column - first);
  const auto indent = std::count_if(before.begin(), before.end(), [](char c) { return !continues_character(c); });
  return fmt::format("{:>5} | {}\n      | {}^\n", where.line, printable(line.substr(first, last - first)),
                     std::string(static_cast<std::size_t>(indent), ' '));
}

std::string card_list(const std::vector<CardLabel>& cards) {
  constexpr std::size_t most = 5;
  if (cards.size() == 1) return "card: " + cards.front().text();
  Names shown;
  for (std::size_t i = 0; i < std::min(cards.size(), most); ++i) shown.push_back(cards[i].text());
  if (cards.size() > most) shown.push_back(with_commas(cards.size() - most) + " more");
  return fmt::format("{}: {}", counted(cards.size(), "card"), enumerate(shown, "and"));
}

}  // namespace

std::string flag_of(Choice choice) {
  constexpr std::array<std::string_view, 25> flags{
      "back-offset", "bleed",  "bot",  "color",  "dpi",   "flip", "fresh", "gap",   "grid",
      "guides",      "layout", "log",  "margin", "marks", "only", "paper", "param", "players",
      "replace",     "replay", "rule", "seed",   "sets",  "to",   "vary"};
  static_assert(flags.size() == static_cast<std::size_t>(Choice::vary) + 1, "one for each Choice, in their order");
  return "--" + name_of(choice, flags);
}

std::string to_string(const Diagnostic& diagnostic, bool color) {
  constexpr std::array red_yellow_cyan{31, 33, 36};
  std::string label = name_of(diagnostic.severity, severity_names);
  if (color) {
    label =
        fmt::format("\x1b[1;{}m{}\x1b[0m", red_yellow_cyan.at(static_cast<std::size_t>(diagnostic.severity)), label);
  }
  std::string text =
      fmt::format("{}: {}: {}{}\n", printable(diagnostic.where.to_string()), label, printable(diagnostic.message),
                  diagnostic.name ? fmt::format(" [{}]", name_of(*diagnostic.name, warning_names)) : "");
  text += excerpt(diagnostic.where);
  if (!diagnostic.cards.empty()) text += fmt::format("  {}\n", printable(card_list(diagnostic.cards)));
  for (const std::string& call : diagnostic.trace) text += fmt::format("  {}\n", printable(call));
  const std::string hint = diagnostic.hint.text(flag_of);
  if (!hint.empty()) text += fmt::format("  hint: {}\n", printable(hint));
  return text;
}

}  // namespace deckle
