#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

#include "support/catch.hpp"
#include "support/decks.hpp"

namespace deckle {
namespace {

using namespace test;

struct Rules {
  int options = 4;
  int margin = 0;
  Counts penalties{};
  bool distinct = false;
  bool unique = false;
  bool ring = false;
};

Names least_turn(Names ring) {
  Names least = ring;
  for (std::size_t turn = 1; turn < ring.size(); ++turn) {
    std::rotate(ring.begin(), ring.begin() + 1, ring.end());
    least = std::min(least, ring);
  }
  return least;
}

Names hand_of(const Card& card) { return mapped(*card.fields.find("hand")->list(), &Value::to_text); }

std::size_t different_rings(const Cards& cards) {
  std::set<Names> seen;
  for (const Card& card : cards) seen.insert(least_turn(hand_of(card)));
  return seen.size();
}

/// Replays the picks of the field "hand" in order, and names the first rule that one breaks. A ring's picks are
/// shuffled, so it is replayed from its lowest score up.
std::string breach(const Cards& cards, const Rules& rules) {
  Counts scores = rules.penalties;
  for (int option = 1; option <= rules.options; ++option) scores.try_emplace(std::to_string(option), 0);
  std::set<std::multiset<std::string>> seen;
  for (const Card& card : cards) {
    std::multiset<std::string> hand;
    for (Names picks = hand_of(card); !picks.empty();) {
      const auto next = !rules.ring ? picks.begin()
                                    : std::ranges::min_element(picks, {}, [&](auto& each) { return scores.at(each); });
      const std::string pick = *next;
      picks.erase(next);
      int& score = scores.at(pick);
      for (const auto& other : scores) {
        if (score > other.second + rules.margin) return card.id + " is over the margin";
      }
      if (rules.distinct && hand.contains(pick)) return card.id + " has an option twice";
      hand.insert(pick);
      ++score;
    }
    if (Value(hand.size()) != *card.fields.find("n")) return card.id + " has the wrong number of picks";
    if (rules.unique && !rules.ring && !seen.insert(hand).second) return card.id + " is not unique";
  }
  return rules.unique && different_rings(cards) < cards.size() ? "a ring is another one turned" : "";
}

void hold_for_seeds(int count, const std::string& takes, const Rules& rules) {
  Names penalties;
  for (const auto& [option, penalty] : rules.penalties) penalties.push_back(fmt::format("{}: {}", option, penalty));
  const std::string yaml = group(fmt::format(
      "count: {}, fields: {{n: {{deal: {}}}, hand: {{pick: 1..{}, take: $n, margin: {}, penalty: {{{}}}, distinct: {}, "
      "unique: {}, ring: {}}}}}",
      count, takes, rules.options, rules.margin, join(penalties, ", "), rules.distinct, rules.unique, rules.ring));
  for (int seed = 1; seed <= 200; ++seed) {
    CAPTURE(yaml, seed);
    REQUIRE(breach(cards_of(yaml, seed), rules).empty());
  }
}

TEST_CASE("every pick is within the margin of the lowest score") {
  for (const int margin : {0, 1, 3}) hold_for_seeds(15, "0..4", {.margin = margin});
  hold_for_seeds(12, "2..5", {.options = 7, .margin = 2, .penalties = {{"4", 4}, {"5", 4}, {"6", -2}}});
}

TEST_CASE("distinct and unique hold, within the margin") {
  hold_for_seeds(12, "1..4", {.distinct = true});
  hold_for_seeds(18, "{2: 5, 3: 6, 4: 5, 5: 2}", {.margin = 2, .unique = true});
  hold_for_seeds(10, "[2, 3]", {.options = 6, .margin = 1, .penalties = {{"1", 2}}, .distinct = true, .unique = true});
}

TEST_CASE("the picker backs out of dead ends") {
  hold_for_seeds(18, "{2: 5, 3: 6, 4: 5, 5: 2}", {.options = 3, .margin = 2, .unique = true});
  // These need every combination there is.
  hold_for_seeds(10, "[2]", {.options = 5, .distinct = true, .unique = true});
  hold_for_seeds(10, "[3]", {.options = 3, .margin = 3, .unique = true});
}

TEST_CASE("rings keep the margin, the penalties, distinct and unique") {
  hold_for_seeds(15, "[6]", {.ring = true});
  hold_for_seeds(30, "[6]", {.unique = true, .ring = true});
  hold_for_seeds(20, "[4, 6]", {.options = 3, .margin = 3, .penalties = {{"3", 5}}, .unique = true, .ring = true});
  // These need every ring there is.
  hold_for_seeds(6, "[4]", {.distinct = true, .unique = true, .ring = true});
  hold_for_seeds(6, "[4]", {.options = 2, .margin = 4, .unique = true, .ring = true});
}

TEST_CASE("every ring that exists can be asked for, with no margin") {
  const Cards cards = cards_of(group("count: 700, fields: {hand: {pick: 1..4, take: 6, ring: true, unique: true}}"));
  CHECK(different_rings(cards) == 700);
}

TEST_CASE("rings stay different and in balance under a require, in a pool, and under a group's unique") {
  const std::string draw = "fields: {hand: {pick: [a, b, c], take: 6, ring: true, margin: 2";
  for (const std::string& rest :
       {draw + ", unique: true}}", draw + "}}, unique: [hand]", draw + ", unique: true, pool: land}}"}) {
    for (int seed = 1; seed <= 20; ++seed) {
      CAPTURE(rest, seed);
      const Cards cards = cards_of(group("count: 24, require: '${#runs(hand) <= 4}', " + rest), seed);
      REQUIRE(different_rings(cards) == 24);
      Counts times = tally(cards, "hand");
      const auto [least, most] = std::minmax({times["a"], times["b"], times["c"]});
      REQUIRE(most - least <= 3);
      for (const Card& card : cards) {
        const Names ring = hand_of(card);
        int borders = 0;
        for (std::size_t edge = 0; edge < 6; ++edge) borders += ring[edge] != ring[(edge + 1) % 6] ? 1 : 0;
        REQUIRE(borders <= 4);
      }
    }
  }
}

TEST_CASE("rings() lists each ring once, and as many as Burnside's lemma counts") {
  for (std::size_t options = 1; options <= 5; ++options) {
    for (std::size_t edges = 1; edges <= 8; ++edges) {
      CAPTURE(options, edges);
      std::size_t unchanged = 0;
      for (std::size_t turn = 0; turn < edges; ++turn)
        unchanged += static_cast<std::size_t>(std::lround(std::pow(options, std::gcd(turn, edges))));
      const std::string listed = std::string("a, b, c, d, e").substr(0, 3 * options - 2);
      const Cards cards = cards_of(
          group(fmt::format("count: 1, fields: {{options: [{}], all: '${{rings(options, {})}}'}}", listed, edges)));
      const List& all = *cards[0].fields.find("all")->list();
      std::set<Names> seen;
      for (const Value& ring : all) seen.insert(least_turn(mapped(*ring.list(), &Value::to_text)));
      REQUIRE(all.size() * edges == unchanged);
      REQUIRE(seen.size() == all.size());
    }
  }
}

TEST_CASE("runs() joins the stretch that crosses the end") {
  const Cards cards =
      cards_of(group(R"(count: 1, fields: {x: '${runs({"a", "b", "b", "a"})}', y: '${runs({1, 1})}'})"));
  CHECK(Value(cards[0].fields).to_json() ==
        R"({"x": [{"first": 2, "length": 2, "value": "b"}, {"first": 4, "length": 2, "value": "a"}], )"
        R"("y": [{"first": 1, "length": 2, "value": 1}]})");
}

TEST_CASE("counts never differ by more than the margin plus one, and can by that much") {
  for (const int margin : {0, 2}) {
    int widest = 0;
    for (int seed = 1; seed <= 200; ++seed) {
      Counts times = tally(
          cards_of(group(fmt::format("count: 20, fields: {{x: {{pick: [a, b, c], margin: {}}}}}", margin)), seed), "x");
      const auto [least, most] = std::minmax({times["a"], times["b"], times["c"]});
      widest = std::max(widest, most - least);
    }
    CHECK(widest == margin + 1);
  }
}

TEST_CASE("the choice among the eligible is uniform, whatever their scores") {
  const std::string yaml = group("count: 1, fields: {x: {pick: [a, b, c, d], margin: 2, penalty: {b: 1, c: 2, d: 3}}}");
  Counts times;
  for (int seed = 1; seed <= 900; ++seed) ++times[column(cards_of(yaml, seed), "x").front()];
  CHECK(times["d"] == 0);
  for (const char* option : {"a", "b", "c"}) CHECK(std::abs(times[option] - 300) < 50);
}

TEST_CASE("take gives a list, and its absence one value") {
  const Cards cards =
      cards_of(group("count: 1, fields: {a: {pick: [7]}, b: {pick: [7], take: 1}, c: {pick: [7], take: 0}}"));
  CHECK(Value(cards[0].fields).to_json() == R"({"a": 7, "b": [7], "c": []})");
}

std::string pick_error(int count, const std::string& draw) {
  return deck_error(fmt::format("groups: {{g: {{count: {}}}}}\nfields:\n  x: {{{}}}", count, draw));
}

TEST_CASE("a draw that cannot be met says why, and what to relax") {
  CHECK(pick_error(1, "pick: [a, b], take: 3, distinct: true") ==
        "deck.yaml:3:3: the draw 'x' is impossible: a card cannot take 3 different ones from 2 options "
        "[add options, lower 'take', or drop 'distinct']");
  CHECK(pick_error(4, "pick: [a, b], take: 2, margin: 9, unique: true") ==
        "deck.yaml:3:3: the draw 'x' is impossible: 4 cards must differ, but taking 2 from 2 options gives only 3 "
        "combinations [add options, make fewer cards, or drop 'unique']");
  CHECK(pick_error(2, "pick: [a, b], penalty: {b: 50}, unique: true") ==
        "deck.yaml:3:3: the draw 'x' is impossible: 2 cards must differ, but taking 1 from 1 option that the penalties "
        "let through gives only 1 combination [lower the penalties, make fewer cards, or drop 'unique']");
}

TEST_CASE("asking for more rings than exist is refused with their number") {
  CHECK(pick_error(701, "pick: 1..4, take: 6, ring: true, unique: true") ==
        "deck.yaml:3:3: the draw 'x' is impossible: 701 cards must differ, but taking 6 from 4 options gives only 700 "
        "different rings [add options, make fewer cards, or drop 'unique']");
  CHECK(pick_error(1, "pick: [a, b], ring: true") ==
        "deck.yaml:3:27: a ring needs 'take' [say how many edges there are, as in take: 6]");
}

TEST_CASE("where no order of picks stays within the margin, the final counts still do") {
  const Cards cards = cards_of(group("count: 3, fields: {x: {pick: [a, b], take: 2, unique: true}}"));
  CHECK(tally(cards, "x") == Counts{{"a", 3}, {"b", 3}});
}

TEST_CASE("a search that cannot succeed ends") {
  CHECK(pick_error(3, "pick: [a, b], take: 2, penalty: {b: 2}, unique: true") ==
        "deck.yaml:3:3: these rules are impossible together: the balance of 'x' and 'unique' on 'x' "
        "[relax or drop one of them; more options or a wider 'margin' leave more room]");
}

TEST_CASE("a pick's settings are checked") {
  CHECK(pick_error(1, "pick: [red], penalty: {rde: 1}") ==
        "deck.yaml:3:29: 'rde' has a penalty but is not an option [did you mean 'red'?]");
  CHECK(pick_error(1, "pick: [a], margin: -1") ==
        "deck.yaml:3:26: 'margin' must be 0 or more, not the number -1 [choose a larger number]");
  CHECK(pick_error(1, "pick: []") ==
        "deck.yaml:3:13: 'pick' must be a list of at least one option, not a list of 0 items [add options]");
}

}  // namespace
}  // namespace deckle
