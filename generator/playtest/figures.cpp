#include "playtest/figures.hpp"

#include <algorithm>

namespace deckle {

std::size_t Figure::items() const {
  if (form == Form::number) return 1;
  return form == Form::quotient ? 2 : labels.size();
}

Names seat_labels(std::size_t players) {
  Names labels;
  for (std::size_t seat = 1; seat <= players; ++seat) labels.push_back(std::to_string(seat));
  return labels;
}

Tally::Tally(std::span<const Figure> figures) {
  for (const Figure& figure : figures) sums_.emplace_back(figure.items(), Ratio{0, 0});
}

void Tally::add(std::size_t figure, std::size_t item, Ratio ratio) { sums_.at(figure).at(item).add(ratio); }

Ratio Tally::sum(std::size_t figure, std::size_t item) const { return sums_.at(figure).at(item); }

void Tally::clear() {
  for (std::vector<Ratio>& items : sums_) std::fill(items.begin(), items.end(), Ratio{0, 0});
}

}  // namespace deckle
