#include "playtest/meadowmight/cards.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "core/numbers.hpp"
#include "core/wording.hpp"

namespace deckle::meadowmight {
namespace {

std::string field_of(const Setup& setup, const Card& card, std::string_view name) {
  const Value* value = card.fields.find(name);
  if (!value || value->is_nil()) throw setup.refusal(card, "it has no " + quote(name));
  return value->to_text();
}

Sides read_fences(const Setup& setup, const Card& card) {
  const std::string name = field_of(setup, card, "fences");
  if (const Shape* shape = find_by(shapes, name, &Shape::name)) return shape->fences;
  throw setup.refusal(card, "there is no fence shape " + quote(name));
}

Seat read_owner(const Setup& setup, const Card& card) {
  const std::string player = field_of(setup, card, "player");
  for (Seat seat = 0; seat < most_players; ++seat) {
    if (parse_number(player) == seat + 1) return seat;
  }
  throw setup.refusal(card, fmt::format("its 'player' is {}, not 1 to {}", quote(player), most_players));
}

Tile read_tile(const Setup& setup, const Card& card) {
  Tile tile{read_fences(setup, card)};
  const std::string figure = field_of(setup, card, "figure");
  if (figure == "sheep") {
    tile.has_sheep = true;
  } else if (figure == "sheeple") {
    tile.owner = read_owner(setup, card);
  } else if (figure != "none") {
    throw setup.refusal(card, "the simulator has no rules for the figure " + quote(figure));
  }
  return tile;
}

void require_enough(const Setup& setup, const Tiles& tiles) {
  const auto owned_by = [&](Seat owner) { return std::ranges::count(tiles, owner, &Tile::owner); };
  for (Seat seat = 0; seat < setup.players; ++seat) {
    if (owned_by(seat) > 0) continue;
    throw Error(setup.where, fmt::format("player {} of {} has no Sheeple", seat + 1, setup.players),
                "simulate fewer players, or give the deck Sheeple for more");
  }
  const std::size_t needed = dealt_tiles * setup.players + 1;
  if (std::cmp_greater_equal(owned_by(no_one), needed)) return;
  throw Error(setup.where,
              fmt::format("{} players need {} tiles besides their Sheeple, and there are {}", setup.players, needed,
                          owned_by(no_one)),
              "add tiles, or simulate fewer players");
}

}  // namespace

std::size_t shape_of(const Tile& tile) {
  const Sides printed = tile.turned((4U - tile.quarter_turns) % 4).fences;
  return static_cast<std::size_t>(std::ranges::find(shapes, printed, &Shape::fences) - shapes.begin());
}

Tiles read_tiles(const Setup& setup) {
  if (setup.cards.size() > most_tiles) {
    throw Error(setup.where,
                fmt::format("{} are over the limit of {} in a simulated game", counted(setup.cards.size(), "tile"),
                            with_commas(most_tiles)),
                "simulate a smaller deck");
  }
  Tiles tiles;
  for (const Card* card : setup.cards) {
    Tile tile = read_tile(setup, *card);
    tile.card = static_cast<std::uint32_t>(tiles.size());
    tiles.push_back(tile);
  }
  require_enough(setup, tiles);
  return tiles;
}

}  // namespace deckle::meadowmight
