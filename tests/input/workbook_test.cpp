#include "core/random.hpp"
#include "input/tables/table.hpp"
#include "input/workbook/rich_text.hpp"
#include "support/catch.hpp"
#include "text/markup.hpp"

namespace deckle {
namespace {

/// Each byte, with a letter for its style unless it is a space.
std::string lettered(std::string text, Effects effects) {
  constexpr std::string_view word_joiner = "\u2060";
  while (text.find(word_joiner) != std::string::npos) text.erase(text.find(word_joiner), word_joiner.size());
  const auto style = static_cast<char>('0' + effects);
  std::string result;
  for (const char byte : text) result += byte == ' ' || byte == '\n' ? std::string{byte} : std::string{byte, style};
  return result;
}

Effects effects_of(const Span& span) {
  Effects effects = (span.bold ? bit_of(Effect::bold) : 0) | (span.italic ? bit_of(Effect::italic) : 0);
  for (std::size_t i = 0; i < effect_names.size(); ++i) effects |= has(span.styles, effect_names.at(i)) ? 1U << i : 0;
  return effects;
}

TEST_CASE("styled text comes through markup with the same characters and styles") {
  const Names pieces{"a", "n", "1", " ", "\n", "*", "**", "/", ",", "\\", "{", "}", ")", "{x}", "{x:", "$", "é", "山"};
  Random random(Hash().add("rich text"));
  for (int round = 0; round < 6000; ++round) {
    RichText text{{"<"}, {" b ", {bit_of(Effect::bold)}}};
    for (std::size_t runs = 1 + random.below(4); runs > 0; --runs) {
      TextRun& run = text.emplace_back(TextRun{"", {static_cast<Effects>(random.below(round % 2 == 0 ? 4 : 64))}});
      for (std::size_t size = 1 + random.below(3); size > 0; --size) run.text += pieces[random.below(pieces.size())];
    }
    text.push_back({">"});
    std::string expected;
    for (const TextRun& run : text) expected += lettered(run.text, run.style.on);
    const std::string markup = to_markup(text, ~0U, {}).value_or("");
    std::string found;
    for (const Span& span : parse_markup(markup, {{}, round % 3 == 0})) found += lettered(span.text, effects_of(span));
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
