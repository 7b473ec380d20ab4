#include "app/common/typed_values.hpp"
#include "support/catch.hpp"
#include "support/decks.hpp"
#include "support/sandbox.hpp"

namespace deckle {
namespace {

using namespace test;

const std::string one_card = group("count: 1");

Overrides param(const std::string& assignment) {
  Overrides overrides;
  overrides.params = {parse_param(assignment)};
  return overrides;
}

TEST_CASE("one run reports every problem of a deck file") {
  CHECK(deck_error(R"(sede: 1
size: pokre
groups:
  a:
    count: many
  b:
    count: 1
    fields:
      x: {pick: [1], uniqe: true}
      y: {dael: [1]}
      z: {pick: [1], distinct: yes}
)") == R"(deck.yaml:1:1: unknown key 'sede' in the deck [did you mean 'seed'?]
deck.yaml:2:7: 'size' must be a named size, or one such as 48x48mm, not the text 'pokre' [did you mean 'poker'?]
deck.yaml:5:12: 'count' must be a number, not the text 'many' [write a number, or compute one with ${...}]
deck.yaml:9:22: unknown key 'uniqe' in a 'pick' draw [did you mean 'unique'?]
deck.yaml:10:11: unknown key 'dael' in a draw [did you mean 'deal'?]
deck.yaml:11:32: 'distinct' must be true or false, not the text 'yes' [write true or false, without quotes])");
}

TEST_CASE("a deck's shape is checked") {
  CHECK(deck_error("") == "deck.yaml:1:1: this deck has no cards [add 'groups:', or 'sets:' with groups in each]");
  CHECK(deck_error("format: 2") ==
        "deck.yaml:1:9: this file is in format 2, and this Deckle reads format 1 [upgrade Deckle]");
  CHECK(deck_error(one_card + "name:") ==
        "deck.yaml:2:1: 'name' must be text, not nothing [give it a value, or remove the key]");
  CHECK(deck_error(group("")) ==
        "deck.yaml:1:10: the group 'g' does not say where its cards come from [give it one of count, each, cards or "
        "from]");
  CHECK(
      deck_error(group("count: 1, cards: []")).starts_with("deck.yaml:1:24: a group has 'count' or 'cards', not both"));
  CHECK(deck_error(group("count: 1.5"))
            .starts_with("deck.yaml:1:21: 'count' must be a whole number, not the number 1.5"));
  CHECK(deck_error(one_card + "fields: {deckle: 1}") ==
        "deck.yaml:2:10: the name 'deckle' is reserved [choose another name]");
  CHECK(deck_error(one_card + "fields: {x: {hp: 1}}").ends_with("a constant map is written {value: {...}}]"));
}

TEST_CASE("a condition that would hold for every card is an error") {
  for (const std::string test : {"n > 2", "$n > 2", "${n} == 2", "${n > 1} and ${n < 3}", "no", "'false'"}) {
    CHECK(deck_error("groups:\n  g:\n    each: {n: 1..3}\n    where: " + test) ==
          "deck.yaml:4:12: this 'where' is always true, because it is text "
          "[put the whole test inside one ${...}, as in ${cost > 2}, or write true or false]");
  }
  CHECK(deck_error(one_card + "fields: {x: {mark: 1, when: {kind: red}}}")
            .starts_with("deck.yaml:2:29: this 'when' is always true, because it is a map"));
  CHECK(cards_of("groups:\n  g:\n    each: {n: 1..3}\n    where: >\n      ${n > 1 and\n      n < 3}\n").size() == 1);
}

TEST_CASE("a param is replaced before anything reads it") {
  const std::string yaml =
      "params: {n: 1, twice: '${n * 2}', tint: red}\n" + group("count: $twice, fields: {c: $tint}");
  CHECK(cards_of(yaml, param("n=3")).size() == 6);
  CHECK(column(cards_of(yaml, param("tint=#f00")), "c").front() == "#f00");
  CHECK(deck_error(yaml, param("tnit=1")) == "--param: the deck has no param 'tnit' [did you mean 'tint'?]");
  CHECK(error_of([] { param("n"); }) == "--param: 'n' has no value [write --param name=value]");
}

TEST_CASE("the seed may be a param") {
  const std::string deck =
      "params: {edition: 5, luck: '${random(999)}'}\n" + group("count: 9, fields: {x: {deal: 1..9}, y: $luck}");
  for (const char* field : {"x", "y"}) {
    CHECK(column(cards_of(deck + "seed: $edition"), field) == column(cards_of(deck, 5), field));
  }
}

TEST_CASE("a script adds helpers, and keeps nothing between cards") {
  const Sandbox sandbox;
  const std::string yaml =
      "script: helpers.lua\nparams: {base: 10}\n" + group("each: {n: 1..2}, fields: {x: '${bump(n)}', y: $LIMIT}");
  sandbox.write("helpers.lua",
                "LIMIT = 5\nlocal calls = 0\nfunction bump(n) calls = calls + 1 return base + n + calls end");
  CHECK(column(cards_of(yaml), "x") == Names{"12", "13"});
  CHECK(column(cards_of(yaml), "y") == Names{"5", "5"});
  sandbox.write("helpers.lua", "\nfunction bump(n) error('too big') end");
  CHECK(deck_error(yaml).starts_with("helpers.lua:2:1: Lua: too big"));
  sandbox.write("helpers.lua", "\n\nfunction (");
  CHECK(deck_error(yaml).starts_with("helpers.lua:3:1: Lua: <name> expected near '('"));
  CHECK(deck_error("script: helper.lua\n" + one_card) ==
        "deck.yaml:1:9: cannot read the script 'helper.lua': no such file [did you mean 'helpers.lua'?]");
}

TEST_CASE("checks see every set, and only unstarred ones fail") {
  const std::string deck =
      "sets: {a: {groups: {g: {each: {n: 1..3}}}}, b: {optional: true, groups: {g: {each: {n: [9]}}}}}\nchecks:\n- ";
  CHECK(deck_error(deck + R"(expect: ${#cards == 4 and spread(cards, "n") == 0 and sum(cards, "n") == 15})") ==
        "no error");
  CHECK(deck_error(deck + "{name: big, expect: '${#cards > 4}'}") ==
        "deck.yaml:3:23: the check 'big' fails: '#cards' is 4 [change the deck, or the check]");
  CHECK(deck_error(deck + "{star: 3, expect: '${sim.stuck_rate < 0}'}") == "no error");
  CHECK(
      deck_error(deck + "expect: ${sim.turns > 0}").starts_with("deck.yaml:3:11: only a starred check can read 'sim'"));
  CHECK(deck_error(deck + "expect: n < 3").starts_with("deck.yaml:3:11: 'expect' must be true or false"));
  CHECK(deck_error(deck + "{cards: c/*, expect: true}").starts_with("deck.yaml:3:11: no card's id matches 'c/*'"));
  CHECK(deck_error(deck + R"(expect: ${spread(cards, "m") == 0})")
            .starts_with("deck.yaml:3:11: Lua: no item has the field 'm'"));
  std::vector<CardLabel> offenders;
  try {
    cards_of(deck + "{cards: a/*, expect: '${n < 2}'}");
  } catch (const Error& error) {
    offenders = error.diagnostics().front().cards;
  }
  CHECK(offenders == std::vector<CardLabel>{{"a/g/2-1", ", where n is 2"}, {"a/g/3-1", ", where n is 3"}});
}

}  // namespace
}  // namespace deckle
