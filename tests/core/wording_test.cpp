#include "core/wording.hpp"

#include "core/strings.hpp"
#include "core/unicode.hpp"
#include "support/catch.hpp"

namespace deckle {
namespace {

TEST_CASE("columns have a spreadsheet's letters") {
  CHECK(column_letters(0) == "A");
  CHECK(column_letters(25) == "Z");
  CHECK(column_letters(26) == "AA");
  CHECK(column_letters(701) == "ZZ");
  CHECK(column_letters(702) == "AAA");
  CHECK(column_letters(16383) == "XFD");
}

TEST_CASE("a limit is worded with its thousands apart") {
  CHECK(over_limit("this file is", 1000, "rows") == "this file is over the limit of 1,000 rows");
}

TEST_CASE("only special characters get a backslash") { CHECK(backslashed(R"(a*b\c_)", R"(*\)") == R"(a\*b\\c_)"); }

TEST_CASE("only an ASCII letter at the start is capitalised") {
  CHECK(capitalised("two words") == "Two words");
  for (const char* same : {"", "A4", "2 cards", "élan"}) CHECK(capitalised(same) == same);
}

TEST_CASE("a name is added once, at the end") {
  Names names{"oak"};
  for (const char* name : {"ash", "oak", "ash"}) add_if_new(names, name);
  CHECK(names == Names{"oak", "ash"});
}

TEST_CASE("code points become UTF-8") { CHECK(utf8_of(U"aé…🂡") == "aé…🂡"); }

}  // namespace
}  // namespace deckle
