#include "picture/svg/omissions.hpp"

#include <fmt/format.h>

#include "core/wording.hpp"

namespace deckle {

void Omissions::add(const std::string& what, std::size_t line, std::string_view hint) {
  // More than one run would show.
  constexpr std::size_t most_kinds = 100;
  if (Kind* kind = find_by(kinds_, what, &Kind::what)) {
    kind->lines.insert(line);
  } else if (kinds_.size() < most_kinds) {
    kinds_.push_back({what, std::string(hint), {line}});
  }
}

std::vector<Art::Flaw> Omissions::flaws() const {
  std::vector<Art::Flaw> flaws;
  for (const auto& [what, hint, lines] : kinds_) {
    const Names numbers = mapped(lines, [](std::size_t line) { return std::to_string(line); });
    flaws.push_back({Warning::svg_undrawn,
                     fmt::format("has {} on {} {}, which is not drawn", printable(what),
                                 lines.size() == 1 ? "line" : "lines", enumerate(numbers, "and")),
                     hint});
  }
  return flaws;
}

}  // namespace deckle
