#include "input/workbook/rich_text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <span>
#include <utility>

#include "core/names.hpp"
#include "core/unicode.hpp"

namespace deckle {
namespace {

constexpr Effects starred = bit_of(Effect::bold) | bit_of(Effect::italic);
/// An invisible character, which keeps markup from being read with what stands before it.
constexpr std::string_view word_joiner = "\u2060";

struct StyledWords {
  std::string text;
  Effects emphasis = 0;
};

/// Markup's stars must touch a word, so the spaces at the edges of a style go to the plain text beside it.
std::vector<StyledWords> words_by_style(const std::vector<StyledWords>& runs) {
  std::vector<StyledWords> phrases;
  std::string gap;
  for (const StyledWords& run : runs) {
    const Effects emphasis = run.emphasis & starred;
    for (const char c : run.text) {
      if (c == ' ' || c == '\n' || c == '\t') {
        gap += c;
        continue;
      }
      if (phrases.empty()) {
        phrases.push_back({"", emphasis});
      } else if (phrases.back().emphasis == emphasis) {
        phrases.back().text += gap;
      } else {
        if (!gap.empty()) phrases.push_back({gap, {}});
        phrases.push_back({"", emphasis});
      }
      gap.clear();
      phrases.back().text += c;
    }
  }
  return phrases;
}

std::string escaped(std::string_view text, const Names& icons) {
  std::string result;
  while (!text.empty()) {
    const auto icon = text[0] != '{' ? icons.end() : std::find_if(icons.begin(), icons.end(), [&](const auto& name) {
      return text.substr(1).starts_with(name) && text.substr(1 + name.size()).starts_with('}');
    });
    const std::size_t size = icon == icons.end() ? 1 : icon->size() + 2;
    if (icon == icons.end() && is_one_of(text[0], "*{}\\")) result += '\\';
    result += text.substr(0, size);
    text.remove_prefix(size);
  }
  return result;
}

/// The runs as markup, but for their stars.
std::vector<StyledWords> written_runs(const RichText& text, Effects kept, const Names& icons) {
  std::vector<StyledWords> runs;
  for (const TextRun& run : text) {
    if (run.text.empty()) continue;
    if (runs.empty() || runs.back().emphasis != (run.style.on & kept)) runs.push_back({"", run.style.on & kept});
    runs.back().text += run.text;
  }
  bool follows_dollar = false;
  for (StyledWords& run : runs) {
    run.text = escaped(run.text, icons);
    const std::size_t start = run.text.find_first_not_of(" \n\t");
    for (auto effect = static_cast<std::size_t>(Effect::underline); start != nowhere && effect < effect_names.size();
         ++effect) {
      if ((run.emphasis >> effect & 1U) == 0) continue;
      run.text.insert(run.text.find_last_not_of(" \n\t") + 1, "}");
      run.text.insert(start, fmt::format("{{{}:", effect_names.at(effect)));
    }
    if (std::exchange(follows_dollar, run.text.ends_with('$')) && run.text.starts_with('{'))
      run.text.insert(0, word_joiner);
  }
  return runs;
}

char32_t first_of(std::string_view text) {
  std::size_t position = 0;
  return text.empty() ? ' ' : next_code_point(text, position).value_or(' ');
}

char32_t last_of(std::string_view text) {
  const auto start = std::find_if(text.rbegin(), text.rend(),
                                  [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80; });
  return start == text.rend() ? ' ' : first_of({start.base() - 1, text.end()});
}

bool is_punctuation(char byte) { return byte > 0 && std::ispunct(byte) != 0; }

std::size_t stars_for(Effects emphasis) {
  return ((emphasis & bit_of(Effect::bold)) != 0 ? 2U : 0U) + ((emphasis & bit_of(Effect::italic)) != 0 ? 1U : 0U);
}

}  // namespace

std::pair<Effects, Effects> effects_in(const RichText& text) {
  Effects some = 0;
  Effects all = ~0U;
  for (const TextRun& run : text) {
    if (trim(run.text).empty()) continue;
    some |= run.style.on;
    all &= run.style.on;
  }
  return {some, all & some};
}

std::string without_effects(std::string markup) {
  for (const std::string_view name : std::span(effect_names).subspan(static_cast<std::size_t>(Effect::underline))) {
    const std::string opening = fmt::format("{{{}:", name);
    for (auto at = markup.find(opening); at != nowhere; at = markup.find(opening, at)) {
      markup.erase(at, opening.size());
      if (const auto close = markup.find('}', at); close != nowhere) markup.erase(close, 1);
    }
  }
  return markup;
}

std::optional<std::string> to_markup(const RichText& text, Effects kept, const Names& icons) {
  if ((effects_in(text).first & kept) == 0) return std::nullopt;
  const std::vector<StyledWords> phrases = words_by_style(written_runs(text, kept, icons));
  // Stars inside a number, or one star after a word, mean "times" unless a word joiner stands between.
  std::string markup;
  std::size_t closing = 0;
  for (const StyledWords& phrase : phrases) {
    const std::size_t opening = stars_for(phrase.emphasis);
    const char32_t before = last_of(markup);
    const char32_t after = first_of(phrase.text);
    const bool before_digit = after >= '0' && after <= '9';
    const bool in_number = before >= '0' && before <= '9' && before_digit;
    const bool ends_term = is_name_character(before) || ((before == ')' || before == '}') && before_digit);
    const bool after_word = ends_term && closing == 0 && opening == 1;
    markup.append(closing, '*');
    if (in_number || after_word) markup += word_joiner;
    markup.append(opening, '*');
    // Nor does one star start or end italics at a slash, as in */4, or around mere punctuation.
    const std::string& words = phrase.text;
    if (opening == 1 && (after == '/' || std::all_of(words.begin(), words.end(), is_punctuation)))
      markup += word_joiner;
    markup += words;
    if (opening == 1 && words.ends_with('/')) markup += word_joiner;
    closing = opening;
  }
  return markup.append(closing, '*');
}

}  // namespace deckle
