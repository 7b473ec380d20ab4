#include "core/random.hpp"
#include "input/tables/table.hpp"
#include "input/workbook/rich_text.hpp"
#include "support/catch.hpp"
#include "text/markup.hpp"

namespace deckle {
namespace {

/// Each byte, with a letter for its style unless it is a space.
std::string lettered(std::string text, bool bold, bool italic) {
  constexpr std::string_view word_joiner = "\u2060";
  while (text.find(word_joiner) != std::string::npos) text.erase(text.find(word_joiner), word_joiner.size());
  const char style = std::string_view("pibB").at((bold ? 2U : 0U) + (italic ? 1U : 0U));
  std::string result;
  for (const char byte : text) result += byte == ' ' || byte == '\n' ? std::string{byte} : std::string{byte, style};
  return result;
}

TEST_CASE("styled text comes through markup with the same characters and styles") {
  const Names pieces{"a", "n", "1", " ", "\n", "*", "**", "/", ",", "\\", "{", "}", ")", "{x}", "{x:", "$", "é", "山"};
  Random random(Hash().add("rich text"));
  for (int round = 0; round < 3000; ++round) {
    RichText text{{"<", {false, false}}, {" b ", {true, false}}};
    for (std::size_t runs = 1 + random.below(4); runs > 0; --runs) {
      TextRun& run = text.emplace_back(TextRun{"", {random.below(2) == 0, random.below(2) == 0}});
      for (std::size_t size = 1 + random.below(3); size > 0; --size) run.text += pieces[random.below(pieces.size())];
    }
    text.push_back({">", {false, false}});
    std::string expected;
    for (const TextRun& run : text) expected += lettered(run.text, run.style.bold == true, run.style.italic == true);
    const std::string markup = to_markup(text, {true, true}, {}).value_or("");
    std::string found;
    for (const Span& span : parse_markup(markup, {{}, true})) found += lettered(span.text, span.bold, span.italic);
    CAPTURE(markup);
    REQUIRE(found == expected);
  }
}

TEST_CASE("a workbook lists its visible sheets") {
  Files files;
  Tables tables(files);
  const std::string folder = DECKLE_SOURCE_DIR "/tests/workbooks/";
  for (const char* file : {"sampler.xlsx", "sampler.ods"}) {
    CHECK(tables.visible_sheets({folder + file}) == Names{"Units", "Formats", "Formulas", "Broken"});
  }
  CHECK(tables.visible_sheets({folder + "skirmish.csv"}).empty());
}

}  // namespace
}  // namespace deckle
