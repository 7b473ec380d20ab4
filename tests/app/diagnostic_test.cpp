
#include "app/common/diagnostic_text.hpp"
#include "core/suggest.hpp"
#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace deckle {
namespace {

using namespace test;

TEST_CASE("a diagnostic shows the line, a caret, the card and a hint") {
  Diagnostic problem{{make_source("deck.yaml", "a: 1\né: $knid\n"), 2, 5}, "unknown name", "try again"};
  problem.cards = {{"base/g/1"}};
  CHECK(to_string(problem) == R"(deck.yaml:2:5: error: unknown name
    2 | é: $knid
      |    ^
  card: base/g/1
  hint: try again
)");
  CHECK(to_string({Location::of_file("a.png"), "odd \x1b[2J", "", Severity::warning}) ==
        "a.png: warning: odd \uFFFD[2J\n");
}

TEST_CASE("one problem on many cards is reported once") {
  Diagnostics problems;
  for (const char* card : {"a", "b", "b", "c", "d", "e", "f", "g"}) {
    problems.attempt([] { throw Error(Location::of_file("f"), "bad"); }, {card});
  }
  REQUIRE(problems.all().size() == 1);
  CHECK(to_string(problems.all().front()) == "f: error: bad\n  7 cards: a, b, c, d, e and 2 more\n");
}

TEST_CASE("warnings alone fail nothing") {
  Diagnostics problems;
  problems.add({Location::of_file("f"), "odd", "", Severity::warning});
  CHECK(error_of([&] { problems.throw_if_errors(); }) == "no error");
  problems.treat_warnings_as_errors();
  CHECK(error_of([&] { problems.throw_if_errors(); }) == "f: odd []");
}

TEST_CASE("a suggestion is the nearest name, or else the choices") {
  CHECK(suggest("Cuont", {"copies", "count"}) == "did you mean 'count'?");
  CHECK(suggest("x", {"a", "b", "c"}) == "choose from a, b or c");
}

}  // namespace
}  // namespace deckle
