#include "playtest/pyrrameds/pyramid.hpp"

#include <cstdlib>

namespace deckle::pyrrameds {
namespace {

std::vector<Site> make_sites(int row_length) {
  std::vector<Site> sites;
  for (int layer = 1 - row_length; layer < row_length; ++layer) {
    for (int place = 0; place < row_length - std::abs(layer); ++place)
      sites.push_back({layer, std::abs(layer) + 2 * place});
  }
  for (Site& site : sites) {
    for (Spot other = 0; other < sites.size(); ++other) {
      const int down = sites[other].layer - site.layer;
      const int across = sites[other].column - site.column;
      if (down == 0 && std::abs(across) == 2) (across < 0 ? site.left : site.right) |= only(other);
      if (std::abs(down) == 1 && std::abs(across) == 1) (down < 0 ? site.above : site.below) |= only(other);
    }
    if (site.layer != 0) site.supports = site.layer < 0 ? site.below : site.above;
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
  pieces_[spot] = &piece;
  filled_ |= only(spot);
  medicine_ = piece.is_patient ? medicine_ & ~only(spot) : medicine_ | only(spot);
  if (site(spot).layer <= 0) supported_ |= site(spot).above;
  if (site(spot).layer >= 0) supported_ |= site(spot).below;
}

void Pyramid::exchange(Spot a, Spot b) {
  const Piece& first = *at(a);
  put(a, *at(b));
  put(b, first);
}

}  // namespace deckle::pyrrameds
