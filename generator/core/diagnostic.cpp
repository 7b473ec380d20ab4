#include "core/diagnostic.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/limits.hpp"

namespace deckle {

Error::Error(Location where, std::string message, Hint hint)
    : diagnostics_{Diagnostic{std::move(where), std::move(message), std::move(hint)}} {}

Error::Error(std::vector<Diagnostic> diagnostics) : diagnostics_(std::move(diagnostics)) {}

Error Error::amended(const std::function<void(Diagnostic&)>& change) const {
  Error copy = *this;
  std::ranges::for_each(copy.diagnostics_, change);
  return copy;
}

bool Error::blames_command_line() const {
  return std::ranges::any_of(diagnostics_, [](const Diagnostic& problem) {
    return problem.where.source && problem.where.source->from_command_line;
  });
}

const char* Error::what() const noexcept { return diagnostics_.empty() ? "" : diagnostics_.front().message.c_str(); }

Diagnostic doubt(Warning name, Location where, std::string message, const std::string& remedy) {
  const std::string hint =
      fmt::format("{}; or, if all is as you mean it, add allow: [{}]", remedy, name_of(name, warning_names));
  return {.where = std::move(where),
          .message = std::move(message),
          .hint = hint,
          .severity = Severity::warning,
          .name = name};
}

Error nested_too_deep(Location where) {
  return {std::move(where), fmt::format("this is nested deeper than the limit of {} levels", limits::depth),
          "flatten it"};
}

void Diagnostics::add(Diagnostic diagnostic, const CardLabel& card) {
  has_errors_ = has_errors_ || diagnostic.severity == Severity::error;
  if (!card.id.empty() && diagnostic.cards.empty()) diagnostic.cards.push_back(card);
  const auto [entry, is_new] = index_by_cause_.try_emplace(diagnostic.key(), all_.size());
  if (is_new) {
    all_.push_back(std::move(diagnostic));
    return;
  }
  std::vector<CardLabel>& cards = all_[entry->second].cards;
  for (CardLabel& other : diagnostic.cards) {
    if (cards.empty() || cards.back() != other) cards.push_back(std::move(other));
  }
}

void Diagnostics::add_all(const std::vector<Diagnostic>& diagnostics, const CardLabel& card) {
  for (const Diagnostic& diagnostic : diagnostics) add(diagnostic, card);
}

void Diagnostics::add_unless(Warnings allowed, std::optional<Diagnostic> diagnostic, const CardLabel& card) {
  if (diagnostic && !allowed.has(diagnostic->name)) add(std::move(*diagnostic), card);
}

std::vector<Diagnostic> Diagnostics::without(Warnings allowed) const {
  return filtered(all_,
                  [&](const Diagnostic& each) { return each.severity == Severity::error || !allowed.has(each.name); });
}

std::size_t Diagnostics::count(Severity severity) const {
  return static_cast<std::size_t>(std::ranges::count(all_, severity, &Diagnostic::severity));
}

void Diagnostics::treat_warnings_as_errors() {
  for (Diagnostic& diagnostic : all_) {
    if (diagnostic.severity == Severity::warning) diagnostic.severity = Severity::error;
  }
  has_errors_ = count(Severity::error) > 0;
}

void Diagnostics::throw_if_errors() const {
  if (has_errors_) throw Error(all_);
}

}  // namespace deckle
