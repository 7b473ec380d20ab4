#include "support/catch.hpp"
#include "support/decks.hpp"
#include "support/sandbox.hpp"

namespace deckle {
namespace {

using namespace test;

/// A field's value as JSON, or else its error. The value stands at line 7, column 6.
std::string value_of(const std::string& yaml) {
  const std::string deck = R"(params: {n: 3, both: param, sum_of: 1}
tables: {tint: {red: {hex: "#f00"}, blue: {hex: "#00f"}}, rows: [{v: 2, wild: true}, {v: 1, wild: false}, {v: 2}]}
groups:
  g:
    cards: [{kind: red, both: field, type: unit, bonus: +1, needs: [b, a, b]}]
fields:
  x: )" + yaml;
  const std::string error = deck_error(deck);
  return error == "no error" ? cards_of(deck).front().fields.find("x")->to_json() : error;
}

std::string lua(const std::string& code) { return value_of("|-\n    ${" + code + "}"); }

bool lua_fails(const std::string& code, std::string_view words) { return lua(code).find(words) != std::string::npos; }

TEST_CASE("a lone reference keeps its type") {
  for (const char* yaml :
       {"$n", "'$n'", "${n}", "\"${6 / 2}\"", "${#needs}", "|\n    ${n}\n", ">\n    ${1 +\n    2}\n"}) {
    CHECK(value_of(yaml) == "3");
  }
  CHECK(value_of("$needs") == R"(["b", "a", "b"])");
  CHECK(value_of("${{a = {1}, b = '}'}}") == R"({"a": [1], "b": "}"})");
}

TEST_CASE("anything else is text") {
  CHECK(value_of("$n$n") == R"("33")");
  CHECK(value_of("$kind.svg is ${tint[kind].hex}, $needs") == R"("red.svg is #f00, b, a, b")");
  CHECK(value_of("$$n costs $5 or 5$") == R"("$n costs $5 or 5$")");
  CHECK(value_of("$bonus ${bonus + 1} ${6 / 2} ${0.1 + 0.2}") == R"("+1 2 3 0.3")");
  CHECK(value_of("a ${card.absent}").starts_with("deck.yaml:7:8: 'card.absent' is nil, which cannot be part of text"));
}

TEST_CASE("ranges splice into lists") {
  CHECK(value_of("[A, 2..4, J]") == R"(["A", 2, 3, 4, "J"])");
  CHECK(value_of("[-1..1, 1..$n, 1..0]") == "[-1, 0, 1, 1, 2, 3]");
  CHECK(value_of("['1..2', wait..., 1.5..3]") == R"(["1..2", "wait...", "1.5..3"])");
  CHECK(value_of("1..2") == R"("1..2")");
  CHECK(value_of("[9..1]") == "deck.yaml:7:7: the range '9..1' runs backwards [put the smaller number first]");
  CHECK(value_of("[1..9999999]") ==
        "deck.yaml:7:7: the range '1..9999999' is over the limit of 2,000,000 values [make it shorter]");
}

TEST_CASE("fields hide params, and both hide Lua's own names") {
  CHECK(value_of("$both ${both} ${type}") == R"("field field unit")");
  CHECK(lua("card.absent == nil and card.kind") == R"("red")");
  CHECK(lua("{deckle.id, deckle.set, deckle.group, deckle.copy}") == R"(["base/g/1-1", "base", "g", 1])");
}

TEST_CASE("a slip in an expression is shown where it is") {
  CHECK(value_of("a $knid") == "deck.yaml:7:8: unknown name 'knid' [did you mean 'kind'?]");
  CHECK(value_of("${sortd(needs)}") == "deck.yaml:7:6: unknown name 'sortd' [did you mean 'sorted'?]");
  CHECK(value_of("${n != 2}") ==
        "deck.yaml:7:6: Lua: ')' expected near '!' [Lua writes ~= for 'is not', and 'not' for !]");
  CHECK(value_of("${n + #needs}").starts_with("deck.yaml:7:6: this ${ is never closed"));
  for (const char* name : {"hit points", "größe", "élan"}) CHECK(lua_fails(name, R"(card["hit points"])"));
  CHECK(value_of("${}") == "deck.yaml:7:6: this ${} is empty [write an expression in it, or $$ for a dollar sign]");
  CHECK(value_of("${n / 0}") ==
        "deck.yaml:7:6: this expression gives an infinite or undefined number [does it divide by zero?]");
}

TEST_CASE("an error that Lua code raises is not taken for a slip of syntax") {
  CHECK(lua("assert(n > 5, 'too few')") ==
        "deck.yaml:7:6: Lua: too few [this line refused a value that it was given; look at the fields and params that "
        "it reads]");
  CHECK(lua_fails("n +", "what stands inside ${...} is one Lua expression"));
}

TEST_CASE("a script's slip is shown at its line") {
  const Sandbox sandbox;
  sandbox.write("helpers.lua", "function twice(n)\n  return 2 * n\n");
  CHECK(deck_error("script: helpers.lua\n" + group("count: 1")) ==
        "helpers.lua:3:1: Lua: 'end' expected (to close 'function' at line 1) near <eof> [check the Lua on this line "
        "and above it; each 'function', 'if' and 'for' needs an 'end']");
}

TEST_CASE("the helpers work on lists and on cards") {
  CHECK(lua("{sum({1, 2}), sum({}), sum(rows, 'v'), sum(rows, function(r) return r.v * 2 end)}") == "[3, 0, 5, 10]");
  CHECK(lua("{count(needs), count(needs, 'b'), count(rows, 'v', 2), count(rows, function(r) return r.v < 2 end)}") ==
        "[3, 2, 2, 1]");
  CHECK(lua("count(rows, 'wild')") == "1");
  CHECK(lua_fails("count(rows, 'wlid')", "no item has the field 'wlid'"));
  CHECK(lua("{spread(needs), spread(rows, 'v'), spread({})}") == "[1, 1, 0]");
  CHECK(lua("{contains(needs, 'a'), contains(needs, 'c'), contains('a.c', '.')}") == "[true, false, true]");
  CHECK(lua("{sorted(needs), sorted({10, 9}), sorted(rows, 'v')[1].v}") == R"([["a", "b", "b"], [9, 10], 1])");
}

TEST_CASE("split gives the trimmed parts") {
  CHECK(lua("{split(' a, b c ,,d'), split('a  b', ' '), split('a.b', '.'), split('a;', ';')}") ==
        R"([["a", "b c", "", "d"], ["a", "b"], ["a", "b"], ["a", ""]])");
  CHECK(lua("{split(''), split(card.absent), split(n), split(needs)}") == R"([[], [], ["3"], ["b", "a", "b"]])");
  CHECK(lua_fails("split('a', '')", "split() needs text to split at"));
}

TEST_CASE("whole numbers have no .0 in Lua's own text") {
  CHECK(lua("{tostring(4 / 2), table.concat({4 / 2, 1.5, 'a'}, ' '), table.concat(needs), ('%s %.1f'):format(4 / 2, "
            "2)}") == R"(["2", "2 1.5 a", "bab", "2 2.0"])");
}

TEST_CASE("Lua is deterministic") {
  CHECK(lua("{keys(tint), keys({z = 1, a = 1, [2] = 1})}") == R"([["red", "blue"], [2, "a", "z"]])");
  CHECK(
      lua("(function() local s = '' for k in pairs({d = 1, b = 1, c = 1, a = 1}) do s = s .. k end return s end)()") ==
      R"("abcd")");
  CHECK(lua("tostring({}) .. ('%s'):format({})") == R"("tabletable")");
  const std::string rolls = group("count: 300, fields: {x: '${random(2, 4)}', y: '${math.random(1000)}'}");
  CHECK(column(cards_of(rolls, 1), "y") == column(cards_of(rolls, 1), "y"));
  CHECK(column(cards_of(rolls, 1), "y") != column(cards_of(rolls, 2), "y"));
  for (const char* side : {"2", "3", "4"}) CHECK(std::abs(tally(cards_of(rolls), "x")[side] - 100) < 30);
}

TEST_CASE("Lua reaches nothing outside, and changes nothing inside") {
  for (const char* name :
       {"io", "os", "require", "load", "dofile", "loadfile", "debug", "package", "_G", "getmetatable", "print"}) {
    CHECK(lua_fails(name, "unknown name"));
  }
  CHECK(lua_fails("(function() n = 1 end)()", "cannot set 'n' here"));
  CHECK(lua_fails("(function() math.pi = 3 end)()", "cannot set 'pi' here"));
  CHECK(lua_fails("table.insert(needs, 1)", "cannot be changed"));
}

TEST_CASE("runaway Lua is stopped") {
  CHECK(lua_fails("pcall(function() while true do end end)", "over the limit of 30,000,000 steps"));
  CHECK(lua_fails("('x'):rep(7e7 // 1)", "over the limit of 64 MB of memory"));
  CHECK(lua_fails("(function() local t = {} t[1] = t return t end)()", "deeper than the limit of 64 levels"));
}

}  // namespace
}  // namespace deckle
