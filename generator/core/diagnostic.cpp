#include "core/diagnostic.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/text.hpp"

namespace deckle {
namespace {

bool continues_character(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80; }

/// The source line and a caret under the column; of a long line, the part around the column.
std::string excerpt(const Location& where) {
  constexpr std::size_t reach = 100;
  const std::string_view line = where.line_text();
  if (trim(line).empty()) return {};
  const std::size_t column = std::min(static_cast<std::size_t>(std::max(where.column, 1) - 1), line.size());
  std::size_t first = column > reach ? column - reach : 0;
  std::size_t last = std::min(line.size(), column + reach);
  while (first > 0 && continues_character(line[first])) --first;
  while (last < line.size() && continues_character(line[last])) ++last;
  const std::string_view before = line.substr(first, column - first);
  const auto indent = std::count_if(before.begin(), before.end(), [](char c) { return !continues_character(c); });
  return fmt::format("{:>5} | {}\n      | {}^\n", where.line, printable(line.substr(first, last - first)),
                     std::string(static_cast<std::size_t>(indent), ' '));
}

std::string card_list(const Names& cards) {
  constexpr std::size_t most = 5;
  if (cards.size() == 1) return "card: " + cards.front();
  Names shown(cards.begin(), cards.begin() + static_cast<std::ptrdiff_t>(std::min(cards.size(), most)));
  if (cards.size() > most) shown.push_back(with_commas(cards.size() - most) + " more");
  return fmt::format("{}: {}", counted(cards.size(), "card"), enumerate(shown, "and"));
}

}  // namespace

std::string to_string(const Diagnostic& diagnostic, bool color) {
  const bool error = diagnostic.severity == Severity::error;
  std::string label = error ? "error" : "warning";
  if (color) label = fmt::format("\x1b[1;{}m{}\x1b[0m", error ? 31 : 33, label);
  std::string text =
      fmt::format("{}: {}: {}\n", printable(diagnostic.where.to_string()), label, printable(diagnostic.message));
  text += excerpt(diagnostic.where);
  if (!diagnostic.cards.empty()) text += fmt::format("  {}\n", printable(card_list(diagnostic.cards)));
  if (!diagnostic.hint.empty()) text += fmt::format("  hint: {}\n", printable(diagnostic.hint));
  return text;
}

Error::Error(Location where, std::string message, std::string hint)
    : diagnostics_{Diagnostic{std::move(where), std::move(message), std::move(hint)}} {}

Error::Error(std::vector<Diagnostic> diagnostics) : diagnostics_(std::move(diagnostics)) {}

bool Error::blames_command_line() const {
  return std::any_of(diagnostics_.begin(), diagnostics_.end(), [](const Diagnostic& problem) {
    return problem.where.source && problem.where.source->from_command_line;
  });
}

const char* Error::what() const noexcept { return diagnostics_.empty() ? "" : diagnostics_.front().message.c_str(); }

void Diagnostics::add(Diagnostic diagnostic, const std::string& card) {
  has_errors_ = has_errors_ || diagnostic.severity == Severity::error;
  if (!card.empty() && diagnostic.cards.empty()) diagnostic.cards.push_back(card);
  const std::string& cause = diagnostic.cause.empty() ? diagnostic.message : diagnostic.cause;
  const auto [entry, is_new] = index_by_cause_.try_emplace(diagnostic.where.to_string() + cause, all_.size());
  if (is_new) {
    all_.push_back(std::move(diagnostic));
    return;
  }
  Names& cards = all_[entry->second].cards;
  for (std::string& other : diagnostic.cards) {
    if (cards.empty() || cards.back() != other) cards.push_back(std::move(other));
  }
}

void Diagnostics::add_all(const Error& error, const std::string& card) {
  for (const Diagnostic& diagnostic : error.diagnostics()) add(diagnostic, card);
}

void Diagnostics::treat_warnings_as_errors() {
  for (Diagnostic& diagnostic : all_) diagnostic.severity = Severity::error;
  has_errors_ = !all_.empty();
}

void Diagnostics::throw_if_errors() const {
  if (has_errors_) throw Error(all_);
}

}  // namespace deckle
