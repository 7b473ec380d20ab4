#include "text/markup.hpp"

#include "support/catch.hpp"

namespace deckle {
namespace {

/// Bold spans in <b>, italic ones in <i>, icons in square brackets, and styles in round ones.
std::string styled(std::string_view text, const Vocabulary& vocabulary = {}) {
  std::string result;
  for (const Span& span : parse_markup(text, vocabulary)) {
    std::string part = span.is_icon ? "[" + span.text + "]" : span.text;
    for (const std::string& style : span.styles) part = "(" + style + " " + part + ")";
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

TEST_CASE("stars that stand for a number, or multiply one, are printed") {
  for (const char* text : {"a */* ooze", "*/*+1", "1+*/1+*", "3*. Worth 4*.", "X*2 or Y*3", "(X+1)*2 or (Y+1)*3"}) {
    CHECK(styled(text) == text);
  }
  CHECK(styled("{a}*2 or {b}*3") == "[a]*2 or [b]*3");
  CHECK(styled("{a}*word* (*2 more*)") == "[a]<i>word</i> (<i>2 more</i>)");
}

TEST_CASE("a script without spaces takes italics and matches anywhere") {
  CHECK(styled("抽*两张*牌") == "抽<i>两张</i>牌");
  CHECK(styled("จั่ว*สอง*ใบ") == "จั่ว<i>สอง</i>ใบ");
  CHECK(styled("获得飞行能力", {{}, true, {{"飞行", "key"}}}) == "获得(key 飞行)能力");
}

TEST_CASE("styles are read only in a deck that has some") {
  const Vocabulary vocabulary{{"W/U"}, true, {{"First", "a"}, {"First strike", "b"}}};
  CHECK(styled("{s:x {W/U}} y", vocabulary) == "(s x )(s [W/U]) y");
  CHECK(styled("First strike, First, Firstly", vocabulary) == "(b First strike), (a First), Firstly");
  CHECK(styled("{s:open", vocabulary) == "{s:open");
  CHECK(styled("{s:x} {W/U}") == "{s:x} {W/U}");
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
