#include "app/cli/playtest_options.hpp"

#include "app/cli/typed_values.hpp"

namespace deckle {

Options playtest_options() {
  return {
      {"--games", "N", "How many games to play"},
      {"--players", "N", "How many players sit at the table"},
      {"--rule", "NAME=VALUE", "Sets one of the game's rule switches", Option::Use::repeated},
      {"--bot", "random|greedy",
       "How the players choose their moves; with several, as in greedy,random, they take turns at the seats"},
  };
}

PlaytestOptions read_playtest_options(const Arguments& arguments) {
  PlaytestOptions options{arguments.get("--games"), arguments.get("--players"), arguments.get("--bot")};
  for (const std::string& rule : arguments.all("--rule")) {
    const auto [name, choice] = split_assignment(rule);
    options.rules.emplace_back(choice ? parse_plain("--rule", *choice) : Value(), Location::of_flag("--rule"), name);
  }
  options.replay = arguments.get("--replay");
  return options;
}

}  // namespace deckle
