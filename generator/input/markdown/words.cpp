// A paragraph as the text that a translator sees, and back.

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>

#include "core/strings.hpp"
#include "input/markdown/markdown.hpp"

namespace deckle::markdown {
namespace {

struct Marker {
  bool Emphasis::*flag;
  std::string_view opening;
  std::string_view closing;
};

constexpr std::array<Marker, 5> markers{{{&Emphasis::bold, "**", "**"},
                                         {&Emphasis::italic, "*", "*"},
                                         {&Emphasis::underline, "<u>", "</u>"},
                                         {&Emphasis::strike, "~~", "~~"},
                                         {&Emphasis::code, "`", "`"}}};

void place_at(std::vector<Inline>& words, const Location& where) {
  for (Inline& word : words) {
    word.where = where;
    place_at(word.address, where);
    place_at(word.caption, where);
  }
}

std::string written(const Inline& word) {
  if (word.kind == Inline::Kind::picture)
    return fmt::format("![{}](<{}>)", to_text(word.caption), to_text(word.address));
  if (word.kind == Inline::Kind::reference || word.emphasis.code) return word.text;
  const std::string text = backslashed(word.text, word.kind == Inline::Kind::literal ? "*`\\{}$" : "*`\\");
  return fmt::to_string(fmt::join(split(text, '\n'), "<br>"));
}

}  // namespace

std::vector<Inline> parse_words(std::string_view text, const Location& where) {
  // After a first word, nothing can start a list or a heading.
  constexpr std::string_view first_word = "x ";
  const std::string line = fmt::format("{}{}", first_word, fmt::join(split(text, '\n'), "<br>"));
  std::vector<Inline> words = parse(make_source(where.source->path, line)).at(0).words;
  words.front().text.erase(0, first_word.size());
  place_at(words, where);
  return words;
}

std::string to_text(std::span<const Inline> words) {
  std::string text;
  std::vector<const Marker*> open;
  const auto change_to = [&](const Emphasis& wanted) {
    const auto ends = [&](const Marker* marker) { return !(wanted.*marker->flag); };
    for (; std::ranges::any_of(open, ends); open.pop_back()) text += open.back()->closing;
    for (const Marker& marker : markers) {
      if (wanted.*marker.flag && std::ranges::find(open, &marker) == open.end())
        text += open.emplace_back(&marker)->opening;
    }
  };
  for (const Inline& word : words) {
    change_to(word.emphasis);
    text += written(word);
  }
  change_to({});
  return text;
}

}  // namespace deckle::markdown
