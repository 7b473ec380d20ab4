#include "text/markup.hpp"

#include <glib.h>

#include <algorithm>

#include "core/limits.hpp"
#include "core/names.hpp"
#include "core/strings.hpp"
#include "core/unicode.hpp"

namespace deckle {
namespace {

struct Token {
  enum class Kind { text, icon, stars, style_start, style_end };
  Kind kind = Kind::text;
  /// Of a run of stars, those that found no partner.
  std::string text;
  bool can_open = false;
  bool can_close = false;
  /// Styles that start (+1) or end (-1) here.
  int bold = 0;
  int italic = 0;
};

bool is_space(char32_t c) { return c == ' ' || c == '\n' || c == '\t'; }

/// Of a script that puts spaces between its words.
bool is_in_a_word(char32_t c) {
  return (g_unichar_isalnum(c) != 0 || g_unichar_ismark(c) != 0) && g_unichar_iswide(c) == 0 &&
         g_unichar_break_type(c) != G_UNICODE_BREAK_COMPLEX_CONTEXT;
}

char32_t character_at(std::string_view text, std::size_t position) {
  return position < text.size() ? next_code_point(text, position).value_or(' ') : ' ';
}

char32_t character_before(std::string_view text, std::size_t position) {
  const char* previous = g_utf8_find_prev_char(text.data(), text.data() + position);
  return previous ? character_at(text, static_cast<std::size_t>(previous - text.data())) : ' ';
}

/// The name in `{name}` or `{name:` at the start of `text`, if it ends in `end`.
std::string_view name_until(std::string_view text, char end) {
  std::size_t position = 1;
  while (position < text.size() && text[position] != end) {
    const char32_t c = next_code_point(text, position).value_or(0);
    if (!is_name_character(c) && c != '-') return {};
  }
  return position < text.size() ? text.substr(1, position - 1) : std::string_view();
}

std::string_view icon_at(std::string_view text, const Vocabulary& vocabulary) {
  for (const std::string& icon : vocabulary.icons) {
    if (text.substr(1).starts_with(icon) && text.substr(1 + icon.size()).starts_with('}')) return icon;
  }
  return name_until(text, '}');
}

Token stars_at(std::string_view text, std::size_t position) {
  const std::size_t end = std::min(text.find_first_not_of('*', position), text.size());
  const char32_t before = character_before(text, position);
  const char32_t after = character_at(text, end);
  const auto is_figure = [](char32_t c) { return c >= '0' && c <= '9'; };
  const bool multiplies = is_figure(before) && is_figure(after);
  // One star may stand for a number or multiply one, as in */4, X*2 and {coin}*2, or point to a footnote.
  const bool is_single = end == position + 1;
  const bool follows_term = is_in_a_word(before) || ((before == ')' || before == '}') && is_figure(after));
  return {Token::Kind::stars, std::string(end - position, '*'),
          !is_space(after) && !multiplies && !(is_single && (follows_term || after == '/')),
          !is_space(before) && !multiplies && !(is_single && before == '/')};
}

/// Whether the text's backslashes set folders apart, as in C:\new\map or art\new.png, so that "\n" may start a name.
bool holds_a_path(std::string_view text) {
  for (auto at = text.find('\\'); at != nowhere && at + 1 < text.size(); at = text.find('\\', at + 2)) {
    const char next = text[at + 1];
    if (next != 'n' && (is_letter(next) || is_digit(next)) && at > 0 && !is_space(character_before(text, at)))
      return true;
    if (next != 'n' || g_unichar_islower(character_at(text, at + 2)) == 0) continue;
    const bool follows_drive =
        at > 1 && text[at - 1] == ':' && is_letter(text[at - 2]) && !is_in_a_word(character_before(text, at - 2));
    constexpr std::size_t longest_name = 64;
    std::string_view name = text.substr(at + 1, longest_name);
    name = name.substr(0, name.find_first_of(" \n\\,;)"));
    if (name.ends_with('.')) name.remove_suffix(1);
    const std::string_view ending = name.substr(std::min(name.rfind('.'), name.size()));
    if (follows_drive || (ending.size() == 4 && ending.find_first_not_of(".abcdefghijklmnopqrstuvwxyz") == nowhere))
      return true;
  }
  return false;
}

std::vector<Token> tokenize(std::string_view text, const Vocabulary& vocabulary) {
  std::vector<Token> tokens;
  const auto add_plain = [&](char c) {
    if (tokens.empty() || tokens.back().kind != Token::Kind::text) tokens.emplace_back();
    tokens.back().text += c;
  };
  std::vector<std::size_t> open_styles;
  const bool has_path = holds_a_path(text);
  for (std::size_t i = 0; i < text.size();) {
    const std::string_view rest = text.substr(i);
    const bool is_brace = rest[0] == '{' && (i == 0 || text[i - 1] != '$');
    const bool may_be_style = is_brace && open_styles.size() < limits::depth &&
                              (vocabulary.has_styles || is_among(name_until(rest, ':'), built_in_styles));
    const bool is_in_path = has_path && rest.starts_with("\\n") && g_unichar_islower(character_at(text, i + 2)) != 0;
    if (rest.size() > 1 && rest[0] == '\\' && is_one_of(rest[1], "*{}\\n") && !is_in_path) {
      add_plain(rest[1] == 'n' ? '\n' : rest[1]);
      i += 2;
    } else if (const std::string_view icon = is_brace ? icon_at(rest, vocabulary) : ""; !icon.empty()) {
      tokens.push_back({Token::Kind::icon, std::string(icon)});
      i += icon.size() + 2;
    } else if (const std::string_view style = may_be_style ? name_until(rest, ':') : ""; !style.empty()) {
      open_styles.push_back(tokens.size());
      tokens.push_back({Token::Kind::style_start, std::string(style)});
      i += style.size() + 2;
    } else if (rest[0] == '}' && !open_styles.empty()) {
      open_styles.pop_back();
      tokens.push_back({Token::Kind::style_end, ""});
      ++i;
    } else if (rest[0] == '*') {
      i += tokens.emplace_back(stars_at(text, i)).text.size();
    } else {
      add_plain(text[i++]);
    }
  }
  for (const std::size_t unclosed : open_styles)
    tokens[unclosed] = {Token::Kind::text, "{" + tokens[unclosed].text + ":"};
  return tokens;
}

void pair_stars(std::vector<Token>& tokens) {
  std::vector<Token*> open;
  for (Token& token : tokens) {
    const bool closes_on_punctuation =
        token.can_close && token.text.size() == 1 && !open.empty() && open.back() + 2 == &token &&
        std::ranges::all_of(open.back()[1].text, [](char c) { return g_ascii_ispunct(c); }) &&
        open.back()[1].kind == Token::Kind::text;
    if (closes_on_punctuation) {
      open.pop_back();
      continue;
    }
    while (token.can_close && !token.text.empty() && !open.empty()) {
      Token& opener = *open.back();
      const std::size_t used = std::min({opener.text.size(), token.text.size(), std::size_t{2}});
      ++(used == 2 ? opener.bold : opener.italic);
      --(used == 2 ? token.bold : token.italic);
      opener.text.erase(0, used);
      token.text.erase(0, used);
      if (opener.text.empty()) open.pop_back();
    }
    if (token.can_open && !token.text.empty()) open.push_back(&token);
  }
}

/// The longest of the matches that is a whole word, or several, at `position`.
const std::pair<std::string, std::string>* match_at(std::string_view text, std::size_t position,
                                                    const Vocabulary& vocabulary) {
  const auto splits_a_word = [&](std::size_t at) {
    return is_in_a_word(character_before(text, at)) && is_in_a_word(character_at(text, at));
  };
  const std::pair<std::string, std::string>* longest = nullptr;
  for (const auto& match : vocabulary.matches) {
    const std::string& words = match.first;
    if (words.front() != text[position] || (longest && longest->first.size() >= words.size())) continue;
    if (text.substr(position).starts_with(words) && !splits_a_word(position) &&
        !splits_a_word(position + words.size())) {
      longest = &match;
    }
  }
  return longest;
}

std::vector<Span> with_matches(const std::vector<Span>& spans, const Vocabulary& vocabulary) {
  std::vector<Span> parts;
  for (const Span& span : spans) {
    std::size_t done = 0;
    const auto take_until = [&](std::size_t end) {
      if (end > done)
        parts.push_back({span.text.substr(done, end - done), span.bold, span.italic, span.is_icon, span.styles});
      done = end;
    };
    for (std::size_t position = 0; !span.is_icon && position < span.text.size();
         position = std::max(position + 1, done)) {
      const auto* match = match_at(span.text, position, vocabulary);
      if (!match || has(span.styles, match->second)) continue;
      take_until(position);
      take_until(position + match->first.size());
      parts.back().styles.push_back(match->second);
    }
    take_until(span.text.size());
  }
  return parts;
}

}  // namespace

std::vector<Span> parse_markup(std::string_view text, const Vocabulary& vocabulary) {
  std::vector<Token> tokens = tokenize(text, vocabulary);
  pair_stars(tokens);
  std::vector<Span> spans;
  int bold = 0;
  int italic = 0;
  Names styles;
  for (const Token& token : tokens) {
    if (token.kind == Token::Kind::style_start) styles.push_back(token.text);
    if (token.kind == Token::Kind::style_end) styles.pop_back();
    // Stars that are left over stand outside the style that their run starts or ends.
    const Span span{token.text, bold + std::min(token.bold, 0) > 0, italic + std::min(token.italic, 0) > 0,
                    token.kind == Token::Kind::icon, styles};
    bold += token.bold;
    italic += token.italic;
    if (span.text.empty() || token.kind == Token::Kind::style_start) continue;
    const bool continues = !spans.empty() && !span.is_icon && !spans.back().is_icon && spans.back().bold == span.bold &&
                           spans.back().italic == span.italic && spans.back().styles == span.styles;
    if (continues) {
      spans.back().text += span.text;
    } else {
      spans.push_back(span);
    }
  }
  return vocabulary.matches.empty() ? spans : with_matches(spans, vocabulary);
}

std::string plain_text(const std::vector<Span>& spans) {
  return sum_of(spans, [](const Span& span) { return span.is_icon ? "{" + span.text + "}" : span.text; });
}

}  // namespace deckle
