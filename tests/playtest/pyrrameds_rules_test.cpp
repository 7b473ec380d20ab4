#include <fmt/format.h>

#include <algorithm>
#include <deque>

#include "core/numbers.hpp"
#include "playtest/pyrrameds/table.hpp"
#include "support/catch.hpp"

namespace deckle::pyrrameds {
namespace {

/// A small pyramid. "r4" is a red medicine with the number 4, "rb:6" a patient that needs red and blue, "*" the
/// wildcard and "." an empty spot. A spot is named "layer/place".
class Position {
 public:
  explicit Position(std::string_view row) : pyramid(split(row, ' ').size()) { layer(0, row); }

  Position& layer(int number, std::string_view cards) {
    std::size_t place = 0;
    for (const std::string_view card : split(cards, ' ')) {
      if (card != ".") pyramid.put(pyramid.spot(number, place), piece(card));
      ++place;
    }
    return *this;
  }

  Hand hand(std::string_view cards) {
    Hand result;
    for (const std::string_view card : split(cards, ' ')) result.push_back(&piece(card));
    return result;
  }

  std::string spots(std::string_view card, const Rules& rules = {}) {
    Names names;
    for (Spots rest = legal_spots(pyramid, piece(card), rules); rest != 0;) names.push_back(name(take_first(rest)));
    return join(names, " ");
  }

  bool allows(std::string_view card, const std::string& spot, const Rules& rules = {}) {
    return (" " + spots(card, rules) + " ").find(" " + spot + " ") != std::string::npos;
  }

  std::string swaps(std::string_view cards, const Rules& rules = {}) {
    const Swaps all(pyramid, hand(cards), rules);
    Names names;
    for (std::size_t i = 0; i < all.size(); ++i) names.push_back(name(all[i].first) + "+" + name(all[i].second));
    return join(names, " ");
  }

  Pyramid pyramid;

 private:
  const Piece& piece(std::string_view text) {
    const auto kind_of = [](char letter) { return letter == '*' ? wildcard : static_cast<Kind>(letter); };
    Piece& made = pieces_.emplace_back();
    const std::size_t colon = text.find(':');
    made.is_patient = colon != std::string_view::npos;
    made.number = parse_number(text.substr(made.is_patient ? colon + 1 : 1));
    if (made.is_patient) {
      for (const char letter : text.substr(0, colon)) made.needs.push_back(kind_of(letter));
      std::sort(made.needs.begin(), made.needs.end());
    } else {
      made.kind = kind_of(text.front());
    }
    return made;
  }

  [[nodiscard]] std::string name(Spot spot) const {
    const int number = pyramid.geometry(spot).layer;
    return fmt::format("{}/{}", number, spot - pyramid.spot(number, 0));
  }

  std::deque<Piece> pieces_;
};

TEST_CASE("the pyramid grows up and down, each layer one card shorter") {
  Position position("r1 r1 r1");
  CHECK(position.spots("b9") == "-1/0 -1/1 1/0 1/1");
  CHECK(position.layer(-1, "r2 .").spots("b9") == "-2/0 -1/1 1/0 1/1");
  CHECK(position.layer(-2, "r3").layer(1, "r2 r2").spots("b9") == "-1/1 2/0");
  CHECK(position.layer(-1, ". r2").layer(2, "r3").spots("b9").empty());
}

TEST_CASE("a number must be higher than both supports, or lower than both") {
  Position position("b4 g7");
  for (int number = 1; number <= 10; ++number) {
    CHECK(position.spots(fmt::format("r{}", number)) == (number < 4 || number > 7 ? "-1/0 1/0" : ""));
  }
}

TEST_CASE("only the layer towards the row supports a card") {
  CHECK(Position("r1 r1 r1").layer(-1, "r2 .").layer(-2, "r5").allows("b5", "-1/1"));
}

TEST_CASE("on a lone support a card is higher or lower, unless it must be higher") {
  Position position("r1 r9 r1");
  position.layer(-1, "g5 .").layer(1, ". g5");
  for (const std::string tip : {"-2/0", "2/0"}) {
    CHECK(position.allows("b6", tip));
    CHECK(position.allows("b4", tip));
    CHECK_FALSE(position.allows("b5", tip));
    CHECK(position.allows("b6", tip, {.lone_support_higher = true}));
    CHECK_FALSE(position.allows("b4", tip, {.lone_support_higher = true}));
  }
  CHECK(Position("b4 g7").allows("r1", "-1/0", {.lone_support_higher = true}));
}

TEST_CASE("a question mark passes every number test") {
  CHECK(Position("b1 g10").allows("r?", "-1/0"));
  CHECK(Position("b1 g10").allows("bg:?", "-1/0"));
  CHECK(Position("b? g?").allows("r5", "-1/0"));
  CHECK(Position("b? g5").allows("r4", "-1/0", {.lone_support_higher = true}));
  CHECK(Position("b? g5").allows("r6", "-1/0"));
  CHECK_FALSE(Position("b? g5").allows("r5", "-1/0"));
  CHECK(Position("r1 r1 r1").layer(-1, "g? .").allows("b1", "-2/0", {.lone_support_higher = true}));
}

TEST_CASE("patients obey numbers unless that is switched off, and always support by theirs") {
  CHECK(Position("b4 g7").allows("bg:8", "-1/0"));
  CHECK_FALSE(Position("b4 g7").allows("bg:5", "-1/0"));
  CHECK(Position("b4 g7").allows("bg:5", "-1/0", {.patient_numbers = false}));
  CHECK_FALSE(Position("b4 rr:7").allows("r5", "-1/0", {.patient_numbers = false}));
}

TEST_CASE("a path runs over exactly the needs, in any order") {
  Position position("o1 g1 r1 b1");
  CHECK(position.spots("rbg:9") == "-1/0 -1/1 -1/2 1/0 1/1 1/2");
  CHECK(position.spots("og:9") == "-1/0 -1/1 1/0 1/1");
  CHECK(position.spots("or:9").empty());
  CHECK(position.spots("ogg:9").empty());
  CHECK(Position("r1 r1 b1").allows("rrb:9", "-1/0"));
  CHECK_FALSE(Position("r1 r1 b1").allows("rbb:9", "-1/0"));
}

TEST_CASE("a path crosses neither a patient nor a gap") {
  CHECK(Position("r1 b:1 b1").spots("rb:9").empty());
  CHECK_FALSE(Position("o1 o1 o1 o1 o1").layer(-1, ". r2 . b2").allows("rb:9", "-1/0"));
}

TEST_CASE("a path that went down never goes up, and the reverse") {
  CHECK_FALSE(Position("o1 r1 g1 o1").layer(-1, ". . b2").allows("rgb:9", "-1/0"));
  CHECK_FALSE(Position("o1 r1 g1 o1").layer(1, ". . b2").allows("rgb:9", "1/0"));
  CHECK(Position("o1 r1 g1 o1").layer(1, ". . b2").allows("rgb:9", "-1/0"));
}

TEST_CASE("a path that stepped right never steps left, even in another layer") {
  CHECK(Position("o1 o1 g1 b1").layer(-1, ". r2 .").allows("rgb:9", "-1/0"));
  CHECK_FALSE(Position("b1 g1 o1 o1").layer(-1, ". r2 .").allows("rgb:9", "-1/0"));
  CHECK_FALSE(Position("o1 o1 g1 b1").layer(-1, ". r2 .").allows("rgb:9", "-1/2"));
}

TEST_CASE("a step to another layer is neither left nor right") {
  // Right, down to the left, and right again.
  CHECK(Position("o1 g1 b1 o1").layer(-1, ". r2 .").layer(1, ". y2 .").allows("rgby:9", "-1/0"));
}

TEST_CASE("a wildcard stands for any kind, as a medicine and as a need") {
  CHECK(Position("r1 *1").allows("rb:9", "-1/0"));
  CHECK(Position("*1 r1 b1").allows("rbg:9", "-1/0"));
  CHECK_FALSE(Position("r1 *1").allows("gb:9", "-1/0"));
  CHECK(Position("r1 b1").allows("r*:9", "-1/0"));
  CHECK(Position("*1 *1").allows("r*:9", "-1/0"));
  CHECK_FALSE(Position("g1 b1").allows("r*:9", "-1/0"));
  CHECK_FALSE(Position("r1 r:1").allows("r*:9", "-1/0"));
}

TEST_CASE("a swap needs a revealed card") {
  Position position("r1 b1 r1 gg:1");
  CHECK(position.swaps("rb:5") == "0/0+0/1 0/0+0/2 0/1+0/2");
  CHECK(position.swaps("rg:5") == "0/0+0/2");
  CHECK(position.swaps("b5") == "0/0+0/1 0/1+0/2 0/1+0/3");
  CHECK(position.swaps("b5 b6 rg:5") == "0/0+0/1 0/0+0/2 0/1+0/2 0/1+0/3");
  CHECK(position.swaps("g5 bo:5").empty());
  CHECK(position.swaps("g5", {.free_swap = true}) == "0/0+0/1 0/0+0/2 0/0+0/3 0/1+0/2 0/1+0/3 0/2+0/3");
}

TEST_CASE("a wildcard stands for any kind in a swap") {
  CHECK(Position("*1 b1 g1").swaps("rb:5") == "0/0+0/1");
  CHECK(Position("r1 b1 g:1").swaps("o*:5") == "0/0+0/1");
  CHECK(Position("r1 b:1 g:1").swaps("*5") == "0/0+0/1 0/0+0/2");
}

TEST_CASE("a player places if possible, else swaps, else passes") {
  Position position("r4 b7");
  Table table{position.pyramid, {position.hand("g5 o5"), position.hand("r5"), position.hand("g9 g1 g5")}};
  Random random({});
  CHECK(std::holds_alternative<Pass>(take_turn(table, {}, random).action));
  CHECK(std::holds_alternative<Swap>(take_turn(table, {}, random).action));
  CHECK(table.pyramid.at(table.pyramid.spot(0, 0))->number == 7);
  CHECK(table.hands[1].size() == 1);
  CHECK(take_turn(table, {}, random).moves == 4);
  CHECK(table.hands[2].size() == 2);
  CHECK(table.seat() == 0);
}

TEST_CASE("each pair of card and spot is as likely as any other") {
  // The 10 fits four spots, and the 5 only two.
  Position position("r1 r2 r9");
  const Table start{position.pyramid, {position.hand("b10 b5")}};
  Random random({});
  int tens = 0;
  for (int game = 0; game < 3000; ++game) {
    Table table = start;
    if (std::get<Place>(take_turn(table, {}, random).action).piece->number == 10) ++tens;
  }
  CHECK(tens == Approx(2000).margin(100));
}

TEST_CASE("a greedy player places the neediest patient, and keeps medicine back") {
  Position position("r4 b7 g5");
  const Table start{position.pyramid, {position.hand("o10 r:9 rb:9")}};
  Random random({});
  for (int game = 0; game < 20; ++game) {
    Table table = start;
    CHECK(std::get<Place>(take_turn(table, {}, random, Bot::greedy).action).piece->needs.size() == 2);
    CHECK(std::get<Place>(take_turn(table, {}, random, Bot::greedy).action).piece->is_patient);
  }
}

TEST_CASE("a greedy player swaps so that a patient fits") {
  Position position("r1 g1 g1 g1 b1");
  const Table start{position.pyramid, {position.hand("rb:9 g1")}};
  Random random({});
  for (int game = 0; game < 20; ++game) {
    Table table = start;
    REQUIRE(std::holds_alternative<Swap>(take_turn(table, {}, random, Bot::greedy).action));
    CHECK(legal_spots(table.pyramid, *table.hands[0][0], {}) != 0);
  }
}

TEST_CASE("the first empty hand wins, and a game is stuck after 100 turns") {
  Position position("r4 b7");
  Random random({});
  Table won{position.pyramid, {position.hand("g5"), position.hand("g9")}};
  while (!won.is_over()) take_turn(won, {}, random);
  CHECK(won.winner() == 1U);
  CHECK(won.turns == 2);
  Table stuck{position.pyramid, {position.hand("g5"), position.hand("r6")}};
  while (!stuck.is_over()) take_turn(stuck, {}, random);
  CHECK_FALSE(stuck.winner());
  CHECK(stuck.turns == 100);
}

}  // namespace
}  // namespace deckle::pyrrameds
