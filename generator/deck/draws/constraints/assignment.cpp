#include "deck/draws/constraints/assignment.hpp"

#include <algorithm>

#include "core/lists.hpp"

namespace deckle::puzzle {
namespace {

std::int64_t beyond(std::int64_t count, std::int64_t limit) { return std::max<std::int64_t>(0, count - limit); }

std::int64_t least(const Quota& quota) { return static_cast<std::int64_t>(quota.least); }
std::int64_t most(const Quota& quota) { return static_cast<std::int64_t>(quota.most); }

}  // namespace

const Verdict& Judge::verdict(std::size_t card, const Hands& hands) {
  std::uint64_t key = puzzle_.cards[card].data_key;
  for (const auto& hand : hands) {
    key = scramble(key + (hand ? hand->size() + 2 : 1));
    if (!hand) continue;
    for (const std::size_t option : *hand) key = scramble(key + option + 1);
    effort_ += std::ssize(*hand) / 8;
  }
  const std::uint64_t own_key = scramble(~key + card);
  if (const auto found = shared_.find(key); found != shared_.end()) return found->second;
  if (const auto found = personal_.find(own_key); found != personal_.end()) return found->second;
  Verdict verdict = puzzle_.judge(card, hands);
  effort_ += verdict.effort;
  const bool is_personal = verdict.personal;
  return (is_personal ? personal_ : shared_).emplace(is_personal ? own_key : key, std::move(verdict)).first->second;
}

Assignment::Assignment(Judge& judge, RuleSet in_force)
    : judge_(judge), in_force_(std::move(in_force)), tokens_(in_force_.size()) {
  for (const Account& account : puzzle().accounts) {
    Counts& counts = counts_.emplace_back();
    if (account.windows.empty() || !in_force_[account.rule]) continue;
    counts.of_option.resize(account.options);
    for (const std::vector<Quota>& window : account.windows) counts.misfits.push_back({.under = sum_of(window, least)});
  }
  for (const CardDraws& card : puzzle().cards) {
    const std::size_t number = hands_.size();
    hands_.push_back(card.start);
    verdicts_.push_back(&judge.verdict(number, card.start));
    count(number, card.start, *verdicts_.back(), 1);
    price_ += is_changed(number) ? card.price : 0;
  }
  for (Counts& counts : counts_) counts.to_come = 0;
  for (std::size_t rule = 0; rule < tokens_.size(); ++rule) {
    if (puzzle().rules[rule] == Kind::unique) continue;
    Tokens& tokens = tokens_[rule];
    faults_ -= tokens.faults;
    tokens.repeats = tokens.pairs = tokens.faults = 0;
    for (auto& entry : tokens.times) entry.second.allowed = entry.second.now;
  }
}

bool Assignment::is_changed(std::size_t card) const {
  const Hands& kept = puzzle().cards[card].kept;
  for (std::size_t slot = 0; slot < kept.size(); ++slot) {
    if (kept[slot] && kept[slot] != hands_[card][slot]) return true;
  }
  return false;
}

bool Assignment::is_suspect(std::size_t card) const {
  const Verdict& verdict = *verdicts_[card];
  if (std::ranges::any_of(verdict.broken, [&](std::size_t rule) { return in_force_[rule]; })) return true;
  for (const Token& token : verdict.tokens) {
    if (tokens_[token.rule].faults == 0) continue;
    const Tokens::Times& times = tokens_[token.rule].times.at(token.key);
    if (times.now > (puzzle().rules[token.rule] == Kind::steady ? times.allowed : 1)) return true;
  }
  for (std::size_t slot = 0; slot < hands_[card].size(); ++slot) {
    const std::size_t account = puzzle().cards[card].accounts[slot];
    const Counts& counts = counts_[account];
    if (counts.faults == 0 || !hands_[card][slot]) continue;
    const std::vector<Quota>& window = puzzle().accounts[account].windows[counts.best_window];
    const bool any_over = counts.misfits[counts.best_window].over > 0;
    for (const std::size_t option : *hands_[card][slot]) {
      if (counts.of_option[option] > (any_over ? most(window[option]) : least(window[option]))) return true;
    }
  }
  return false;
}

void Assignment::set(std::size_t card, const Hands& hands) {
  const std::int64_t price = puzzle().cards[card].price;
  price_ -= is_changed(card) ? price : 0;
  count(card, hands_[card], *verdicts_[card], -1);
  hands_[card] = hands;
  verdicts_[card] = &judge_.verdict(card, hands);
  count(card, hands, *verdicts_[card], 1);
  price_ += is_changed(card) ? price : 0;
}

void Assignment::count(std::size_t card, const Hands& hands, const Verdict& verdict, std::int64_t change) {
  for (const std::size_t rule : verdict.broken) faults_ += in_force_[rule] ? change : 0;
  for (const Token& token : verdict.tokens) {
    if (in_force_[token.rule]) count_token(token, change);
  }
  for (std::size_t slot = 0; slot < hands.size(); ++slot) {
    const std::size_t account = puzzle().cards[card].accounts[slot];
    if (!hands[slot] || counts_[account].misfits.empty()) continue;
    for (const std::size_t option : *hands[slot]) count_option(account, option, change);
  }
}

void Assignment::count_all_out() {
  for (std::size_t card = 0; card < hands_.size(); ++card) count(card, hands_[card], *verdicts_[card], -1);
}

bool Assignment::is_dead_end() const {
  std::int64_t repairable = 0;
  for (const Counts& counts : counts_) {
    const auto is_open = [&](const Misfit& misfit) { return misfit.over == 0 && misfit.under <= counts.to_come; };
    if (!counts.misfits.empty() && std::ranges::none_of(counts.misfits, is_open)) return true;
    repairable += counts.faults;
  }
  return faults_ > repairable;
}

void Assignment::count_option(std::size_t account, std::size_t option, std::int64_t change) {
  Counts& counts = counts_[account];
  const std::int64_t before = counts.of_option[option];
  const std::int64_t after = counts.of_option[option] += change;
  counts.to_come -= change;
  faults_ -= counts.faults;
  for (std::size_t window = 0; window < counts.misfits.size(); ++window) {
    const Quota& quota = puzzle().accounts[account].windows[window][option];
    Misfit& misfit = counts.misfits[window];
    misfit.over += beyond(after, most(quota)) - beyond(before, most(quota));
    misfit.under += beyond(least(quota), after) - beyond(least(quota), before);
    // One change repairs a pick too many and a pick too few at once.
    const std::int64_t faults = std::max(misfit.over, misfit.under);
    if (window > 0 && faults >= counts.faults) continue;
    counts.faults = faults;
    counts.best_window = window;
  }
  faults_ += counts.faults;
}

void Assignment::count_token(const Token& token, std::int64_t change) {
  Tokens& tokens = tokens_[token.rule];
  const Kind kind = puzzle().rules[token.rule];
  Tokens::Times& times = tokens.times[token.key];
  const std::int64_t others = change > 0 ? times.now : times.now - 1;
  times.now += change;
  tokens.repeats += others >= (kind == Kind::steady ? times.allowed : 1) ? change : 0;
  tokens.pairs += kind == Kind::varied ? change * others : 0;
  faults_ -= tokens.faults;
  tokens.faults = std::max<std::int64_t>({0, tokens.repeats, tokens.pairs});
  faults_ += tokens.faults;
}

}  // namespace deckle::puzzle
