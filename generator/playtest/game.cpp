#include "playtest/game.hpp"

#include <fmt/format.h>

#include "core/limits.hpp"
#include "core/wording.hpp"
#include "platform/shell.hpp"

namespace deckle {

bool Setup::rule_is(std::string_view name, std::string_view choice) const {
  const Value* chosen = rules.find(name);
  return chosen && chosen->to_text() == choice;
}

std::string Setup::bot_name(Bot bot) const {
  const auto place = static_cast<std::size_t>(bot);
  return place < bot_names.size() ? name_of(bot, bot_names) : strategies.at(place - bot_names.size());
}

double Match::win_of(std::size_t seat) const {
  return std::ranges::count(winners, seat) > 0 ? 1 / static_cast<double>(winners.size()) : 0;
}

Match Games::match(const Setup& setup, std::size_t index, Tally& tally) const {
  const std::size_t number = first + index;
  std::vector<Bot> bots(setup.players);
  for (std::size_t seat = 0; seat < bots.size(); ++seat) bots[seat] = setup.bots[(seat + number) % setup.bots.size()];
  return {.number = number, .random = Random(Hash(key).add(number)), .bots = std::move(bots), .tally = tally};
}

Error too_many_figures(const Location& where) {
  return {where, fmt::format("the games record more than the limit of {} figures", with_commas(limits::game_figures)),
          "keep what changes out of a figure's name"};
}

Error Setup::refusal(const Card& card, std::string_view why) const {
  Names others;
  for (const Card* other : cards) {
    if (other->set != card.set) add_if_new(others, other->set);
  }
  return {where,
          fmt::format("the set {} cannot be simulated, because of {}: {}", quote(card.set), card.label().text(), why),
          others.empty() ? "docs/playtesting.md lists the cards that each game plays"
                         : Hint{"leave the set out, as in ", Choice::sets, " " + shell_quoted(join(others, ","))}};
}

std::span<const GameType> game_types() {
  static const std::vector<GameType> types{meadowmight::game_type(), pyrrameds::game_type()};
  return types;
}

}  // namespace deckle
