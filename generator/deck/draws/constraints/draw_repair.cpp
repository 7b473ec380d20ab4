#include "deck/draws/constraints/draw_repair.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>

#include "core/limits.hpp"
#include "core/wording.hpp"
#include "deck/draws/constraints/rerun.hpp"
#include "input/tables/headings.hpp"

namespace deckle {
namespace {

using puzzle::Hands;
using puzzle::Kind;
using puzzle::Verdict;

/// Poses the puzzle for all that is within reach, and then changes the cards or explains why it cannot.
class DrawRepair {
 public:
  DrawRepair(const History& history, const Reach& reach, const RepairContext& context)
      : history_(history),
        reach_(reach),
        context_(context),
        rules_(puzzle_),
        rerunner_(context, reach, puzzle_, rules_) {}

  void run() {
    pose();
    Random random(Hash(context_.deck.random_key()).add("rules").add(context_.salt));
    const auto result = puzzle::solve(puzzle_, random);
    if (const auto* collision = std::get_if<puzzle::Collision>(&result)) throw explain(*collision);
    const auto& solution = std::get<std::vector<Hands>>(result);
    for (std::size_t card = 0; card < reach_.cards.size(); ++card) {
      if (solution[card] != puzzle_.cards[card].start) commit(card, solution[card]);
    }
  }

 private:
  using Entry = CardHistory::Entry;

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
      const Value* kept = entry.step->is_draw() ? pending.kept(entry.step->field->name) : nullptr;
      if (!reach_.has_hand(entry)) {
        if (!reach_.is_live(*entry.step)) add_if_read(entry.step->field->name, entry.value.value_or(Value()));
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
    card_draws.price = pending.is_pinned ? PendingCard::pinned_price : !pending.locked ? 0 : is_spoiled ? 1 : 1000;
    card_draws.data_key = data_key.value();
    return card_draws;
  }

  void pose() {
    for (const GroupRule* rule : reach_.rules) {
      rules_.number_of(*rule);
      read_.insert(rule->reads.begin(), rule->reads.end());
      puzzle_.order_counts = puzzle_.order_counts || rule->test;
    }
    for (const Step& step : history_.steps) {
      if (!reach_.is_live(step)) continue;
      read_.insert(step.field->name);
      read_.insert(step.reads.begin(), step.reads.end());
      puzzle_.order_counts = puzzle_.order_counts || step.terms.ring || share_a_name(step.reads, reach_.live);
    }
    std::map<const void*, std::size_t> draws;
    std::vector<const Ledger*> ledgers;
    for (const CardHistory* card : reach_.cards) puzzle_.cards.push_back(draws_of(*card, draws, ledgers));
    for (const Ledger* ledger : ledgers) add_account(ledger);
    for (const GroupRule* rule : reach_.rules) note_draws_read(*rule, draws);
    puzzle_.judge = [&](std::size_t card, const Hands& hands) {
      return hands == puzzle_.cards[card].start ? starts_[card] : rerunner_.judge(card, hands);
    };
    // This meets every rule, so that all have their numbers before the search starts.
    Diagnostics problems;
    for (std::size_t card = 0; card < reach_.cards.size() && !context_.lua.has_run_away(); ++card) {
      const auto test = [&] { starts_.push_back(rerunner_.run(card, puzzle_.cards[card].start, reach_.live).verdict); };
      problems.attempt(test, reach_.cards[card]->pending->card.label());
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
    rerunner_.set_draws_read(rules_.number_of(rule), std::move(read));
  }

  void add_account(const Ledger* ledger) {
    constexpr std::size_t streams = 1'000'000;
    const std::size_t number = puzzle_.accounts.size();
    puzzle::Account& account = puzzle_.accounts.emplace_back(puzzle::Account{0, streams});
    if (!ledger) return;
    account.rule = rules_.number_of(*ledger);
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
      account.windows = {mapped(counts, [](std::size_t count) { return Quota{count, count}; })};
      puzzle_.is_complete = false;
    } else if (ledger->quotas.empty()) {
      account.windows = puzzle::balanced_windows(ledger->penalties, ledger->margin, counts, puzzle_.is_complete);
    } else {
      account.windows = {ledger->quotas};
    }
  }

  void commit(std::size_t number, const Hands& hands) {
    CardHistory& history = *reach_.cards[number];
    PendingCard& pending = *history.pending;
    CardRerunner::Trial trial;
    Diagnostics problems;
    problems.attempt([&] { trial = rerunner_.run(number, hands, reach_.affected); }, pending.card.label());
    problems.throw_if_errors();
    pending.card.fields = history.base;
    pending.redrawn = false;
    for (std::size_t i = 0; i < history.entries.size(); ++i) {
      Entry& entry = history.entries[i];
      entry.value = trial.values[i];
      if (entry.value && entry.step->is_draw()) pending.set_drawn(entry.step->field->name, *entry.value);
      if (entry.value) pending.card.fields.set(entry.step->field->name, *entry.value);
    }
  }

  /// The cards that break the rule as they were drawn, or repeat an earlier one.
  [[nodiscard]] std::vector<CardLabel> offenders(std::size_t rule) const {
    std::vector<CardLabel> labels;
    std::unordered_set<std::uint64_t> seen;
    for (std::size_t card = 0; card < reach_.cards.size(); ++card) {
      const auto repeats = [&](const puzzle::Token& token) {
        return token.rule == rule && !seen.insert(token.key).second;
      };
      if (std::ranges::count(starts_[card].broken, rule) > 0 || std::ranges::any_of(starts_[card].tokens, repeats)) {
        labels.push_back(reach_.cards[card]->pending->card.label());
      }
    }
    return labels;
  }

  [[nodiscard]] Error explain(const puzzle::Collision& collision) const {
    Names labels;
    for (const std::size_t rule : collision.rules) {
      add_if_new(labels, rules_[rule].label);
    }
    const std::size_t first = collision.rules.at(0);
    const std::string rules = enumerate(labels, "and");
    Diagnostic problem{rules_[first].where, "",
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
    if (collision.proved && collision.shortage && !puzzle_.accounts.empty()) {
      problem.message += fmt::format("; {} must differ, and only {} can", counted(collision.shortage->cards, "card"),
                                     with_commas(collision.shortage->different));
    }
    return Error({std::move(problem)});
  }

  const History& history_;
  const Reach& reach_;
  const RepairContext& context_;
  /// All the names that the live fields and the rules read.
  NameSet read_;
  puzzle::Puzzle puzzle_;
  RuleList rules_;
  CardRerunner rerunner_;
  /// On each card as it was drawn.
  std::vector<Verdict> starts_;
};

}  // namespace

void repair_draws(History& history, const std::vector<PendingCard*>& cards, NameSet names,
                  const RepairContext& context) {
  const Reach reach = find_reach(history, cards, std::move(names));
  if (!reach.cards.empty()) DrawRepair(history, reach, context).run();
}

}  // namespace deckle
