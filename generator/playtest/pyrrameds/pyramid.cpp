#include "playtest/pyrrameds/pyramid.hpp"

#include <algorithm>
#include <cstdlib>

namespace deckle::pyrrameds {
namespace {

std::vector<Site> make_sites(int row_length) {
  std::vector<Site> sites;
  for (int layer = 1 - row_length; layer < row_length; ++layer) {
    for (int place = 0; place < row_length - std::abs(layer); ++place) {
      sites.push_back({layer, std::abs(layer) + 2 * place});
    }
  }
  for (Site& site : sites) {
    for (Spot other = 0; other < sites.size(); ++other) {
      const int down = sites[other].layer - site.layer;
      const int across = sites[other].column - site.column;
      if (down == 0 && std::abs(across) == 2) (across < 0 ? site.left : site.right) |= only(other);
      if (std::abs(down) == 1 && std::abs(across) == 1) (down < 0 ? site.above : site.below) |= only(other);
    }
    if (site.layer != 0) site.supports = site.layer < 0 ? site.below : site.above;
    site.carries = (site.above | site.below) & ~site.supports;
  }
  return sites;
}

const std::vector<Site>& sites_for(std::size_t row_length) {
  static const auto by_length = [] {
    std::array<std::vector<Site>, longest_row + 1> all;
    for (std::size_t length = 1; length < all.size(); ++length) all[length] = make_sites(static_cast<int>(length));
    return all;
  }();
  return by_length.at(row_length);
}

}  // namespace

Pyramid::Pyramid(std::size_t row_length) : sites_(&sites_for(row_length)) {}

Spot Pyramid::spot(int layer, std::size_t place) const {
  Spot first = 0;
  while (sites_->at(first).layer != layer) ++first;
  return first + place;
}

void Pyramid::put(Spot spot, const Piece& piece) {
  const auto toggle = [&](const Piece* card) {
    if (!card || card->is_patient) return;
    if (card->kind != wildcard && card->kind >= by_kind_.size()) by_kind_.resize(card->kind + 1);
    (card->kind == wildcard ? wildcards_ : by_kind_[card->kind]) ^= only(spot);
    medicine_ ^= only(spot);
  };
  toggle(pieces_[spot]);
  toggle(&piece);
  pieces_[spot] = &piece;
  filled_ |= only(spot);
  supported_ |= site(spot).carries;
  for (Spots rest = site(spot).carries; rest != 0;) {
    const Spot carried = take_first(rest);
    footings_[carried] = find_footing(carried);
  }
}

Footing Pyramid::find_footing(Spot spot) const {
  Footing found;
  for (Spots rest = site(spot).supports & filled_; rest != 0; ++found.cards) {
    const std::optional<double>& number = at(take_first(rest))->number;
    found.lowest = std::min(found.lowest, number.value_or(found.lowest));
    found.highest = std::max(found.highest, number.value_or(found.highest));
  }
  return found;
}

void Pyramid::exchange(Spot a, Spot b) {
  const Piece& first = *at(a);
  put(a, *at(b));
  put(b, first);
}

}  // namespace deckle::pyrrameds
