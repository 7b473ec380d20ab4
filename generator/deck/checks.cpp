#include "deck/checks.hpp"

#include <fmt/format.h>

#include "core/wording.hpp"
#include "deck/card_ids.hpp"
#include "input/expr/clauses.hpp"
#include "input/expr/lua.hpp"

namespace deckle {
namespace {

/// Adds `cards` and `sim`, each made only if an expression asks for it.
class CheckScope final : public Scope {
 public:
  CheckScope(const Scope& parent, const Check& check, const Deck& deck, const std::vector<Card>& cards,
             const Simulator& simulator)
      : Scope(&parent), check_(check), deck_(deck), cards_(cards), simulator_(simulator) {}

  [[nodiscard]] std::optional<Value> find(std::string_view name) const override {
    if (name == "sim" && !simulator_) {
      throw Error(check_.expect.where(), "only a starred check can read 'sim'",
                  "add 'star:' to this check; a build never waits for a simulation");
    }
    if (name == "sim") return simulator_();
    if (name != "cards") return Scope::find(name);
    if (!list_) list_ = cards_as_values(deck_, refs_to(cards_));
    return list_;
  }

  [[nodiscard]] Names names() const override { return concatenated(Scope::names(), Names{"cards", "sim"}); }

 private:
  const Check& check_;
  const Deck& deck_;
  const std::vector<Card>& cards_;
  const Simulator& simulator_;
  mutable std::optional<Value> list_;
};

/// Notes the plain values that an expression reads, to show why a check failed.
class ReadRecorder final : public Scope {
 public:
  explicit ReadRecorder(const Scope& parent) : Scope(&parent) {}

  [[nodiscard]] std::optional<Value> find(std::string_view name) const override {
    constexpr std::size_t brief = 10;
    std::optional<Value> value = Scope::find(name);
    if (value && value->weight() <= brief && value->depth() <= 1 && !value->map()) seen_.set(std::string(name), *value);
    return value;
  }

  [[nodiscard]] const Map& seen() const { return seen_; }

 private:
  mutable Map seen_;
};

/// The numbers in a test's comparisons. A test that draws random numbers would not give the same ones again.
std::vector<Measure> measures_of(const Expr& test, const Scope& scope) {
  std::vector<Measure> measures;
  const auto code = test.lua_code();
  for (Clause clause : code && !has(test.words(), "random") ? clauses_of(*code) : std::vector<Clause>()) {
    if (clause.left.empty()) continue;
    if (Value::from_plain(clause.left).number()) {
      std::swap(clause.left, clause.right);
      if (clause.sign != "==") clause.sign.front() = clause.sign.front() == '<' ? '>' : '<';
    }
    // An earlier clause may be there to keep this one from failing.
    Diagnostics().attempt([&] {
      const Value value = scope.lua().evaluate(clause.left, test.where(), scope);
      const Value wanted = scope.lua().evaluate(clause.right, test.where(), scope);
      if (value.number() && wanted.number())
        measures.push_back({clause.left, *value.number(), clause.sign, *wanted.number()});
    });
  }
  return measures;
}

/// Nothing if the check holds; otherwise the values that it read and compared.
std::optional<std::string> failure(const Check& check, const Scope& scope) {
  const ReadRecorder recorder(scope);
  const Setting result = check.expect.read(recorder);
  if (!result.value().flag()) throw result.mismatch("true or false", "write a comparison, all of it inside ${...}");
  if (result.flag()) return std::nullopt;
  Names facts = mapped(recorder.seen(), [](const auto& read) { return read.first + " is " + read.second.to_json(); });
  for (const Measure& measure : measures_of(check.expect, scope)) {
    const std::string fact = fmt::format("{} is {:.6g}", quote(measure.code), measure.value);
    if (!recorder.seen().find(measure.code)) add_if_new(facts, fact);
  }
  return join(facts, ", ");
}

}  // namespace

Value cards_as_values(const Deck& deck, const CardRefs& cards) {
  Lua unused;
  const RootScope root(unused, deck.globals, {});
  return Value(mapped<Value>(cards, [&](const Card* card) {
    Map entry = card->fields;
    entry.set(std::string(reserved_name), CardScope(root, *card, {}).find(reserved_name).value_or(Value()));
    return entry;
  }));
}

std::optional<Diagnostic> judge(const Check& check, const Deck& deck, const std::vector<Card>& cards,
                                const Simulator& simulator) {
  Lua lua(deck.script);
  const RootScope root(lua, deck.globals, deck.random_key().add(check.name));
  const CheckScope scope(root, check, deck, cards, simulator);
  Diagnostic complaint{check.expect.where(), fmt::format("the check {} fails", quote(check.name)),
                       "change the deck, or the check"};
  if (!check.cards) {
    const auto facts = failure(check, scope);
    if (facts && !facts->empty()) complaint.message += ": " + *facts;
    return facts ? std::optional(complaint) : std::nullopt;
  }
  Diagnostics problems;
  for (const Card* named : some_cards_named(refs_to(cards), check.cards->text(), check.cards->where())) {
    const Card& card = *named;
    problems.attempt(
        [&] {
          const auto facts = failure(check, CardScope(scope, card, deck.random_key().add(check.name).add(card.id)));
          if (facts) complaint.cards.emplace_back(card.label()).detail += facts->empty() ? "" : ", where " + *facts;
        },
        card.label());
    if (lua.has_run_away()) break;
  }
  problems.throw_if_errors();
  return complaint.cards.empty() ? std::nullopt : std::optional(complaint);
}

std::vector<Measure> measure(const Check& check, const Deck& deck, const std::vector<Card>& cards,
                             const Simulator& simulator) {
  if (check.cards) return {};
  Lua lua(deck.script);
  const RootScope root(lua, deck.globals, deck.random_key().add(check.name));
  return measures_of(check.expect, CheckScope(root, check, deck, cards, simulator));
}

void run_required_checks(const Deck& deck, const std::vector<Card>& cards, Diagnostics& problems) {
  for (const Check& check : deck.checks) {
    if (check.star > 0) continue;
    problems.attempt([&] {
      if (auto complaint = judge(check, deck, cards)) problems.add(std::move(*complaint));
    });
  }
}

}  // namespace deckle
