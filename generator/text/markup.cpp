#include "text/markup.hpp"

#include <algorithm>

#include "core/names.hpp"
#include "core/strings.hpp"
#include "core/unicode.hpp"

namespace deckle {
namespace {

struct Token {
  enum class Kind { text, icon, stars };
  Kind kind = Kind::text;
  /// Of a run of stars, those that found no partner.
  std::string text;
  bool can_open = false;
  bool can_close = false;
  /// Styles that start (+1) or end (-1) here.
  int bold = 0;
  int italic = 0;
};

bool is_space(char c) { return c == ' ' || c == '\n' || c == '\t'; }

/// The length of `{name}` at the start of `text`, or 0.
std::size_t icon_length(std::string_view text) {
  std::size_t position = 1;
  while (position < text.size() && text[position] != '}') {
    const char32_t c = next_code_point(text, position).value_or(0);
    if (!is_name_character(c) && c != '-') return 0;
  }
  return position > 1 && position < text.size() ? position + 1 : 0;
}

std::vector<Token> tokenize(std::string_view text) {
  std::vector<Token> tokens;
  const auto add_plain = [&](char c) {
    if (tokens.empty() || tokens.back().kind != Token::Kind::text) tokens.emplace_back();
    tokens.back().text += c;
  };
  for (std::size_t i = 0; i < text.size();) {
    const std::string_view rest = text.substr(i);
    const char before = i > 0 ? text[i - 1] : ' ';
    if (rest.size() > 1 && rest[0] == '\\' && std::string_view("*{}\\n").find(rest[1]) != std::string_view::npos) {
      add_plain(rest[1] == 'n' ? '\n' : rest[1]);
      i += 2;
    } else if (const std::size_t length = rest[0] == '{' && before != '$' ? icon_length(rest) : 0) {
      tokens.push_back({Token::Kind::icon, std::string(rest.substr(1, length - 2))});
      i += length;
    } else if (rest[0] == '*') {
      const std::size_t stars = std::min(rest.find_first_not_of('*'), rest.size());
      const char after = stars < rest.size() ? rest[stars] : ' ';
      const bool multiplies = is_digit(before) && is_digit(after);
      tokens.push_back({Token::Kind::stars, std::string(stars, '*'), !is_space(after) && !multiplies,
                        !is_space(before) && !multiplies});
      i += stars;
    } else {
      add_plain(text[i++]);
    }
  }
  return tokens;
}

void pair_stars(std::vector<Token>& tokens) {
  std::vector<Token*> open;
  for (Token& token : tokens) {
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

}  // namespace

std::vector<Span> parse_markup(std::string_view text) {
  std::vector<Token> tokens = tokenize(text);
  pair_stars(tokens);
  std::vector<Span> spans;
  int bold = 0;
  int italic = 0;
  for (const Token& token : tokens) {
    // Stars that are left over stand outside the style that their run starts or ends.
    const Span span{token.text, bold + std::min(token.bold, 0) > 0, italic + std::min(token.italic, 0) > 0,
                    token.kind == Token::Kind::icon};
    bold += token.bold;
    italic += token.italic;
    if (span.text.empty()) continue;
    const bool continues = !spans.empty() && !span.is_icon && !spans.back().is_icon && spans.back().bold == span.bold &&
                           spans.back().italic == span.italic;
    if (continues) {
      spans.back().text += span.text;
    } else {
      spans.push_back(span);
    }
  }
  return spans;
}

}  // namespace deckle
