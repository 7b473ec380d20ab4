#include "app/playtest_options.hpp"

namespace deckle {

Options playtest_options() {
  return {
      {"--games", "N", "How many games to play"},
      {"--players", "N", "How many players sit at the table"},
      {"--rule", "NAME=VALUE", "Sets one of the game's rule switches", Option::Use::repeated},
      {"--bot", "random|greedy", "How the players choose their moves"},
  };
}

Trial read_trial(const Arguments& arguments) {
  return {arguments.get("--games"), arguments.get("--players"), arguments.get("--bot"), arguments.all("--rule")};
}

}  // namespace deckle
