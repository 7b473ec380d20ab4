#include "app/cli/worth_text.hpp"

#include <fmt/format.h>

#include <cmath>

#include "app/common/console.hpp"
#include "core/wording.hpp"
#include "deck/deck.hpp"

namespace deckle {

std::string label_of(const Card& card) {
  const std::string name = card.name();
  return name.empty() || card.id.find(id_part(name)) != std::string::npos ? card.id : card.id + " " + quote(name);
}

std::string label_of(const CardRefs& copies) {
  return label_of(*copies.front()) + (copies.size() > 1 ? fmt::format(" ×{}", copies.size()) : "");
}

Names worth_cells(const Estimate& worth) {
  if (!worth.interval) return {"none", ""};
  const auto text = [](double number) { return std::abs(number) < 0.0005 ? " 0.000" : fmt::format("{:+.3f}", number); };
  return {text(*worth.value), text(worth.interval->low) + " to " + text(worth.interval->high)};
}

void print_unmeasured(const CardFindings& findings) {
  for (const auto& [reason, cards] : findings.unmeasured()) {
    const std::string others = cards.size() > 1 ? " and " + counted(cards.size() - 1, "other card") : "";
    print_line(
        printable(fmt::format("Not judged: {}{}, as {}.", label_of(*cards.front()), others, reason)).insert(0, "\n"));
  }
}

}  // namespace deckle
