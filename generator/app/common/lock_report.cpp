#include "app/common/lock_report.hpp"

#include <fmt/format.h>

#include "core/wording.hpp"

namespace deckle {

Names lock_report(const Project& project, const Arguments& arguments) {
  Names lines{fmt::format("{} of {}", counted(project.cards().size(), "card"), enumerate(project.sets(), "and"))};
  Names dropped = project.lock() ? project.lock()->sets : Names();
  std::erase_if(dropped,
                [&](const std::string& set) { return project.has_selected(set) || !has(project.turns(), set); });
  if (!dropped.empty()) {
    lines.push_back(fmt::format("The lock no longer counts {} as printed; --sets names all that is on the table",
                                enumerate(dropped, "or")));
  }
  if (arguments.has("--param"))
    lines.emplace_back("A lock does not keep --param: write those values in the deck, or pass them each time");
  return lines;
}

}  // namespace deckle
