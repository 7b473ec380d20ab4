#include "text/markup.hpp"

#include "support/catch.hpp"

namespace deckle {
namespace {

/// Bold spans in <b>, italic ones in <i>, and icons in square brackets.
std::string styled(std::string_view text) {
  std::string result;
  for (const Span& span : parse_markup(text)) {
    std::string part = span.is_icon ? "[" + span.text + "]" : span.text;
    if (span.italic) part = "<i>" + part + "</i>";
    result += span.bold ? "<b>" + part + "</b>" : part;
  }
  return result;
}

TEST_CASE("stars make bold and italic") {
  CHECK(styled("a **b** c *d*") == "a <b>b</b> c <i>d</i>");
  CHECK(styled("***both***") == "<b><i>both</i></b>");
  CHECK(styled("**a *b* c**") == "<b>a </b><b><i>b</i></b><b> c</b>");
  CHECK(styled("**Once:** go") == "<b>Once:</b> go");
}

TEST_CASE("stars that mark nothing are printed") {
  for (const char* text : {"2 * 3 * 4", "2*3*4", "cost*", "*note", "**", "* item\n* item"}) CHECK(styled(text) == text);
  CHECK(styled("**a*") == "*<i>a</i>");
}

TEST_CASE("braces make an icon only around a name") {
  CHECK(styled("+2{heart}{fire-ball}.") == "+2[heart][fire-ball].");
  for (const char* text : {"{}", "{a b}", "{1+1}", "${name}", "{open", "<b>&100%"}) CHECK(styled(text) == text);
}

TEST_CASE("a backslash escapes markup and makes a line break") {
  CHECK(styled(R"(\*a\* \{heart} \\ a\nb \d)") == "*a* {heart} \\ a\nb \\d");
}

}  // namespace
}  // namespace deckle
