#include "deck/overrides.hpp"

#include <fmt/format.h>

#include "core/suggest.hpp"
#include "core/wording.hpp"
#include "input/yaml/parser.hpp"

namespace deckle {
namespace {

Diagnostic from_the_lock(const Location& where, const std::string& value, Choice choice) {
  return {where,
          value + " comes from the lock, which was made with it",
          {"it holds until you edit the deck's own value, or lock again with another ", choice},
          Severity::note};
}

}  // namespace

std::int64_t seed_in_force(const Deck& deck, const std::optional<Expr>& written, const Overrides& overrides,
                           Diagnostics& notes) {
  const Lock* lock = overrides.lock;
  if (overrides.seed || !lock || lock->seed == deck.written_seed) return overrides.seed.value_or(deck.written_seed);
  const Location& where = written ? written->where() : deck.file;
  if (lock->deck_seed == deck.written_seed) {
    notes.add(from_the_lock(where, fmt::format("the seed {}", lock->seed), Choice::seed));
    return lock->seed;
  }
  notes.add({where, fmt::format("the seed is now {}, so none of the lock's draws is kept", deck.written_seed),
             fmt::format("to keep the printed cards, write seed: {}", lock->seed), Severity::note});
  return deck.written_seed;
}

std::vector<Expr> params_in_force(Deck& deck, const Keys& keys, const Overrides& overrides, Diagnostics& notes) {
  std::vector<Expr> params = keys.definitions("params");
  std::map<std::string, const ParamOverride*> chosen;
  for (const ParamOverride& param : overrides.params) {
    if (!find_by(params, param.name(), &Expr::key)) throw no_such_param(param, mapped(params, &Expr::key));
    chosen[param.name()] = &param;
  }
  deck.changed_params.clear();
  for (Expr& param : params) {
    const std::string name = param.key();
    const auto* locked = overrides.lock ? find_by(overrides.lock->params, name, &LockedParam::name) : nullptr;
    const ParamOverride* other = value_at(chosen, name).value_or(nullptr);
    if (!locked && !other) continue;
    const Value own = keys.node("params")->find(name)->value->to_value();
    if (other) {
      param = other->value;
      if (other->written != own || other->written.to_text() != own.to_text())
        deck.changed_params.push_back({name, other->typed, own});
    } else if (locked->deck_value.to_json() == own.to_json()) {
      notes.add(from_the_lock(param.where(), fmt::format("{}={}", name, locked->typed), Choice::param));
      param = Expr(*parse_yaml(make_source(lock_path(deck.path()), locked->typed)), name);
      deck.changed_params.push_back(*locked);
    }
  }
  return params;
}

Error no_such_param(const ParamOverride& param, const Names& params) {
  return {param.name_at, "the deck has no param " + quote(param.name()),
          params.empty() ? "declare it under 'params:' in the deck" : suggest(param.name(), params)};
}

}  // namespace deckle
