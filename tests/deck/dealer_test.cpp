#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "core/random.hpp"
#include "support/catch.hpp"
#include "support/decks.hpp"

namespace deckle {
namespace {

using namespace test;

bool is_rounded(int times, double share) { return std::abs(times - share) < 1 - 1e-9; }

Cards in_set(Cards cards, const std::string& set) {
  std::erase_if(cards, [&](const Card& card) { return card.set != set; });
  return cards;
}

/// How many cards have a value that an earlier one of their family has. The family "-" is free.
int repeats(const Names& families, const Names& values) {
  int total = 0;
  for (std::size_t card = 0; card < values.size(); ++card) {
    std::size_t first = 0;
    while (families[first] != families[card] || values[first] != values[card]) ++first;
    if (first < card && families[card] != "-") ++total;
  }
  return total;
}

/// Tries every way to give the cards values from 0 up, each on its share of them.
int fewest_repeats(const Names& families, const std::vector<double>& shares, Names& values) {
  int best = 1000;
  const auto times = [&](std::size_t value) {
    return static_cast<int>(std::count(values.begin(), values.end(), std::to_string(value)));
  };
  for (std::size_t value = 0; value < shares.size(); ++value) {
    if (values.size() == families.size()) {
      if (!is_rounded(times(value), shares[value])) return 1000;
      best = repeats(families, values);
    } else if (times(value) < shares[value]) {
      values.push_back(std::to_string(value));
      best = std::min(best, fewest_repeats(families, shares, values));
      values.pop_back();
    }
  }
  return best;
}

TEST_CASE("each value gets its share, rounded down or up") {
  for (int seed = 1; seed <= 300; ++seed) {
    const int count = seed % 37;
    const Cards cards = cards_of(
        group(fmt::format("count: {}, fields: ", count) +
              "{even: {deal: 1..5}, listed: {deal: [a, a, b]}, weighted: {deal: {a: 5, b: 0.5, c: 2.5, d: 0}}}"),
        seed);
    CAPTURE(seed);
    for (const char* value : {"1", "2", "3", "4", "5"}) REQUIRE(is_rounded(tally(cards, "even")[value], count / 5.0));
    REQUIRE(is_rounded(tally(cards, "listed")["a"], count * 2 / 3.0));
    for (const auto& [value, weight] : std::map<std::string, double>{{"a", 5}, {"b", 0.5}, {"c", 2.5}, {"d", 0}}) {
      REQUIRE(is_rounded(tally(cards, "weighted")[value], count * weight / 8));
    }
  }
}

TEST_CASE("a weighted value has the type that it would have in a list") {
  for (const std::string value : {"7", "False", "true", "null", "red"}) {
    const Cards cards =
        cards_of(group(fmt::format("count: 1, fields: {{a: {{deal: [{0}]}}, b: {{deal: {{{0}: 1}}}}}}", value)));
    CHECK(cards[0].fields.find("b")->to_json() == cards[0].fields.find("a")->to_json());
  }
}

TEST_CASE("a deal is shuffled, remainders included") {
  Counts orders;
  for (int seed = 1; seed <= 600; ++seed) {
    ++orders[join(column(cards_of(group("count: 2, fields: {x: {deal: 1..3}}"), seed), "x"), "")];
  }
  CHECK(orders.size() == 6);
  for (const auto& order : orders) CHECK(std::abs(order.second - 100) < 35);
}

TEST_CASE("vary_by leaves no more repeats than the best deal there is") {
  for (int seed = 1; seed <= 250; ++seed) {
    Random random(Hash().add(static_cast<std::uint64_t>(seed)));
    Names rows(3 + random.below(5));
    for (std::string& row : rows) row = random.below(6) == 0 ? "{}" : fmt::format("{{kind: {}}}", random.below(3));
    rows[0] = "{kind: 0}";
    std::vector<double> shares(2 + random.below(2));
    Names weights;
    double total = 0;
    for (double& share : shares) {
      total += share = static_cast<double>(1 + random.below(4));
      weights.push_back(fmt::format("{}: {}", weights.size(), share));
    }
    for (double& share : shares) share = share * static_cast<double>(rows.size()) / total;
    const std::string yaml = group(fmt::format("cards: [{}], fields: {{x: {{deal: {{{}}}, vary_by: kind}}}}",
                                               join(rows, ", "), join(weights, ", ")));
    CAPTURE(yaml, seed);
    const Cards cards = cards_of(yaml, seed);
    for (std::size_t value = 0; value < shares.size(); ++value) {
      REQUIRE(is_rounded(tally(cards, "x")[std::to_string(value)], shares[value]));
    }
    Names values;
    REQUIRE(repeats(column(cards, "kind"), column(cards, "x")) ==
            fewest_repeats(column(cards, "kind"), shares, values));
  }
}

TEST_CASE("a deck-level deal is exact in each set and balanced over all") {
  for (int seed = 1; seed <= 200; ++seed) {
    const std::map<std::string, int> sizes{{"a", 4 + seed % 13}, {"b", 1 + seed % 7}, {"c", 1 + seed % 11}};
    std::string yaml = "fields: {x: {deal: 1..6, vary_by: kind}}\nsets:\n";
    for (const auto& [set, size] : sizes) {
      yaml += fmt::format("  {}: {{groups: {{g: {{count: {}, fields: {{kind: {{deal: 1..5}}}}}}}}}}\n", set, size);
    }
    CAPTURE(yaml, seed);
    const Cards cards = cards_of(yaml, seed);
    for (const char* value : {"1", "2", "3", "4", "5", "6"}) {
      REQUIRE(is_rounded(tally(cards, "x")[value], static_cast<double>(cards.size()) / 6));
      for (const auto& [set, size] : sizes) REQUIRE(is_rounded(tally(in_set(cards, set), "x")[value], size / 6.0));
    }
    REQUIRE(repeats(column(in_set(cards, "a"), "kind"), column(in_set(cards, "a"), "x")) == 0);
  }
}

TEST_CASE("mark is true on exactly that many cards, and a share rounds down") {
  std::set<std::size_t> marked;
  for (int seed = 1; seed <= 200; ++seed) {
    const int count = 3 + seed % 30;
    const std::string fields = "fields: {n: {mark: 3}, share: {mark: 20%}, none: {mark: 0}, all: {mark: 100%}}";
    const Cards cards = cards_of(group(fmt::format("count: {}, {}", count, fields)), seed);
    CAPTURE(seed);
    REQUIRE(tally(cards, "n")["true"] == 3);
    REQUIRE(tally(cards, "share")["true"] == count / 5);
    REQUIRE(tally(cards, "none")["false"] == count);
    REQUIRE(tally(cards, "all")["true"] == count);
    for (std::size_t card = 0; card < 10 && count >= 10; ++card) {
      if (cards[card].fields.find("n")->truthy()) marked.insert(card);
    }
  }
  CHECK(marked.size() == 10);
  CHECK(tally(cards_of(group("count: 100, fields: {x: {mark: 29%}}")), "x")["true"] == 29);
}

TEST_CASE("a deck-level mark counts the whole deck") {
  const std::string sets = "sets: {a: {groups: {g: {count: 7}}}, b: {groups: {g: {count: 8}}}}\n";
  const Cards cards = cards_of(sets + "fields: {n: {mark: 4}, share: {mark: 20%}}");
  CHECK(tally(cards, "n")["true"] == 4);
  CHECK(tally(cards, "share")["true"] == 3);
}

TEST_CASE("when limits any draw to some cards, and its guarantees to those") {
  const std::string yaml = R"(
groups: {g: {each: {n: 1..12}}}
fields:
  even: ${n % 2 == 0}
  p: {pick: [a, b, c], when: $even}
  d: {deal: {a: 2, b: 1}, when: $even}
  m: {mark: 50%, when: $even}
  v: {value: 1, when: $even}
  never: {deal: [a], when: false})";
  for (int seed = 1; seed <= 100; ++seed) {
    const Cards cards = cards_of(yaml, seed);
    REQUIRE(tally(cards, "p") == Counts{{"a", 2}, {"b", 2}, {"c", 2}});
    REQUIRE(tally(cards, "d") == Counts{{"a", 4}, {"b", 2}});
    REQUIRE(tally(cards, "m") == Counts{{"false", 3}, {"true", 3}});
    for (const Card& card : cards) REQUIRE(card.fields.size() == (card.fields.find("even")->truthy() ? 6U : 2U));
  }
}

TEST_CASE("a deal or mark that cannot be made is an error") {
  const std::string deck = group("count: 2, fields: {kind: a}") + "fields:\n  x: ";
  CHECK(deck_error(deck + "{mark: 3}") ==
        "deck.yaml:3:13: the draw 'x' is impossible: it cannot mark 3 of 2 cards [mark fewer, or make more cards]");
  CHECK(deck_error(deck + "{mark: 0.2}") ==
        "deck.yaml:3:13: 'mark' must be a whole number or a percentage, not the number 0.2 [write 20%]");
  CHECK(deck_error(deck + "{deal: {a: 0}}") ==
        "deck.yaml:3:13: there is nothing to deal [give it a value whose weight is more than zero]");
  CHECK(deck_error(deck + "{deal: [1], vary_by: knid}") ==
        "deck.yaml:3:27: no card of this draw has the field 'knid' [did you mean 'kind'?]");
}

}  // namespace
}  // namespace deckle
