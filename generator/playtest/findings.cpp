#include "playtest/findings.hpp"

namespace deckle {
namespace {

Value shaped(const Finding& finding, Value (*convert)(const Estimate&)) {
  List items = mapped(finding.estimates, convert);
  if (finding.figure.form == Figure::Form::list) return Value(std::move(items));
  if (finding.figure.form != Figure::Form::map) return items.front();
  Map entries;
  for (std::size_t item = 0; item < items.size(); ++item) entries.set(finding.figure.labels[item], items[item]);
  return Value(std::move(entries));
}

Value by_card(const CardFindings& findings, Value (*convert)(const Estimate&)) {
  Map cards;
  for (const CardFinding& card : findings.cards) {
    cards.set(card.card->id, Value(Map{{"played_rate", convert(card.played_rate)},
                                       {"win_rate", convert(card.win_rate)},
                                       {"worth", convert(card.worth.estimate())}}));
  }
  return Value(std::move(cards));
}

Value standouts_of(const CardFindings& findings) {
  List strong;
  List weak;
  for (const Standout& standout : findings.standouts) {
    List ids = mapped<Value>(standout.cards, &Card::id);
    (standout.lead() > 0 ? strong : weak)
        .emplace_back(Map{{"cards", Value(std::move(ids))},
                          {"win_rate", value_of(standout.win_rate)},
                          {"interval", interval_of(standout.win_rate)},
                          {"usual", value_of({standout.usual})},
                          {"worth", value_of(standout.worth)},
                          {"worth_interval", interval_of(standout.worth)}});
  }
  return Value(Map{{"strong", Value(std::move(strong))}, {"weak", Value(List(weak.rbegin(), weak.rend()))}});
}

}  // namespace

Value unmeasured_of(const CardFindings& findings) {
  return Value(mapped<Value>(findings.unmeasured(), [](const auto& reason) {
    return Map{{"cards", Value(mapped<Value>(reason.second, &Card::id))}, {"reason", Value(reason.first)}};
  }));
}

Value value_of(const Estimate& estimate) { return estimate.value ? Value(*estimate.value) : Value(); }

Value interval_of(const Estimate& estimate) {
  return estimate.interval ? Value(List{Value(estimate.interval->low), Value(estimate.interval->high)}) : Value();
}

Map to_map(const Findings& findings) {
  Map values;
  Map intervals;
  for (const Finding& finding : findings.figures) {
    values.set(finding.figure.name, shaped(finding, value_of));
    intervals.set(finding.figure.name, shaped(finding, interval_of));
  }
  if (findings.cards) {
    values.set("cards", by_card(*findings.cards, value_of));
    intervals.set("cards", by_card(*findings.cards, interval_of));
    values.set("standouts", standouts_of(*findings.cards));
    // A script may have given a figure of its own this name.
    if (!values.find("unmeasured")) values.set("unmeasured", unmeasured_of(*findings.cards));
  }
  values.set("intervals", Value(std::move(intervals)));
  return values;
}

}  // namespace deckle
