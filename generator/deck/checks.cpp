#include "deck/checks.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/wording.hpp"
#include "input/expr/lua.hpp"

namespace deckle {
namespace {

/// Adds `cards` and `sim`, each made only if an expression asks for it.
class CheckScope final : public Scope {
 public:
  CheckScope(const Scope& parent, const std::vector<Card>& cards, const Simulator& simulator)
      : Scope(&parent), parent_(parent), cards_(cards), simulator_(simulator) {}

  [[nodiscard]] std::optional<Value> find(std::string_view name) const override {
    if (name == "sim") return simulator_();
    if (name != "cards") return Scope::find(name);
    if (!list_) {
      List list;
      for (const Card& card : cards_) {
        Map entry = card.fields;
        entry.set(std::string(reserved_name), CardScope(parent_, card, {}).find(reserved_name).value_or(Value()));
        list.emplace_back(std::move(entry));
      }
      list_ = Value(std::move(list));
    }
    return list_;
  }

  [[nodiscard]] Names names() const override {
    Names names = Scope::names();
    names.insert(names.end(), {"cards", "sim"});
    return names;
  }

 private:
  const Scope& parent_;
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

  [[nodiscard]] std::string values_read() const {
    Names facts;
    for (const auto& [name, value] : seen_) facts.push_back(fmt::format("{} is {}", name, value.to_json()));
    return join(facts, ", ");
  }

 private:
  mutable Map seen_;
};

/// Nothing if the check holds; otherwise the values that it read.
std::optional<std::string> failure(const Check& check, const Scope& scope) {
  const ReadRecorder recorder(scope);
  const Setting result = check.expect.read(recorder);
  if (!result.value().flag()) throw result.mismatch("true or false", "write a comparison, all of it inside ${...}");
  return result.flag() ? std::nullopt : std::optional(recorder.values_read());
}

}  // namespace

std::optional<Diagnostic> judge(const Check& check, const Deck& deck, const std::vector<Card>& cards,
                                const Simulator& simulator) {
  Lua lua(deck.script);
  const RootScope root(lua, deck.globals, deck.random_key().add(check.name));
  const CheckScope scope(root, cards, simulator);
  Diagnostic complaint{check.expect.where(), fmt::format("the check {} fails", quote(check.name)),
                       "change the deck, or the check"};
  if (!check.cards) {
    const auto facts = failure(check, scope);
    if (facts && !facts->empty()) complaint.message += ": " + *facts;
    return facts ? std::optional(complaint) : std::nullopt;
  }
  const std::string pattern = check.cards->text();
  bool matched = false;
  Diagnostics problems;
  for (const Card& card : cards) {
    if (!matches_glob(pattern, card.id)) continue;
    matched = true;
    problems.attempt(
        [&] {
          const auto facts = failure(check, CardScope(scope, card, deck.random_key().add(check.name).add(card.id)));
          if (facts) {
            complaint.cards.push_back(facts->empty() ? card.label()
                                                     : fmt::format("{}, where {}", card.label(), *facts));
          }
        },
        card.label());
    if (lua.has_run_away()) break;
  }
  problems.throw_if_errors();
  if (!matched) {
    throw Error(check.cards->where(), "no card's id matches " + quote(pattern),
                "ids are set/group/key, so a group is base/unit/*");
  }
  return complaint.cards.empty() ? std::nullopt : std::optional(complaint);
}

void run_required_checks(const Deck& deck, const std::vector<Card>& cards, Diagnostics& problems) {
  for (const Check& check : deck.checks) {
    if (check.star > 0) continue;
    const Simulator refuse = [&]() -> Value {
      throw Error(check.expect.where(), "only a starred check can read 'sim'",
                  "add 'star:' to this check; a build never waits for a simulation");
    };
    problems.attempt([&] {
      if (auto complaint = judge(check, deck, cards, refuse)) problems.add(std::move(*complaint));
    });
  }
}

}  // namespace deckle
