#include "input/workbook/rich_text.hpp"

#include <algorithm>
#include <cctype>

#include "core/names.hpp"
#include "core/unicode.hpp"

namespace deckle {
namespace {

struct StyledWords {
  std::string text;
  Emphasis emphasis;
};

/// Markup's stars must touch a word, so the spaces at the edges of a style go to the plain text beside it.
std::vector<StyledWords> words_by_style(const RichText& text, Emphasis kept) {
  std::vector<StyledWords> phrases;
  std::string gap;
  for (const TextRun& run : text) {
    const Emphasis emphasis{kept.bold && run.style.bold == true, kept.italic && run.style.italic == true};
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

std::size_t stars_for(Emphasis emphasis) { return (emphasis.bold ? 2U : 0U) + (emphasis.italic ? 1U : 0U); }

}  // namespace

Emphasis contrasts_in(const RichText& text) {
  Emphasis some;
  Emphasis all{true, true};
  for (const TextRun& run : text) {
    if (trim(run.text).empty()) continue;
    some = {some.bold || run.style.bold == true, some.italic || run.style.italic == true};
    all = {all.bold && run.style.bold == true, all.italic && run.style.italic == true};
  }
  return {some.bold && !all.bold, some.italic && !all.italic};
}

std::optional<std::string> to_markup(const RichText& text, Emphasis kept, const Names& icons) {
  const std::vector<StyledWords> phrases = words_by_style(text, kept);
  if (std::ranges::all_of(phrases, [](const StyledWords& part) { return part.emphasis == Emphasis(); })) {
    return std::nullopt;
  }
  // Stars inside a number, or one star after a word, mean "times" unless this invisible character stands between.
  constexpr std::string_view word_joiner = "\u2060";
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
    const std::string words = escaped(phrase.text, icons);
    if (opening == 1 && (after == '/' || std::all_of(words.begin(), words.end(), is_punctuation)))
      markup += word_joiner;
    markup += words;
    if (opening == 1 && words.ends_with('/')) markup += word_joiner;
    closing = opening;
  }
  return markup.append(closing, '*');
}

}  // namespace deckle
