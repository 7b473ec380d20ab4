#include "project/rating/draw_odds.hpp"

#include <fmt/format.h>

#include "core/limits.hpp"
#include "core/wording.hpp"
#include "input/expr/clauses.hpp"
#include "input/expr/condition.hpp"
#include "input/expr/lua.hpp"
#include "input/expr/odds.hpp"

namespace deckle {
namespace {

Map chances_of(const TestOdds& odds) {
  return {{"exactly", Value(List(odds.exactly.begin(), odds.exactly.end()))},
          {"at_least", Value(List(odds.at_least.begin(), odds.at_least.end()))}};
}

/// For each card, a bit for each test that it passes.
std::vector<std::size_t> tests_passed(const Deck& deck, const CardRefs& cards, const Names& fields,
                                      const std::vector<Setting>& tests, Diagnostics& problems) {
  if (tests.size() > limits::odds_tests) {
    throw Error(tests.back().where(), over_limit("this is", limits::odds_tests, "tests"), "ask for fewer at a time");
  }
  Lua lua(deck.script);
  const RootScope root(lua, deck.globals, {});
  Map absent;
  for (const std::string& name : fields) {
    if (!deck.globals.find(name)) absent.set(name, {});
  }
  const VariableScope scope(root, absent);
  const std::vector<Names> terms = mapped(tests, [](const Setting& test) { return bare_terms(test.text()); });
  std::vector<std::size_t> passed;
  for (const Card* card : cards) {
    std::size_t& bits = passed.emplace_back();
    const auto judge = [&] {
      for (std::size_t test = 0; test < tests.size(); ++test) {
        const CardScope own(scope, *card, deck.random_key().add("odds").add(card->id));
        problems.add_unless(deck.group_of(*card).look.allowed, vet_terms(terms[test], own, tests[test].where()));
        if (lua.evaluate(tests[test].text(), tests[test].where(), own).truthy()) bits |= std::size_t{1} << test;
      }
    };
    problems.attempt(judge, card->label());
    if (lua.has_run_away()) break;
  }
  problems.throw_if_errors();
  return passed;
}

}  // namespace

Value DrawOdds::to_value() const {
  const List tests = mapped<Value>(each, chances_of);
  return tests.size() == 1 ? tests.front() : Value(Map{{"each", Value(tests)}, {"all", Value(all)}});
}

Value DrawOdds::in_full() const {
  List tests;
  for (const TestOdds& test : each) {
    Map entry = chances_of(test);
    entry.set("test", Value(test.test));
    entry.set("cards", Value(test.cards));
    tests.emplace_back(std::move(entry));
  }
  return Value(Map{{"pile", Value(pile)}, {"each", Value(tests)}, {"all", Value(all)}});
}

DrawOdds draw_odds(const Project& project, const CardRefs& cards, const std::vector<Setting>& among,
                   const Setting& draw, const std::vector<Setting>& tests) {
  const Deck& deck = project.deck();
  if (cards.empty()) throw Error(std::vector{no_cards(deck)});
  const Names fields = field_names(project.cards());
  Diagnostics problems;
  const std::vector<std::size_t> is_in = tests_passed(deck, cards, fields, among, problems);
  CardRefs pile;
  for (std::size_t place = 0; place < cards.size(); ++place) {
    if (is_in[place] + 1 == std::size_t{1} << among.size()) pile.push_back(cards[place]);
  }
  if (pile.empty())
    throw Error(among.back().where(), "no card passes this test, so there is no pile",
                "look at its spelling and capitals");
  const std::size_t drawn = draw.count(1, limits::take);
  if (drawn > pile.size())
    throw draw.mismatch(fmt::format("at most the pile's {}", counted(pile.size(), "card")), "draw fewer");
  DrawOdds odds{pile.size(), {}};
  for (const Setting& test : tests) odds.each.push_back({test.text()});
  std::map<std::size_t, std::size_t> by_tests_passed;
  for (const std::size_t passed : tests_passed(deck, pile, fields, tests, problems)) {
    ++by_tests_passed[passed];
    for (std::size_t test = 0; test < tests.size(); ++test) odds.each[test].cards += (passed >> test) & 1U;
  }
  odds.warnings = problems.all();
  for (TestOdds& test : odds.each) {
    test.exactly = chances_of_exactly(pile.size(), test.cards, drawn);
    test.at_least = chances_of_at_least(test.exactly);
  }
  odds.all = chance_of_all(by_tests_passed, tests.size(), drawn);
  return odds;
}

}  // namespace deckle
