#include "deck/draws/constraints/keeper.hpp"

#include <algorithm>

#include "core/suggest.hpp"
#include "core/wording.hpp"
#include "input/expr/references.hpp"

namespace deckle {
namespace {

void check_fields_exist(const GroupRule& rule) {
  const CardRefs cards = mapped(rule.batch.cards, [](const PendingCard* pending) { return &pending->card; });
  for (const std::string& name : rule.reads) {
    if (std::ranges::any_of(cards, [&](const Card* card) { return card->fields.find(name) != nullptr; })) continue;
    throw Error(rule.group->unique->where(), "no card of this group has the field " + quote(name),
                suggest(name, field_names(cards)));
  }
}

}  // namespace

ConstraintKeeper::ConstraintKeeper(const RepairContext& context) : context_(context) {
  const auto look_at = [&](const std::vector<Field>& fields) {
    for (const Field& field : fields) {
      const auto* pick = std::get_if<PickDraw>(&field.rule);
      records_all_ = records_all_ || (pick && pick->pool);
      field_names_.insert(field.name);
    }
  };
  look_at(context.deck.fields);
  for (const Set& set : context.deck.sets) {
    look_at(set.fields);
    for (const Group& group : set.groups) {
      look_at(group.fields);
      records_all_ = records_all_ || !group.require.empty() || group.unique;
    }
  }
  if (!context.deck.script) return;
  for (std::string& word : words_in(context.deck.script->text)) script_words_.insert(std::move(word));
}

/// Goes by the text, so it may name too much but never too little. "*" stands for every field.
NameSet ConstraintKeeper::names_read(const std::vector<const Expr*>& exprs) const {
  NameSet names;
  bool uses_script = false;
  for (const Expr* expr : exprs) {
    for (const std::string& word : expr->words()) {
      uses_script = uses_script || (script_words_.contains(word) && !field_names_.contains(word));
      names.insert(word);
    }
  }
  if (uses_script) names.insert(script_words_.begin(), script_words_.end());
  if (names.contains("card") || names.contains("typed") || names.contains("_ENV")) {
    names.insert(field_names_.begin(), field_names_.end());
    names.insert("*");
  }
  return names;
}

NameSet ConstraintKeeper::names_read(const Field& field, const DrawTerms& terms) const {
  std::vector<const Expr*> exprs;
  if (field.when) exprs.push_back(&*field.when);
  if (const auto* value = std::get_if<Expr>(&field.rule)) exprs.push_back(value);
  if (const auto* pick = std::get_if<PickDraw>(&field.rule); pick && pick->take) exprs.push_back(&*pick->take);
  if (const auto* find = std::get_if<FindDraw>(&field.rule)) {
    exprs.push_back(&find->candidate);
    if (find->until) exprs.push_back(&*find->until);
  }
  NameSet names = names_read(exprs);
  if (terms.vary_by) names.insert(*terms.vary_by);
  return names;
}

CardHistory& ConstraintKeeper::history_of(PendingCard& card) {
  CardHistory*& history = histories_[&card];
  if (!history) history = &history_.cards.emplace_back(CardHistory{&card, card.card.fields});
  return *history;
}

void ConstraintKeeper::add_group(const Set& set, const Group& group, const Batch& batch) {
  if (!records_all_ || batch.cards.empty()) return;
  for (PendingCard* card : batch.cards) history_of(*card);
  const auto add = [&](const Expr* test, NameSet reads) {
    GroupRule& rule = history_.rules.emplace_back(GroupRule{&group, batch, test, std::move(reads)});
    for (const Field* field : context_.deck.fields_of(set, group)) {
      if (rule.reads.contains(field->name)) rule.awaited.insert(field);
    }
    if (rule.awaited.empty()) enforce(rule);
  };
  for (const Expr& test : group.require) add(&test, names_read({&test}));
  if (!group.unique) return;
  const Setting listed = group.unique->read(RootScope(context_.lua, context_.deck.globals, batch.key));
  NameSet names;
  if (!listed.value().text() && (!listed.value().list() || listed.value().list()->empty())) {
    throw listed.mismatch("a list of fields", "name those that tell the cards apart, as in unique: [costs, reward]");
  }
  for (const Value& name : listed.items()) names.insert(listed.part(name).text());
  add(nullptr, std::move(names));
}

void ConstraintKeeper::run_field(const Field& field, const std::vector<Batch>& batches, bool is_default,
                                 DrawTotals& totals) {
  std::vector<Batch> takers = batches;
  for (Batch& batch : takers) {
    std::erase_if(batch.cards,
                  [&](const PendingCard* card) { return is_default && card->card.fields.find(field.name); });
  }
  const RootScope scope(context_.lua, context_.deck.globals, Hash(batches.front().key).add("settings"));
  DrawTerms terms = apply_field(field, std::move(takers), scope, totals, *this);
  if (!records_all_ && !terms.needs_repair) return;

  Step& step = history_.steps.emplace_back(
      Step{&field, is_default && records_all_, batches, names_read(field, terms), std::move(terms)});
  // Without a history, the cards start from what they hold now, and only the takers can be known.
  if (!records_all_) step.batches = step.terms.takers;
  add_ledgers(step);
  for (std::size_t batch = 0; batch < batches.size(); ++batch) {
    for (PendingCard* card : step.batches[batch].cards) history_of(*card).entries.push_back({&step, batch});
    for (PendingCard* card : step.terms.takers[batch].cards) {
      history_of(*card).entries.back().value = *card->card.fields.find(field.name);
    }
  }
  if (step.terms.needs_repair) repair_draws(history_, cards_in(step.batches), {field.name}, context_);
  std::vector<const GroupRule*> ready;
  for (GroupRule& rule : history_.rules) {
    if (rule.awaited.erase(&field) > 0 && rule.awaited.empty()) ready.push_back(&rule);
  }
  // Rules that become ready together all read this field, so one repair meets all those of a group.
  for (const GroupRule* rule : ready) {
    if (!rule->test) check_fields_exist(*rule);
  }
  for (std::size_t i = 0; i < ready.size(); ++i) {
    if (i == 0 || ready[i]->group != ready[i - 1]->group) enforce(*ready[i]);
  }
  if (records_all_) return;
  history_ = {};
  histories_.clear();
}

void ConstraintKeeper::add_ledgers(Step& step) {
  const Field& field = *step.field;
  const DrawTerms& terms = step.terms;
  if (terms.options.values().empty()) return;
  if (terms.pool) {
    step.ledgers.assign(step.batches.size(), pools_.at(*terms.pool).ledger);
  } else if (terms.quotas.empty()) {
    history_.ledgers.push_back(
        {"the balance of " + quote(field.name), field.where, terms.options, {}, terms.penalties, terms.margin});
    step.ledgers.assign(step.batches.size(), &history_.ledgers.back());
  }
  for (const std::vector<Quota>& quotas : terms.quotas) {
    Ledger& ledger =
        history_.ledgers.emplace_back(Ledger{"the shares of " + quote(field.name), field.where, terms.options, quotas});
    // Each set's remainders make up for those of the sets before it.
    const bool has_slack = std::ranges::any_of(quotas, [](const Quota& quota) { return quota.least < quota.most; });
    if (has_slack && &quotas != &terms.quotas.back()) ledger.state = Ledger::State::fixed;
    step.ledgers.push_back(&ledger);
  }
}

void ConstraintKeeper::enforce(const GroupRule& rule) {
  if (!rule.test) check_fields_exist(rule);
  repair_draws(history_, rule.batch.cards, rule.reads, context_);
}

void ConstraintKeeper::balance(Ledger& ledger) {
  ledger.state = Ledger::State::due;
  const auto step = std::ranges::find_if(history_.steps,
                                         [&](const Step& own) { return std::ranges::count(own.ledgers, &ledger) > 0; });
  if (step != history_.steps.end()) repair_draws(history_, cards_in(step->batches), {step->field->name}, context_);
}

void ConstraintKeeper::finish() {
  for (auto& entry : pools_) balance(*entry.second.ledger);
}

void ConstraintKeeper::join_pool(const Field& field, const std::string& name, const Numbering& options,
                                 PickProblem& problem) {
  const auto& draw = std::get<PickDraw>(field.rule);
  Pool& pool = pools_[name];
  Ledger* last = pool.ledger;
  if (last && !draw.margin) problem.margin = last->margin;
  bool is_alike = last && last->margin == problem.margin && last->options.values().size() == options.values().size();
  for (std::size_t option = 0; option < problem.penalties.size(); ++option) {
    const Value& value = options.values()[option];
    std::int64_t& penalty = pool.penalties[value.to_json()];
    is_alike = is_alike && last->options.find(&value) && (!draw.penalty || penalty == problem.penalties[option]);
    if (draw.penalty) penalty = problem.penalties[option];
    problem.penalties[option] = penalty;
  }
  if (last && !is_alike) {
    balance(*last);
    last->state = Ledger::State::fixed;
  }
  for (const CardHistory& card : history_.cards) {
    for (const CardHistory::Entry& entry : card.entries) {
      if (entry.step->terms.pool != name || !entry.value) continue;
      for (const Value& value : entry.step->terms.is_list ? *entry.value->list() : List{*entry.value}) {
        if (const auto option = options.find(&value)) ++problem.penalties[*option];
      }
    }
  }
  if (is_alike) return;
  pool.ledger = &history_.ledgers.emplace_back(
      Ledger{"the balance of the pool " + quote(name), field.where, options, {}, problem.penalties, problem.margin});
  pool.ledger->state = Ledger::State::open;
}

}  // namespace deckle
