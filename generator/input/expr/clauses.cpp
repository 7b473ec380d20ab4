#include "input/expr/clauses.hpp"

#include <algorithm>

#include "core/strings.hpp"
#include "input/expr/references.hpp"

namespace deckle {
namespace {

/// The names and operators that stand outside all brackets and strings.
std::vector<std::string_view> outer_tokens(std::string_view code) {
  constexpr std::string_view signs = "<>=~";
  std::vector<std::string_view> tokens;
  int depth = 0;
  for (std::size_t at = 0, end = 0; at < code.size(); at = end) {
    const char c = code[at];
    end = std::max(at + 1, signs.find(c) == std::string_view::npos
                               ? end_of_name(code, at)
                               : std::min(code.find_first_not_of(signs, at), code.size()));
    if (c == '"' || c == '\'') {
      while (end < code.size() && code[end] != c) end += code[end] == '\\' ? 2U : 1U;
      ++end;
    } else if (c == '(' || c == '[' || c == '{') {
      ++depth;
    } else if (c == ')' || c == ']' || c == '}') {
      --depth;
    } else if (depth == 0) {
      tokens.push_back(code.substr(at, end - at));
    }
  }
  return tokens;
}

std::size_t offset_in(std::string_view code, std::string_view token) {
  return static_cast<std::size_t>(token.data() - code.data());
}

/// The code before, between and after those of its outer tokens that are among `words`.
std::vector<std::string_view> parts_between(std::string_view code, std::string_view words) {
  std::vector<std::string_view> parts;
  std::size_t start = 0;
  for (const std::string_view token : outer_tokens(code)) {
    if (!is_among(token, words)) continue;
    parts.push_back(code.substr(start, offset_in(code, token) - start));
    start = offset_in(code, token) + token.size();
  }
  parts.push_back(code.substr(start));
  return parts;
}

Clause read_clause(std::string_view code) {
  std::vector<std::string_view> signs = outer_tokens(code);
  std::erase_if(signs, [](std::string_view token) { return !has({"<", "<=", ">", ">=", "=="}, token); });
  Clause clause{std::string(trim(code))};
  if (signs.size() != 1) return clause;
  clause.sign = signs.front();
  clause.left = trim(code.substr(0, offset_in(code, signs.front())));
  clause.right = trim(code.substr(offset_in(code, signs.front()) + signs.front().size()));
  return clause;
}

}  // namespace

std::vector<std::string> bare_terms(std::string_view code) {
  Names terms;
  // Each level of brackets is read again.
  constexpr std::size_t longest = 2000;
  if (code.size() > longest) return terms;
  for (const std::string_view part : parts_between(code, "and or not")) {
    const std::string_view term = trim(part);
    const std::size_t start = term.starts_with("card.") ? 5 : 0;
    if (term.size() > start && end_of_name(term, start) == term.size()) terms.emplace_back(term);
    const bool is_bracketed = term.starts_with('(') && term.ends_with(')') && outer_tokens(term).empty();
    if (is_bracketed) terms = concatenated(terms, bare_terms(term.substr(1, term.size() - 2)));
  }
  return terms;
}

std::vector<Clause> clauses_of(std::string_view code) {
  if (parts_between(code, "or").size() > 1 || code.find("--") != nowhere) return {{std::string(trim(code))}};
  return mapped(parts_between(code, "and"), read_clause);
}

}  // namespace deckle
