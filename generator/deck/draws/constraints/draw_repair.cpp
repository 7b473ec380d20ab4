#include "deck/draws/constraints/draw_repair.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_map>
#include <unordered_set>

#include "core/wording.hpp"
#include "deck/draws/constraints/puzzle.hpp"
#include "input/tables/headings.hpp"

namespace deckle {
namespace {

using puzzle::Hands;
using puzzle::Kind;
using puzzle::Verdict;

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

bool overlap(const NameSet& a, const NameSet& b) {
  return std::ranges::any_of(a, [&](const std::string& name) { return b.contains(name); });
}

bool is_draw(const Step& step) { return !std::holds_alternative<Expr>(step.field->rule); }

/// Equal for lists that hold the same items, in any order.
std::uint64_t unordered_key(const Value& value) {
  if (!value.list()) return Hash().add(value.to_json()).value();
  std::uint64_t sum = 1;
  for (const Value& item : *value.list()) sum += Hash().add(item.to_json()).value();
  return sum;
}

std::uint64_t unordered_key(const Card& card, const NameSet& fields) {
  Hash key;
  for (const std::string& name : fields) {
    const Value* value = card.fields.find(name);
    key.add(unordered_key(value ? *value : Value()));
  }
  return key.value();
}

class DrawRepair {
 public:
  DrawRepair(History& history, NameSet names, const RepairContext& context)
      : history_(history), context_(context), root_(context.lua, context.deck.globals, {}), live_(std::move(names)) {}

  void run(const std::vector<PendingCard*>& cards) {
    gather(cards);
    if (cards_.empty()) return;
    pose();
    Random random(Hash(context_.deck.random_key()).add("rules").add(context_.salt));
    const auto result = puzzle::solve(puzzle_, random);
    if (const auto* collision = std::get_if<puzzle::Collision>(&result)) throw explain(*collision);
    const auto& solution = std::get<std::vector<Hands>>(result);
    for (std::size_t card = 0; card < cards_.size(); ++card) {
      if (solution[card] != puzzle_.cards[card].start) commit(card, solution[card]);
    }
  }

 private:
  using Entry = CardHistory::Entry;
  struct RuleName {
    std::string label;
    Location where;
  };
  /// A card as some hands make it.
  struct Trial {
    Card card;
    Verdict verdict{};
    std::vector<std::optional<Value>> values{};
  };

  [[nodiscard]] bool is_live(const Step& step) const { return live_.contains(step.field->name); }
  [[nodiscard]] bool has_hand(const Entry& entry) const { return is_live(*entry.step) && is_draw(*entry.step); }

  /// Finds the cards and the fields that a change can reach, or must be able to.
  void gather(const std::vector<PendingCard*>& first) {
    std::unordered_set<const PendingCard*> cards(first.begin(), first.end());
    std::set<const Ledger*> ledgers;
    for (std::size_t size = 0;
         std::exchange(size, cards.size() + live_.size() + affected_.size() + ledgers.size()) != size;) {
      const auto is_in = [&](const PendingCard* card) { return cards.contains(card); };
      for (const Step& step : history_.steps) {
        const bool is_pooled =
            std::ranges::any_of(step.ledgers, [&](const Ledger* own) { return ledgers.contains(own); });
        const auto has_any = [&](const Batch& batch) { return std::ranges::any_of(batch.cards, is_in); };
        if (!is_pooled && std::ranges::none_of(step.batches, has_any)) continue;
        if (overlap(step.reads, affected_)) affected_.insert(step.field->name);
        if (is_pooled || (is_draw(step) && affected_.contains(step.field->name))) live_.insert(step.field->name);
        if (!is_live(step)) continue;
        if (is_draw(step)) affected_.insert(step.field->name);
        add_fields(step.reads);
        ledgers.insert(step.ledgers.begin(), step.ledgers.end());
        for (const Batch& batch : step.batches) {
          if (is_draw(step)) cards.insert(batch.cards.begin(), batch.cards.end());
        }
      }
      rules_.clear();
      for (const GroupRule& rule : history_.rules) {
        const bool is_reached = rule.reads.empty() || overlap(rule.reads, live_) || overlap(rule.reads, affected_);
        if (!is_reached || !rule.awaited.empty() || std::ranges::none_of(rule.cards, is_in)) continue;
        rules_.push_back(&rule);
        add_fields(rule.reads);
        cards.insert(rule.cards.begin(), rule.cards.end());
      }
    }
    for (CardHistory& card : history_.cards) {
      if (cards.contains(card.pending)) cards_.push_back(&card);
    }
  }

  void add_fields(const NameSet& names) {
    for (const Step& step : history_.steps) {
      if (names.contains(step.field->name)) live_.insert(step.field->name);
    }
  }

  /// The number of the rule of this kind that `owner` makes. `name` is called only if it is new.
  template <typename Name>
  std::size_t rule_for(const void* owner, Kind kind, Name name) {
    const auto [entry, is_new] = numbers_.try_emplace({owner, kind}, names_.size());
    if (is_new) {
      names_.push_back(name());
      puzzle_.rules.push_back(kind);
    }
    return entry->second;
  }

  std::size_t rule_for(const Step& step, Kind kind) {
    return rule_for(&step, kind, [&] {
      const char* key = kind == Kind::card ? "distinct" : kind == Kind::unique ? "unique" : "vary_by";
      return RuleName{fmt::format("'{}' on {}", key, quote(step.field->name)), step.field->where};
    });
  }

  std::size_t rule_for(const GroupRule& rule) {
    return rule_for(&rule, rule.test ? Kind::card : Kind::unique, [&] {
      if (!rule.test) {
        return RuleName{fmt::format("unique: [{}]", printable(join({rule.reads.begin(), rule.reads.end()}, ", "))),
                        rule.group->unique->where()};
      }
      const auto code = rule.test->lua_code();
      return RuleName{code ? "the requirement " + quote(trim(*code)) : "'require'", rule.test->where()};
    });
  }

  /// The hand of a `find` says which of the card's streams it searches.
  [[nodiscard]] static std::optional<Hand> hand_for(const Entry& entry, const Value* value) {
    if (entry.step->ledgers.empty()) return value ? std::optional(Hand{0}) : std::nullopt;
    return hand_of(value, entry.step->terms.is_list, entry.step->ledgers[entry.batch]->options);
  }

  [[nodiscard]] puzzle::CardDraws draws_of(const CardHistory& card, std::map<const void*, std::size_t>& numbers,
                                           std::vector<const Ledger*>& ledgers) const {
    puzzle::CardDraws card_draws;
    const PendingCard& pending = *card.pending;
    Hash data_key = Hash().add(pending.card.set).add(pending.card.group);
    const auto add_if_read = [&](const std::string& name, const Value& value) {
      if (read_.contains(name) || read_.contains(lower(name)) || read_.contains(column_alias(name)) ||
          read_.contains("*"))
        data_key.add(name).add(value.to_json()).add(value.to_text());
    };
    for (const auto& [name, value] : card.base) add_if_read(name, value);
    bool is_spoiled = !pending.was_printed();
    for (const Entry& entry : card.entries) {
      const Value* kept = is_draw(*entry.step) ? pending.kept(entry.step->field->name) : nullptr;
      if (!has_hand(entry)) {
        if (!is_live(*entry.step)) add_if_read(entry.step->field->name, entry.value.value_or(Value()));
        is_spoiled = is_spoiled || (kept && entry.value && kept->to_json() != entry.value->to_json());
        continue;
      }
      const Ledger* ledger = entry.step->ledgers.empty() ? nullptr : entry.step->ledgers[entry.batch];
      if (std::ranges::count(ledgers, ledger) == 0) ledgers.push_back(ledger);
      card_draws.accounts.push_back(static_cast<std::size_t>(std::ranges::find(ledgers, ledger) - ledgers.begin()));
      card_draws.draws.push_back(numbers.try_emplace(entry.step, numbers.size()).first->second);
      card_draws.start.push_back(hand_for(entry, entry.value ? &*entry.value : nullptr));
      card_draws.kept.push_back(entry.value ? hand_for(entry, kept) : std::nullopt);
      is_spoiled = is_spoiled || (kept && entry.value && !card_draws.kept.back());
    }
    card_draws.price = !pending.locked ? 0 : is_spoiled ? 1 : 1000;
    card_draws.data_key = data_key.value();
    return card_draws;
  }

  void pose() {
    for (const GroupRule* rule : rules_) {
      rule_for(*rule);
      read_.insert(rule->reads.begin(), rule->reads.end());
      puzzle_.order_counts = puzzle_.order_counts || rule->test;
    }
    for (const Step& step : history_.steps) {
      if (!is_live(step)) continue;
      read_.insert(step.field->name);
      read_.insert(step.reads.begin(), step.reads.end());
      puzzle_.order_counts = puzzle_.order_counts || overlap(step.reads, live_);
    }
    std::map<const void*, std::size_t> draws;
    std::vector<const Ledger*> ledgers;
    for (const CardHistory* card : cards_) puzzle_.cards.push_back(draws_of(*card, draws, ledgers));
    for (const Ledger* ledger : ledgers) add_account(ledger);
    for (const GroupRule* rule : rules_) note_draws_read(*rule, draws);
    puzzle_.judge = [&](std::size_t card, const Hands& hands) { return judge(card, hands); };
    // This meets every rule, so that all have their numbers before the search starts.
    Diagnostics problems;
    for (std::size_t card = 0; card < cards_.size() && !context_.lua.has_run_away(); ++card) {
      const auto test = [&] { starts_.push_back(make(card, puzzle_.cards[card].start, live_).verdict); };
      problems.attempt(test, cards_[card]->pending->card.label());
    }
    problems.throw_if_errors();
  }

  void note_draws_read(const GroupRule& rule, const std::map<const void*, std::size_t>& draws) {
    std::set<std::size_t> read;
    for (const Step& step : history_.steps) {
      if (!rule.reads.contains(step.field->name)) continue;
      if (step.ledgers.empty()) return;
      if (draws.contains(&step)) read.insert(draws.at(&step));
    }
    draws_read_.emplace(rule_for(rule), std::move(read));
  }

  void add_account(const Ledger* ledger) {
    constexpr std::size_t streams = 1'000'000;
    const std::size_t number = puzzle_.accounts.size();
    puzzle::Account& account = puzzle_.accounts.emplace_back(puzzle::Account{0, streams});
    if (!ledger) return;
    account.rule = rule_for(ledger, Kind::counts, [&] { return RuleName{ledger->label, ledger->where}; });
    account.options = ledger->options.values().size();
    std::vector<std::size_t> counts(account.options);
    for (const puzzle::CardDraws& card : puzzle_.cards) {
      for (std::size_t slot = 0; slot < card.start.size(); ++slot) {
        if (card.accounts[slot] != number) continue;
        for (const std::size_t option : card.start[slot].value_or(Hand())) ++counts[option];
      }
    }
    if (ledger->state == Ledger::State::open) {
      account.windows = {std::vector<Quota>(account.options, {0, limits::deck_values})};
    } else if (ledger->state == Ledger::State::fixed) {
      std::vector<Quota>& window = account.windows.emplace_back();
      for (const std::size_t count : counts) window.push_back({count, count});
      puzzle_.is_complete = false;
    } else if (ledger->quotas.empty()) {
      account.windows = puzzle::balanced_windows(ledger->penalties, ledger->margin, counts, puzzle_.is_complete);
    } else {
      account.windows = {ledger->quotas};
    }
  }

  Verdict judge(std::size_t card, const Hands& hands) {
    if (hands == puzzle_.cards[card].start) return starts_[card];
    try {
      return make(card, hands, live_).verdict;
    } catch (const Runaway&) {
      throw;
    } catch (const Error&) {
      // An expression need not cope with a card that the rules forbid.
      return {false, {}, {}, true, effort_of_find};
    }
  }

  template <typename Use>
  auto evaluate(Trial& trial, const Hash& key, Use use) {
    trial.verdict.effort += effort_of_expression;
    const CardScope scope(root_, trial.card, key);
    return use(WatchedScope(scope, trial.verdict.personal));
  }

  /// Runs the card's fields again with these hands. Only the fields `names` are worked out afresh.
  Trial make(std::size_t number, const Hands& hands, const NameSet& names) {
    const CardHistory& history = *cards_[number];
    const PendingCard& pending = *history.pending;
    const Card& card = pending.card;
    Trial trial{{card.id, card.set, card.group, card.copy, history.base, card.row}};
    trial.verdict.effort = 2;
    trial.values.reserve(history.entries.size());
    bool as_before = true;
    std::size_t slot = 0;
    for (const Entry& entry : history.entries) {
      std::optional<Value> value = entry.value;
      if (has_hand(entry)) {
        as_before = as_before && hands[slot] == puzzle_.cards[number].start[slot];
        value = draw_again(trial, pending, entry, hands[slot++], as_before);
        if (!trial.verdict.fits) return trial;
      } else if (!is_draw(*entry.step) && names.contains(entry.step->field->name)) {
        const Hash key = card_key(entry.step->batches[entry.batch], "value", pending);
        const auto read = [&](const Scope& scope) { return std::get<Expr>(entry.step->field->rule).evaluate(scope); };
        value = takes_part(trial, pending, entry) ? std::optional(evaluate(trial, key, read)) : std::nullopt;
      }
      if (value) trial.card.fields.set(entry.step->field->name, *value);
      trial.values.push_back(std::move(value));
    }
    for (const GroupRule* rule : rules_) {
      if (rule->group != pending.group) continue;
      if (!rule->test) {
        trial.verdict.tokens.push_back({rule_for(*rule), unordered_key(trial.card, rule->reads)});
      } else if (!passes(*rule, number, hands, trial)) {
        trial.verdict.broken.push_back(rule_for(*rule));
      }
    }
    return trial;
  }

  /// Equal where a requirement reads the same.
  [[nodiscard]] std::optional<std::uint64_t> key_of_test(std::size_t rule, std::size_t card, const Hands& hands) const {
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
  bool passes(const GroupRule& rule, std::size_t card, const Hands& hands, Trial& trial) {
    const auto key = key_of_test(rule_for(rule), card, hands);
    if (const auto known = key ? results_.find(*key) : results_.end(); known != results_.end()) {
      trial.verdict.effort += effort_of_expression;
      return known->second;
    }
    const auto holds = [&](const Scope& scope) { return rule.test->holds(scope); };
    const bool result = evaluate(trial, card_key(rule.stream, "require", *cards_[card]->pending), holds);
    if (key && !trial.verdict.personal) results_.emplace(*key, result);
    return result;
  }

  bool takes_part(Trial& trial, const PendingCard& pending, const Entry& entry) {
    const Field& field = *entry.step->field;
    if (entry.step->is_default && trial.card.fields.find(field.name)) return false;
    const auto test = [&](const Scope& scope) { return field.when->evaluate(scope).truthy(); };
    return !field.when || evaluate(trial, card_key(entry.step->batches[entry.batch], "when", pending), test);
  }

  std::optional<Value> draw_again(Trial& trial, const PendingCard& pending, const Entry& entry,
                                  const std::optional<Hand>& hand, bool as_before) {
    const Step& step = *entry.step;
    Verdict& verdict = trial.verdict;
    verdict.fits = takes_part(trial, pending, entry) == hand.has_value();
    if (!verdict.fits || !hand) return std::nullopt;
    if (step.ledgers.empty()) {
      const Value value = as_before && entry.value ? *entry.value : find_again(trial, pending, entry, hand->front());
      if (step.terms.unique)
        verdict.tokens.push_back({rule_for(step, Kind::unique), Hash().add(value.to_json()).value()});
      verdict.personal = true;
      return value;
    }
    if (const auto* pick = std::get_if<PickDraw>(&step.field->rule); pick && pick->take) {
      const auto take = [&](const Scope& scope) { return pick->take->read(scope).count(0, limits::take); };
      verdict.fits = evaluate(trial, card_key(step.batches[entry.batch], "take", pending), take) == hand->size();
    }
    if (step.terms.distinct) {
      const std::size_t rule = rule_for(step, Kind::card);
      if (has_repeat(*hand)) verdict.broken.push_back(rule);
    }
    if (step.terms.unique) verdict.tokens.push_back({rule_for(step, Kind::unique), multiset_key(*hand)});
    if (step.terms.vary_by) vary(trial, step, hand->front());
    const List& options = step.ledgers[entry.batch]->options.values();
    if (!step.terms.is_list) return options[hand->front()];
    List values;
    values.reserve(hand->size());
    for (const std::size_t option : *hand) values.push_back(options[option]);
    return Value(std::move(values));
  }

  /// The draw left as few repeats as families of these sizes allow. So the sizes must stay, and the repeats not grow.
  void vary(Trial& trial, const Step& step, std::size_t option) {
    const std::size_t repeats = rule_for(step, Kind::varied);
    const Value* family = trial.card.fields.find(*step.terms.vary_by);
    const Hash key = Hash().add(family ? family->to_json() : "null");
    if (live_.contains(*step.terms.vary_by))
      trial.verdict.tokens.push_back({rule_for(step, Kind::steady), key.value()});
    const bool is_unmarked = std::holds_alternative<MarkDraw>(step.field->rule) && option == 0;
    if (family && !family->is_nil() && !is_unmarked)
      trial.verdict.tokens.push_back({repeats, Hash(key).add(option).value()});
  }

  Value find_again(Trial& trial, const PendingCard& pending, const Entry& entry, std::size_t stream) {
    const Step& step = *entry.step;
    Seeker seeker{&trial.card, card_key(step.batches[entry.batch], "find", pending), pending.kept(step.field->name)};
    if (stream > 0) seeker = {&trial.card, seeker.key.add("again").add(stream)};
    trial.verdict.effort += effort_of_find;
    return context_.finder.find({*step.field, std::get<FindDraw>(step.field->rule), {seeker}, step.terms.tries})
        .front();
  }

  void commit(std::size_t number, const Hands& hands) {
    CardHistory& history = *cards_[number];
    PendingCard& pending = *history.pending;
    Trial trial;
    Diagnostics problems;
    problems.attempt([&] { trial = make(number, hands, affected_); }, pending.card.label());
    problems.throw_if_errors();
    pending.card.fields = history.base;
    pending.redrawn = false;
    for (std::size_t i = 0; i < history.entries.size(); ++i) {
      Entry& entry = history.entries[i];
      entry.value = trial.values[i];
      if (entry.value && is_draw(*entry.step)) pending.set_drawn(entry.step->field->name, *entry.value);
      if (entry.value) pending.card.fields.set(entry.step->field->name, *entry.value);
    }
  }

  /// The cards that break the rule as they were drawn, or repeat an earlier one.
  [[nodiscard]] std::vector<CardLabel> offenders(std::size_t rule) const {
    std::vector<CardLabel> labels;
    std::unordered_set<std::uint64_t> seen;
    for (std::size_t card = 0; card < cards_.size(); ++card) {
      const auto repeats = [&](const puzzle::Token& token) {
        return token.rule == rule && !seen.insert(token.key).second;
      };
      if (std::ranges::count(starts_[card].broken, rule) > 0 || std::ranges::any_of(starts_[card].tokens, repeats)) {
        labels.push_back(cards_[card]->pending->card.label());
      }
    }
    return labels;
  }

  [[nodiscard]] Error explain(const puzzle::Collision& collision) const {
    Names labels;
    for (const std::size_t rule : collision.rules) {
      if (!has(labels, names_[rule].label)) labels.push_back(names_[rule].label);
    }
    const std::size_t first = collision.rules.at(0);
    const std::string rules = enumerate(labels, "and");
    Diagnostic problem{names_[first].where, "",
                       "relax or drop one of them; more options or a wider 'margin' leave more room"};
    if (puzzle_.accounts.empty()) {
      problem.message = rules + " does not hold, and reads no draw that could make it";
      problem.hint = "change the cards, leave some out with 'where', or make a field that it reads a draw";
      problem.cards = offenders(first);
    } else if (!collision.proved) {
      problem.message =
          fmt::format("the search gave up: it found no way to keep {}{}", rules, labels.size() > 1 ? " together" : "");
    } else if (labels.size() > 1) {
      problem.message = fmt::format("these rules are impossible together: {}", rules);
    } else {
      problem.message = rules + " is impossible, whatever is drawn";
      problem.hint =
          puzzle_.rules[first] == Kind::unique ? "add options, or make fewer cards" : "ask less, or add options";
    }
    return Error({std::move(problem)});
  }

  static constexpr std::int64_t effort_of_expression = 4;
  static constexpr std::int64_t effort_of_find = 200;

  History& history_;
  const RepairContext& context_;
  RootScope root_;
  /// The fields that the search varies or works out; those and all that follow from them; all names that it reads.
  NameSet live_;
  NameSet affected_;
  NameSet read_;
  std::vector<CardHistory*> cards_;
  std::vector<const GroupRule*> rules_;
  puzzle::Puzzle puzzle_;
  std::vector<Verdict> starts_;
  /// By rule. One that reads a field that is worked out or found is left out.
  std::map<std::size_t, std::set<std::size_t>> draws_read_;
  /// Of requirements, by `key_of_test`. Each reads less than a whole card, and so meets the same more often.
  std::unordered_map<std::uint64_t, bool> results_;
  std::map<std::pair<const void*, Kind>, std::size_t> numbers_;
  std::vector<RuleName> names_;
};

}  // namespace

void repair_draws(History& history, const std::vector<PendingCard*>& cards, NameSet names,
                  const RepairContext& context) {
  DrawRepair(history, std::move(names), context).run(cards);
}

}  // namespace deckle
