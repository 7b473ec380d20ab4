#include "deck/draws/constraints/rerun.hpp"

#include "core/limits.hpp"

namespace deckle {
namespace {

using puzzle::Hands;
using puzzle::Kind;
using puzzle::Verdict;

constexpr std::int64_t effort_of_expression = 4;
constexpr std::int64_t effort_of_find = 200;

/// Notes whether an expression reads what tells one card from its copies.
class WatchedScope final : public Scope {
 public:
  WatchedScope(const Scope& parent, bool& personal) : Scope(&parent), personal_(personal) {}

  [[nodiscard]] std::optional<Value> find(std::string_view name) const override {
    personal_ = personal_ || name == reserved_name;
    return Scope::find(name);
  }
  [[nodiscard]] Random& random() const override {
    personal_ = true;
    return Scope::random();
  }

 private:
  bool& personal_;
};

std::uint64_t key_of_value(const Value& value, bool is_ring) {
  const auto key_of = [](const Value& item) { return Hash().add(item.to_json()).value(); };
  if (!value.list()) return key_of(value);
  return is_ring ? ring_key(mapped<std::size_t>(*value.list(), key_of)) : 1 + sum_of(*value.list(), key_of);
}

}  // namespace

std::uint64_t key_for_unique(const Card& card, const NameSet& fields, const NameSet& rings) {
  Hash key;
  for (const std::string& name : fields) {
    const Value* value = card.fields.find(name);
    key.add(key_of_value(value ? *value : Value(), rings.contains(name)));
  }
  return key.value();
}

Verdict CardRerunner::judge(std::size_t card, const Hands& hands) {
  try {
    return run(card, hands, reach_.live).verdict;
  } catch (const Runaway&) {
    throw;
  } catch (const Error&) {
    // An expression need not cope with a card that the rules forbid.
    return {false, {}, {}, true, effort_of_find};
  }
}

template <typename Use>
auto CardRerunner::evaluate(Trial& trial, const Hash& key, Use use) {
  trial.verdict.effort += effort_of_expression;
  const CardScope scope(root_, trial.card, key);
  return use(WatchedScope(scope, trial.verdict.personal));
}

CardRerunner::Trial CardRerunner::run(std::size_t number, const Hands& hands, const NameSet& names) {
  const CardHistory& history = *reach_.cards[number];
  const PendingCard& pending = *history.pending;
  const Card& card = pending.card;
  Trial trial{{card.id, card.set, card.group, card.copy, history.base, card.row}};
  trial.verdict.effort = 2;
  trial.values.reserve(history.entries.size());
  bool as_before = true;
  std::size_t slot = 0;
  NameSet rings;
  for (const Entry& entry : history.entries) {
    std::optional<Value> value = entry.value;
    if (reach_.has_hand(entry)) {
      as_before = as_before && hands[slot] == puzzle_.cards[number].start[slot];
      value = draw_again(trial, pending, entry, hands[slot++], as_before);
      if (!trial.verdict.fits) return trial;
    } else if (!entry.step->is_draw() && names.contains(entry.step->field->name)) {
      const Hash key = card_key(entry.step->batches[entry.batch], "value", pending);
      const auto read = [&](const Scope& scope) { return std::get<Expr>(entry.step->field->rule).evaluate(scope); };
      value = takes_part(trial, pending, entry) ? std::optional(evaluate(trial, key, read)) : std::nullopt;
    }
    if (value) trial.card.fields.set(entry.step->field->name, *value);
    if (value && entry.step->terms.ring) rings.insert(entry.step->field->name);
    trial.values.push_back(std::move(value));
  }
  for (const GroupRule* rule : reach_.rules) {
    if (rule->group != pending.group) continue;
    if (!rule->test) {
      trial.verdict.tokens.push_back({rules_.number_of(*rule), key_for_unique(trial.card, rule->reads, rings)});
    } else if (!passes(*rule, number, hands, trial)) {
      trial.verdict.broken.push_back(rules_.number_of(*rule));
    }
  }
  return trial;
}

/// Equal where a requirement reads the same.
std::optional<std::uint64_t> CardRerunner::key_of_test(std::size_t rule, std::size_t card, const Hands& hands) const {
  const auto read = draws_read_.find(rule);
  if (read == draws_read_.end()) return std::nullopt;
  const puzzle::CardDraws& card_draws = puzzle_.cards[card];
  Hash key = Hash().add(card_draws.data_key).add(rule);
  for (std::size_t slot = 0; slot < hands.size(); ++slot) {
    const std::optional<Hand>& hand = hands[slot];
    if (!hand || !read->second.contains(card_draws.draws[slot])) continue;
    key.add(slot).add(hand->size());
    for (const std::size_t option : *hand) key.add(option);
  }
  return key.value();
}

/// A remembered result takes the same effort, so that it cannot change the course of the search.
bool CardRerunner::passes(const GroupRule& rule, std::size_t card, const Hands& hands, Trial& trial) {
  const auto key = key_of_test(rules_.number_of(rule), card, hands);
  if (const auto known = key ? results_.find(*key) : results_.end(); known != results_.end()) {
    trial.verdict.effort += effort_of_expression;
    return known->second;
  }
  const auto holds = [&](const Scope& scope) { return rule.test->holds(scope); };
  const bool result = evaluate(trial, card_key(rule.batch, "require", *reach_.cards[card]->pending), holds);
  if (key && !trial.verdict.personal) results_.emplace(*key, result);
  return result;
}

bool CardRerunner::takes_part(Trial& trial, const PendingCard& pending, const Entry& entry) {
  const Field& field = *entry.step->field;
  if (entry.step->is_default && trial.card.fields.find(field.name)) return false;
  const auto test = [&](const Scope& scope) { return field.when->evaluate(scope).truthy(); };
  return !field.when || evaluate(trial, card_key(entry.step->batches[entry.batch], "when", pending), test);
}

std::optional<Value> CardRerunner::draw_again(Trial& trial, const PendingCard& pending, const Entry& entry,
                                              const std::optional<Hand>& hand, bool as_before) {
  const Step& step = *entry.step;
  Verdict& verdict = trial.verdict;
  verdict.fits = takes_part(trial, pending, entry) == hand.has_value();
  if (!verdict.fits || !hand) return std::nullopt;
  if (step.ledgers.empty()) {
    const Value value = as_before && entry.value ? *entry.value : find_again(trial, pending, entry, hand->front());
    if (step.terms.unique)
      verdict.tokens.push_back({rules_.number_of(step, Kind::unique), Hash().add(value.to_json()).value()});
    verdict.personal = true;
    return value;
  }
  if (const auto* pick = std::get_if<PickDraw>(&step.field->rule); pick && pick->take) {
    const auto take = [&](const Scope& scope) { return pick->take->read(scope).count(0, limits::take); };
    verdict.fits = evaluate(trial, card_key(step.batches[entry.batch], "take", pending), take) == hand->size();
  }
  if (step.terms.distinct) {
    const std::size_t rule = rules_.number_of(step, Kind::card);
    if (has_repeat(*hand)) verdict.broken.push_back(rule);
  }
  if (step.terms.unique)
    verdict.tokens.push_back(
        {rules_.number_of(step, Kind::unique), step.terms.ring ? ring_key(*hand) : multiset_key(*hand)});
  if (step.terms.vary_by) vary(trial, step, hand->front());
  const List& options = step.ledgers[entry.batch]->options.values();
  if (!step.terms.is_list) return options[hand->front()];
  return Value(mapped(*hand, [&](std::size_t option) { return options[option]; }));
}

/// The draw left as few repeats as families of these sizes allow. So the sizes must stay, and the repeats not grow.
void CardRerunner::vary(Trial& trial, const Step& step, std::size_t option) {
  const std::size_t repeats = rules_.number_of(step, Kind::varied);
  const Value* family = trial.card.fields.find(*step.terms.vary_by);
  const Hash key = Hash().add(family ? family->to_json() : "null");
  if (reach_.live.contains(*step.terms.vary_by))
    trial.verdict.tokens.push_back({rules_.number_of(step, Kind::steady), key.value()});
  const bool is_unmarked = std::holds_alternative<MarkDraw>(step.field->rule) && option == 0;
  if (family && !family->is_nil() && !is_unmarked)
    trial.verdict.tokens.push_back({repeats, Hash(key).add(option).value()});
}

Value CardRerunner::find_again(Trial& trial, const PendingCard& pending, const Entry& entry, std::size_t stream) {
  const Step& step = *entry.step;
  Seeker seeker{&trial.card, card_key(step.batches[entry.batch], "find", pending), pending.kept(step.field->name)};
  if (stream > 0) seeker = {&trial.card, seeker.key.add("again").add(stream)};
  trial.verdict.effort += effort_of_find;
  return finder_.find({*step.field, std::get<FindDraw>(step.field->rule), {seeker}, step.terms.tries}).front();
}

}  // namespace deckle
