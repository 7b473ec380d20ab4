#include "export/piles.hpp"

#include <cmath>
#include <map>
#include <set>
#include <tuple>
#include <utility>

namespace deckle {
namespace {

Pile empty_pile_for(const ExportCard& card) {
  constexpr double largest_token = 32;
  constexpr double largest_card = 160;
  const Cut& cut = card.front->cut;
  const OnTable& said = card.on_table;
  const double longer = std::max(cut.size.width, cut.size.height);
  const Pile::Kind kind = !said.pile.empty() || said.face_up == false ? Pile::Kind::card
                          : card.is_split || longer > largest_card    ? Pile::Kind::board
                          : longer <= largest_token                   ? Pile::Kind::token
                                                                      : Pile::Kind::card;
  const bool looks_like_tiles =
      cut.shape == CardShape::hex || (cut.shape == CardShape::rect && cut.size.width == cut.size.height);
  return {cut, kind, said.face_up.value_or(kind != Pile::Kind::card),
          said.tiles.value_or(looks_like_tiles && kind != Pile::Kind::board), said.pile};
}

bool lie_alike(const Pile& a, const Pile& b) {
  return std::tie(a.cut, a.kind, a.is_face_up, a.has_tiles, a.name) ==
         std::tie(b.cut, b.kind, b.is_face_up, b.has_tiles, b.name);
}

}  // namespace

Size Pile::grid_step() const {
  const auto [width, height] = cut.size;
  if (cut.shape == CardShape::hex) return width >= height ? Size{1.5 * width, height} : Size{width, 1.5 * height};
  // A domino's middle lies on a square's middle or on its edge, whichever way it is turned.
  const Size sides = cut.size.upright();
  const bool is_of_squares = width != height && std::abs(std::remainder(sides.height, sides.width)) < 0.1;
  return is_of_squares ? Size{sides.width / 2, sides.width / 2} : cut.size;
}

std::vector<Pile> piles_of(const Catalog& catalog) {
  using Design = Catalog::Design;
  using Backs = std::set<std::optional<std::size_t>>;
  // The cards lie in one list, and those of a group together.
  std::map<const ExportCard*, const Design*> designs;
  std::map<std::pair<std::string, std::string>, Backs> backs_of_groups;
  for (const Design& design : catalog.designs) {
    for (const ExportCard* copy : design.copies) {
      designs.emplace(copy, &design);
      backs_of_groups[{copy->card->set, copy->card->group}].insert(design.back);
    }
  }
  std::vector<Pile> piles;
  std::vector<Backs> backs;
  std::map<std::pair<std::size_t, const Design*>, std::size_t> places;
  std::size_t pile = 0;
  const Card* last = nullptr;
  for (const auto& [card, design] : designs) {
    if (!last || last->set != card->card->set || last->group != card->card->group) {
      const Pile own = empty_pile_for(*card);
      const Backs& own_backs = backs_of_groups.at({card->card->set, card->card->group});
      const auto has_back = [&](const auto& back) { return backs[pile].contains(back); };
      for (pile = 0; pile < piles.size(); ++pile) {
        if (lie_alike(piles[pile], own) && (!own.name.empty() || std::ranges::any_of(own_backs, has_back))) break;
      }
      if (pile == piles.size()) piles.push_back(own);
      backs.resize(piles.size());
      backs[pile].insert(own_backs.begin(), own_backs.end());
    }
    last = card->card;
    const auto [place, is_new] = places.try_emplace({pile, design}, piles[pile].designs.size());
    if (is_new) piles[pile].designs.push_back({design->front, design->back, {}});
    piles[pile].designs[place->second].copies.push_back(card);
  }
  std::vector<Pile> laid;
  for (Pile& each : piles) {
    if (each.kind == Pile::Kind::card) {
      laid.push_back(std::move(each));
      continue;
    }
    for (Design& design : std::exchange(each.designs, {})) laid.emplace_back(each).designs.push_back(std::move(design));
  }
  return laid;
}

}  // namespace deckle
