#include "playtest/pyrrameds/pyramid.hpp"

#include <algorithm>
#include <cstdlib>

namespace deckle::pyrrameds {
namespace {

std::vector<SpotGeometry> make_geometries(int row_length) {
  std::vector<SpotGeometry> geometries;
  for (int layer = 1 - row_length; layer < row_length; ++layer) {
    for (int place = 0; place < row_length - std::abs(layer); ++place) {
      geometries.push_back({layer, std::abs(layer) + 2 * place});
    }
  }
  for (SpotGeometry& geometry : geometries) {
    for (Spot other = 0; other < geometries.size(); ++other) {
      const int down = geometries[other].layer - geometry.layer;
      const int across = geometries[other].column - geometry.column;
      if (down == 0 && std::abs(across) == 2) (across < 0 ? geometry.left : geometry.right) |= only(other);
      if (std::abs(down) == 1 && std::abs(across) == 1) (down < 0 ? geometry.above : geometry.below) |= only(other);
    }
    if (geometry.layer != 0) geometry.supports = geometry.layer < 0 ? geometry.below : geometry.above;
    geometry.carries = (geometry.above | geometry.below) & ~geometry.supports;
  }
  return geometries;
}

const std::vector<SpotGeometry>& geometries_for(std::size_t row_length) {
  static const auto by_length = [] {
    std::array<std::vector<SpotGeometry>, longest_row + 1> all;
    for (std::size_t length = 1; length < all.size(); ++length) all[length] = make_geometries(static_cast<int>(length));
    return all;
  }();
  return by_length.at(row_length);
}

}  // namespace

Pyramid::Pyramid(std::size_t row_length) : geometries_(&geometries_for(row_length)) {}

Spot Pyramid::spot(int layer, std::size_t place) const {
  Spot first = 0;
  while (geometries_->at(first).layer != layer) ++first;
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
  supported_ |= geometry(spot).carries;
  for (Spots rest = geometry(spot).carries; rest != 0;) {
    const Spot carried = take_first(rest);
    footings_[carried] = find_footing(carried);
  }
}

Footing Pyramid::find_footing(Spot spot) const {
  Footing found;
  for (Spots rest = geometry(spot).supports & filled_; rest != 0; ++found.cards) {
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
