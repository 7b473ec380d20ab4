#include "core/card.hpp"
#include "core/color.hpp"
#include "core/length.hpp"
#include "core/random.hpp"
#include "core/value.hpp"
#include "support/catch.hpp"

namespace deckle {
namespace {

// Seeds and lock files depend on these numbers.
TEST_CASE("hashes and random streams never change") {
  // SplitMix64's published first outputs for the state 0.
  Random zero{Hash()};
  CHECK(zero.next() == 0xE220A8397B1DCDAFULL);
  CHECK(zero.next() == 0x6E789E6AA1B965F4ULL);
  CHECK(Hash().add(1).add("base/patient").hex() == "eeb1f773a3923de8");
  CHECK(Hash().add("ab").add("c").value() != Hash().add("a").add("bc").value());
  Random random(Hash().add(1));
  std::vector<int> items{0, 1, 2, 3, 4, 5};
  random.shuffle(items);
  CHECK(items == std::vector<int>{3, 4, 5, 0, 1, 2});
  CHECK(random.below(1000) == 260);
}

TEST_CASE("lengths have units") {
  for (const char* text : {"25.4", "25.4mm", " 25.4 mm", "2.54cm", "1in", "1IN", "72pt", "50%"}) {
    CHECK(parse_length(text).value().resolve(50.8) == Approx(25.4));
  }
  for (const char* text : {"", "mm", "12px", "1,5mm", "nan", "inf", "1e999", "--1"}) CHECK_FALSE(parse_length(text));
}

TEST_CASE("sizes are named or measured") {
  for (const char* text : {"poker", "Poker", "63.5x88.9", "2.5x3.5in", "2.5in x 88.9mm", "63.5 × 88.9 mm"}) {
    CHECK(to_string(parse_size(text, card_sizes()).value()) == "63.5x88.9 mm");
  }
  for (const char* text : {"48", "48x", "1x2x3", "50%x50%", "a4"}) CHECK_FALSE(parse_size(text, card_sizes()));
}

TEST_CASE("colours are written as in CSS") {
  for (const char* text : {"#f00", "#F00F", "#ff0000", "#ff0000ff", "Red"}) {
    CHECK(parse_color(text).value().hex() == "#ff0000ff");
  }
  for (const char* text : {"", "#", "#ff", "#ff000", "#ggg", "#-1-1-1", "ff0000"}) CHECK_FALSE(parse_color(text));
  CHECK(parse_color("none").value().alpha == 0);
  CHECK(contrast(black, white) == Approx(21));
}

TEST_CASE("a glob matches the whole text") {
  for (const char* pattern : {"*", "base/*", "*/é-?", "base/?-1", "b*e*1**"}) CHECK(matches_glob(pattern, "base/é-1"));
  for (const char* pattern : {"", "base", "*/é", "base/?é-1"}) CHECK_FALSE(matches_glob(pattern, "base/é-1"));
}

TEST_CASE("a number keeps its spelling only as text") {
  const Value bonus = Value::spelled(1.0, "+1");
  CHECK(bonus == Value(1));
  CHECK(bonus.to_text() == "+1");
  CHECK(Value(List{bonus, Value("a\"\n\t"), Value()}).to_json() == R"([1, "a\"\n\u0009", null])");
}

TEST_CASE("an id splits at its slashes") {
  const std::string id = "base/spells/bolt-2";
  CHECK(std::string(key_of(id)) == "bolt-2");
  CHECK(std::string(without_key(id)) == "base/spells");
  CHECK(mapped<std::string>(endings_of(id), std::identity()) == Names{id, "spells/bolt-2", "bolt-2"});
}

TEST_CASE("a field that is not there has empty text") {
  const Map fields{{"cost", Value::spelled(1.0, "+1")}};
  CHECK(fields.text_of("cost") == "+1");
  CHECK(fields.text_of("name").empty());
}

}  // namespace
}  // namespace deckle
