#include "core/wording.hpp"

#include "core/strings.hpp"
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

}  // namespace
}  // namespace deckle
