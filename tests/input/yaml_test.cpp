#include <fmt/format.h>

#include "core/strings.hpp"
#include "input/encoding.hpp"
#include "input/yaml/edit.hpp"
#include "input/yaml/parser.hpp"
#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace deckle {
namespace {

using namespace test;

/// The file as JSON, or else what is wrong with it.
std::string json_of(std::string_view bytes) {
  std::string json;
  const std::string error = error_of([&] { json = parse_yaml(decode_text("f", bytes))->to_value().to_json(); });
  return json.empty() ? error : json;
}

TEST_CASE("scalars follow YAML 1.2") {
  CHECK(json_of("[no, y, on, true, 'true', 010, '7', 1.5, ~, 12:30, !!str 5]") ==
        R"(["no", "y", "on", true, "true", 10, "7", 1.5, null, "12:30", "5"])");
  CHECK(json_of("a: 1 # one\nb: # later\n  c: C#\nd: {e: , f: ~}\n---\n") ==
        R"({"a": 1, "b": {"c": "C#"}, "d": {"e": null, "f": null}})");
}

TEST_CASE("every escape gives UTF-8, in keys too") {
  CHECK(json_of(R"({"a\_b": "\N\xe9\u00e0\L à"})") == "{\"a\u00A0b\": \"\u0085éà\u2028 à\"}");
}

TEST_CASE("<< merges, and a key of the map's own wins wherever it stands") {
  CHECK(json_of("- &a {x: 1, y: 1}\n- &b {x: 2, z: 2}\n- {y: 3, <<: [*a, *b], z: 3}")
            .ends_with(R"({"y": 3, "x": 1, "z": 3}])"));
}

TEST_CASE("every duplicate key is reported") {
  CHECK(json_of("a: 1\nb: {c: 1, c: 2}\na: 2") ==
        "f:2:11: duplicate key 'c' [it is also on line 2; remove or rename one]\n"
        "f:3:1: duplicate key 'a' [it is also on line 1; remove or rename one]");
}

TEST_CASE("bombs, cycles and deep nesting are refused") {
  std::string bomb = "- &a0 [x, x, x, x, x, x, x, x, x, x]\n";
  for (int level = 1; level < 9; ++level) {
    bomb += fmt::format("- &a{} [{}]\n", level, join(Names(10, fmt::format("*a{}", level - 1)), ", "));
  }
  CHECK(json_of(bomb) ==
        "f:7:8: this file is over the limit of 2,000,000 values [every use of an alias counts in full]");
  CHECK(json_of("&a [*a]") == "f:1:5: this alias is inside the value that it refers to [remove the cycle]");
  CHECK(json_of(std::string(3000, '[') + std::string(3000, ']')) ==
        "f:1:65: this is nested deeper than the limit of 64 levels [flatten it]");
}

TEST_CASE("nothing after the document is ignored") {
  const std::string more =
      ": there is more here after the end of the YAML document "
      "[a file holds one document: remove the '---' above, or check the indentation]";
  CHECK(json_of("a: 1\n---\nb: 2") == "f:3:1" + more);
  CHECK(json_of(",") == "f:1:1" + more);
}

TEST_CASE("an unclosed quote is reported where it opens") {
  for (const char* text : {"a: \"x\nb: 1", "a: \"x\nb: \"y\"\n", "a: 'tis\nb: 1"}) {
    CHECK(json_of(text) == "f:1:4: this quote is never closed [add the closing quote]");
  }
  CHECK(json_of("a: \"two\n  lines\"\nb: c: d") ==
        "f:3:5: this is not valid YAML: illegal map value [put text that holds ': ' in quotes]");
}

TEST_CASE("a question mark is text, unless it marks a key") {
  CHECK(json_of("[Who?, What ?, ?, a?b, ?c]") == R"(["Who?", "What ?", "?", "a?b", "?c"])");
  CHECK(json_of("{Why?: Eh? No, b: '?', ? c : d}") == R"({"Why?": "Eh? No", "b": "?", "c": "d"})");
  CHECK(json_of("? a\n: b?\nc: ?\nd: |\n  ? e?\nf:\n  - ?") == R"({"a": "b?", "c": "?", "d": "? e?\n", "f": ["?"]})");
}

TEST_CASE("a # that swallows a value is an error") {
  const std::string lost =
      R"(: YAML reads '#ff0000' as a comment, which leaves no value [put it in quotes: "#ff0000"])";
  CHECK(json_of("fill: #ff0000\n\nnext: 1") == "f:1:7" + lost);
  CHECK(json_of("fill: #ff0000") == "f:1:7" + lost);
  CHECK(json_of("- #ff0000\n- b") == "f:1:3" + lost);
  CHECK(json_of("a: {fill: #ff0000}\nb: 1\nc: 2") == "f:1:11" + lost);
  CHECK(json_of("a: [#ff0000, red]\nb: 1") == "f:1:5" + lost);
  CHECK(json_of("name: Card #1") ==
        "f:1:12: YAML reads '#1' as a comment, which leaves only 'Card' "
        "[put the whole text in quotes; if it is a comment, put a space after the #]");
}

TEST_CASE("a comma or a tight colon inside braces does not make a key") {
  const std::string comma =
      " as a key with no value [inside {}, a comma ends a value; put text that holds one in quotes]";
  CHECK(json_of("{text: Draw, then discard, cost: 1}") == "f:1:14: YAML reads 'then discard'" + comma);
  CHECK(json_of("{cost: 1,5}") == "f:1:10: YAML reads '5'" + comma);
  CHECK(json_of("{a: 1, b:2}") == "f:1:8: YAML reads 'b:2' as a key with no value [put a space after the colon]");
}

TEST_CASE("text that YAML takes for syntax gets a hint to quote it") {
  CHECK(json_of("a: !wow text") ==
        "f:1:4: YAML reads '!wow' as a tag, not as text [put text that starts with ! in quotes]");
  CHECK(json_of("a: {heart}") ==
        R"(f:1:4: YAML reads '{heart}' as a map with no values [if it is text, put it in quotes: "{heart}"])");
  CHECK(json_of("a: {take: ${n}}") ==
        "f:1:12: this is not valid YAML: end of map flow not found "
        "[put a value with ${...} in quotes when it stands inside [] or {}, or holds ': ' or ' #']");
  for (const char* text : {"*wow*", "[Fire] hurts", "- 1", "@home"}) {
    CHECK(json_of(fmt::format("a: {}", text))
              .ends_with(
                  fmt::format("[if this is text, put it in quotes: YAML gives a leading '{}' a meaning]", text[0])));
  }
  CHECK(json_of("a: \"Hi\" she said").ends_with("put all of it in the other kind of quotes]"));
  CHECK(json_of(R"(a: "art\dog.png")")
            .ends_with("[inside double quotes a backslash starts an escape; use 'single quotes']"));
}

TEST_CASE("what an editor or a web page leaves in a file is named") {
  CHECK(json_of("a:\n\tb: 1") == "f:2:1: this line is indented with a tab [YAML allows only spaces there]");
  CHECK(json_of("a:\n\u00A0\u00A0b: 1").starts_with("f:2:1: this line is indented with no-break spaces"));
  CHECK(json_of("a:\u00A0x\nb: 1").starts_with("f:1:3: this colon has a no-break space after it"));
  CHECK(json_of("a: 1\nb:\u00A0x\nc: 1").starts_with("f:2:3: this colon has a no-break space after it"));
  CHECK(json_of("```yaml\na: 1\n```") == "f:1:1: this line is a Markdown fence [remove the lines with ```]");
}

TEST_CASE("encodings and line ends make no difference") {
  std::string little;
  std::string big;
  for (const char c : std::string_view("a: \xE9\r\nb: 1")) {
    little += {c, '\0'};
    big += {'\0', c};
  }
  for (const std::string& bytes : Names{"\uFEFFa: é\nb: 1", "a: é\r\nb: 1\r\n", "a: é\rb: 1", "a: \xE9\nb: 1", little,
                                        big, "\xFF\xFE" + little, "\xFE\xFF" + big}) {
    CHECK(json_of(bytes) == R"({"a": "é", "b": 1})");
  }
}

TEST_CASE("bytes that are no known text are refused where they stand") {
  const std::string hint = " [save the file again as plain text, in UTF-8]";
  CHECK(json_of("a: é\nb: \xE9") == "f:2:4: the file mixes UTF-8 with another encoding" + hint);
  CHECK(json_of("a: \xEF\xF0\xE8\xE2\xE5\xF2") ==
        "f:1:12: the file's encoding is not UTF-8, UTF-16 or Windows-1252" + hint);
  CHECK(json_of(std::string("a: b\0", 5)) == "f:1:5: this is not a text file: it holds a zero byte" + hint);
}

TEST_CASE("a list is edited though a comment follows its anchor") {
  YamlFile file("cards: &all  # every one\n  # so far\n  - a\n  - b\n",
                [](std::string_view bytes) { return make_source("deck.yaml", std::string(bytes)); });
  file.copy(YamlPath() / "cards" / std::size_t{1});
  CHECK(file.bytes() == "cards: &all  # every one\n  # so far\n  - a\n  - b\n  - b\n");
}

TEST_CASE("a document that is an empty list refuses an item") {
  YamlFile file("[]", [](std::string_view bytes) { return make_source("cards.yaml", std::string(bytes)); });
  CHECK_THROWS_AS(file.insert({}, 0, "a"), Error);
}

}  // namespace
}  // namespace deckle
