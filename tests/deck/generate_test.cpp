#include <set>

#include "support/catch.hpp"
#include "support/decks.hpp"
#include "support/sandbox.hpp"

namespace deckle {
namespace {

using namespace test;

// Printed decks depend on this: a change here deals every user new cards.
TEST_CASE("a seed gives exactly these cards") {
  std::string listing = "\n";
  const Cards cards = cards_of(R"(
seed: 7
sets:
  base:
    groups:
      pill: {each: {kind: [red, blue]}, copies: 2}
      patient:
        count: 4
        fields:
          n: {deal: {2: 3, 3: 1}}
          needs: {pick: [a, b, c], take: $n, margin: 1, penalty: {c: 1}, unique: true}
  extra:
    groups:
      patient:
        count: 3
        fields:
          pair: {pick: 1..4, take: 2, distinct: true}
          wild: {mark: 34%}
          roll: ${random(100)}
fields:
  num: {deal: 1..3, vary_by: kind}
)");
  for (const Card& card : cards) listing += card.id + " " + Value(card.fields).to_json() + "\n";
  CHECK(listing == R"(
base/pill/red-1 {"kind": "red", "num": 3}
base/pill/red-2 {"kind": "red", "num": 2}
base/pill/blue-1 {"kind": "blue", "num": 3}
base/pill/blue-2 {"kind": "blue", "num": 1}
base/patient/1 {"n": 2, "needs": ["b", "b"], "num": 2}
base/patient/2 {"n": 2, "needs": ["a", "a"], "num": 1}
base/patient/3 {"n": 3, "needs": ["c", "a", "b"], "num": 1}
base/patient/4 {"n": 2, "needs": ["c", "b"], "num": 3}
extra/patient/1 {"pair": [1, 3], "wild": true, "roll": 37, "num": 2}
extra/patient/2 {"pair": [2, 4], "wild": false, "roll": 11, "num": 1}
extra/patient/3 {"pair": [4, 1], "wild": false, "roll": 84, "num": 3}
)");
}

TEST_CASE("a tweak to one draw leaves the others alone") {
  const std::string kept = "p: {pick: 1..9, take: 2}, d: {deal: 1..9}, m: {mark: 4}, r: '${random(999)}'";
  const std::string before = group("count: 9, fields: {x: {deal: 1..9}, " + kept + "}");
  const std::string after =
      "groups: {new: {count: 2, fields: {x: {deal: 1..2}}}, g: {count: 9, fields: {y: '${random()}', x: {pick: "
      "1..3}, " +
      kept + "}}}";
  for (int seed = 1; seed <= 100; ++seed) {
    const Cards old = cards_of(before, seed);
    Cards tweaked = cards_of(after, seed);
    tweaked.erase(tweaked.begin(), tweaked.begin() + 2);
    for (const char* field : {"p", "d", "m", "r"}) REQUIRE(column(old, field) == column(tweaked, field));
  }
}

TEST_CASE("seed, set, group and field each key a stream") {
  const std::string yaml = R"(
sets:
  a: {groups: {g: &g {count: 20, fields: {x: {deal: 1..20}, y: {deal: 1..20}}}, h: *g}}
  b: {groups: {g: *g}})";
  std::set<Names> orders;
  for (const int seed : {1, 2}) {
    for (const char* field : {"x", "y"}) {
      const Names values = column(cards_of(yaml, seed), field);
      for (auto first = values.begin(); first != values.end(); first += 20) orders.emplace(first, first + 20);
    }
  }
  CHECK(orders.size() == 12);
}

TEST_CASE("adding an expansion leaves the base set alone") {
  const std::string base = "fields: {d: {deal: 1..5}, p: {pick: 1..5}}\nsets:\n  base: {groups: {g: {count: 7}}}\n";
  for (int seed = 1; seed <= 100; ++seed) {
    Cards both = cards_of(base + "  more: {optional: true, groups: {g: {count: 4}}}", seed);
    REQUIRE(both.size() == 11);
    both.resize(7);
    for (const char* field : {"d", "p"}) REQUIRE(column(both, field) == column(cards_of(base, seed), field));
  }
}

TEST_CASE("ids follow the source of the cards") {
  CHECK(ids(cards_of(group("count: 2"))) == "base/g/1 base/g/2");
  CHECK(ids(cards_of(group("count: 1, copies: 2, repeat: 2"))) == "base/g/1 base/g/1-3 base/g/1-2 base/g/1-4");
  CHECK(ids(cards_of(group("each: {a: [x, y], b: [-1, 1]}"))) ==
        "base/g/x--1-1 base/g/x-1-1 base/g/y--1-1 base/g/y-1-1");
  CHECK(ids(cards_of(group("cards: [{id: k, name: n}, {name: Old Elf}, {cost: 1}, {name: old elf}]"))) ==
        "base/g/k-1 base/g/Old-Elf-1 base/g/3-1 base/g/old-elf-2");
  CHECK(ids(cards_of(group(R"(cards: [{name: ../a\b}, {name: '?'}, {name: '*'}, {name: Élan}])"))) ==
        "base/g/a-b-1 base/g/_-1 base/g/_-2 base/g/Élan-1");
}

TEST_CASE("copies draw for themselves, and repeats are identical") {
  CHECK(tally(cards_of(group("count: 1, copies: 3, fields: {x: {deal: 1..3}}")), "x").size() == 3);
  const Names values = column(cards_of(group("count: 2, repeat: $x, fields: {x: {deal: 2..3}}")), "x");
  CHECK((join(values, "") == "22333" || join(values, "") == "33322"));
  CHECK(ids(cards_of(group("each: {n: 0..2}, copies: $n"))) == "base/g/1-1 base/g/2-1 base/g/2-2");
  CHECK(deck_error(group("count: 1, copies: $x, fields: {x: 2}")).starts_with("deck.yaml:1:32: unknown name 'x'"));
}

TEST_CASE("where filters, and knows its set and group") {
  CHECK(ids(cards_of(group("each: {a: 1..3, b: 1..3}, where: '${a > b + 1}'"))) == "base/g/3-1-1");
  CHECK(ids(cards_of(group("cards: [{a: x}, {a: ''}, {a: false}, {a: 0}, {a: ~}], where: $a"))) ==
        "base/g/1-1 base/g/4-1");
  CHECK(cards_of(group(R"(count: 1, where: '${deckle.set == "base" and deckle.group == "g"}')")).size() == 1);
}

TEST_CASE("fields run in order, and those of the set and the deck are defaults") {
  const Cards cards = cards_of(R"(
fields: {a: deck, b: deck, c: deck, all: $a $b $c}
sets:
  base:
    fields: {a: set, b: set}
    groups:
      g: {cards: [{n: 1}], fields: {n: '${n + 1}', a: group$n}}
      h: {cards: [{c: false}]})");
  CHECK(column(cards, "all") == Names{"group2 set deck", "set set false"});
  CHECK(cards[0].fields.names() == Names{"n", "a", "b", "c", "all"});
  CHECK(deck_error(group("count: 1, fields: {a: $b, b: 1}")).starts_with("deck.yaml:1:36: unknown name 'b'"));
}

TEST_CASE("cards come from a YAML or JSON file, whose cells are never evaluated") {
  const Sandbox sandbox;
  sandbox.write("cards.json", R"([{"name": "Ace", "text": "${1 + 1} $x"}])");
  const Cards cards = cards_of(group("from: cards.json, fields: {copy: $text}"));
  CHECK(ids(cards) == "base/g/Ace-1");
  CHECK(column(cards, "copy") == Names{"${1 + 1} $x"});
}

TEST_CASE("too many cards are refused") {
  for (const char* content :
       {"count: 100001", "count: 2, copies: 1e9", "count: 2, repeat: 1e9", "each: {a: 1..400, b: 1..400}"}) {
    CHECK(deck_error(group(content)).find("over the limit of 100,000 cards") != std::string::npos);
  }
}

}  // namespace
}  // namespace deckle
