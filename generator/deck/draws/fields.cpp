#include "deck/draws/fields.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <numeric>

#include "core/limits.hpp"
#include "core/numbers.hpp"
#include "core/suggest.hpp"
#include "core/wording.hpp"
#include "deck/draws/constraints/keeper.hpp"
#include "deck/draws/dealer.hpp"
#include "deck/draws/pick_repair.hpp"

namespace deckle {
namespace {

class FieldRunner {
 public:
  FieldRunner(const Field& field, std::vector<Batch> batches, const Scope& scope, DrawTotals& totals,
              ConstraintKeeper& keeper)
      : field_(field), batches_(std::move(batches)), scope_(scope), totals_(totals), keeper_(keeper) {}

  DrawTerms run() {
    if (field_.when) {
      for (Batch& batch : batches_) {
        std::vector<PendingCard*> chosen;
        for_each_card(batch, "when", [&](PendingCard& pending, const Scope& scope) {
          std::optional<Diagnostic> doubt;
          if (field_.when->passes(scope, doubt)) chosen.push_back(&pending);
          totals_.doubts.add_unless(pending.group->look.allowed, std::move(doubt));
        });
        batch.cards = std::move(chosen);
      }
    }
    problems_.throw_if_errors();
    problems_.attempt([&] { std::visit([&](const auto& rule) { apply(rule); }, field_.rule); });
    problems_.throw_if_errors();
    terms_.takers = std::move(batches_);
    return std::move(terms_);
  }

 private:
  template <typename Action>
  void for_each_card(const Batch& batch, std::string_view purpose, Action action) {
    for (PendingCard* pending : batch.cards) {
      try {
        action(*pending, CardScope(scope_, pending->card, card_key(batch, purpose, *pending)));
      } catch (const Runaway& error) {
        problems_.add_all(error, pending->card.label());
        return;
      } catch (const Error& error) {
        problems_.add_all(error, pending->card.label());
      }
    }
  }

  [[nodiscard]] Random stream_of(const Batch& batch, bool has_kept) const {
    return Random(has_kept && totals_.salt != 0 ? Hash(batch.key).add(totals_.salt) : batch.key);
  }

  Value paid_for(Value value) {
    totals_.budget.spend(ValueBudget::weight_of(field_.name, value), field_.where);
    return value;
  }

  [[nodiscard]] std::size_t card_count() const {
    return sum_of(batches_, [](const Batch& batch) { return batch.cards.size(); });
  }

  void apply(const Expr& expr) {
    for (const Batch& batch : batches_) {
      for_each_card(batch, "value", [&](PendingCard& pending, const Scope& scope) {
        Value value = expr.evaluate(scope);
        pending.card.fields.set(field_.name, paid_for(std::move(value)));
      });
    }
  }

  /// Reads what belongs to the draw as a whole, and so cannot depend on one card.
  [[nodiscard]] Setting read_shared(const Expr& expr) const {
    try {
      return expr.read(scope_);
    } catch (const UnknownName& unknown) {
      const std::vector<PendingCard*>& cards = batches_.front().cards;
      if (cards.empty() || !cards.front()->card.fields.find(unknown.name())) throw;
      const Diagnostic& problem = unknown.diagnostics().front();
      throw Error(
          problem.where, problem.message,
          quote(expr.key()) +
              " is the same for all the cards of a draw, so it cannot read their fields; use 'when', or two groups");
    }
  }

  [[nodiscard]] std::vector<std::int64_t> read_penalties(const PickDraw& draw, const List& options) const {
    std::vector<std::int64_t> penalties(options.size());
    if (!draw.penalty) return penalties;
    Map numbers;
    for (std::size_t option = 0; option < options.size(); ++option) {
      numbers.set(options[option].to_text(), Value(option));
    }
    const Setting setting = read_shared(*draw.penalty);
    for (const auto& [name, penalty] : setting.map()) {
      const Value* number = numbers.find(name);
      if (!number) {
        throw Error(setting.where(), quote(name) + " has a penalty but is not an option",
                    suggest(name, numbers.names()));
      }
      penalties[static_cast<std::size_t>(*number->number())] =
          setting.part(penalty).integer(-largest_score, largest_score);
    }
    return penalties;
  }

  void apply(const PickDraw& draw) {
    const Setting listed = read_shared(draw.options);
    Numbering options;
    for (const Value& option : listed.list()) {
      if (options.add(option).second) continue;
      throw Error(listed.where(), fmt::format("the option {} is listed twice", quote(option.to_text())),
                  "to make options rarer use 'penalty', or 'deal' with weights");
    }
    if (options.values().empty()) throw listed.mismatch("a list of at least one option", "add options");
    PickProblem problem{read_penalties(draw, options.values()),
                        {},
                        draw.margin ? read_shared(*draw.margin).integer(0, largest_score) : 0,
                        draw.distinct && read_shared(*draw.distinct).flag(),
                        draw.unique && read_shared(*draw.unique).flag(),
                        draw.ring && read_shared(*draw.ring).flag()};
    if (problem.ring && !draw.take && !std::ranges::all_of(options.values(), &Value::list))
      throw Error(draw.ring->where(), "a ring needs 'take'", "say how many edges there are, as in take: 6");
    for (const Batch& batch : batches_) {
      for_each_card(batch, "take", [&](PendingCard& /*pending*/, const Scope& scope) {
        problem.takes.push_back(draw.take ? draw.take->read(scope).count(0, limits::take) : 1);
      });
    }
    const std::vector<PendingCard*> cards = cards_in(batches_);
    if (problems_.has_errors() || cards.empty()) return;
    if (static_cast<std::size_t>(count_picks(problem)) > limits::values) {
      throw Error(field_.where, over_limit("this draw is", limits::values, "picks"),
                  "lower 'take', or make fewer cards");
    }

    const std::vector<KeptHand> kept = mapped(cards, [&](const PendingCard* pending) {
      return KeptHand{hand_of(pending->kept(field_.name), draw.take.has_value(), options), pending->price()};
    });
    if (draw.pool) terms_.pool = read_shared(*draw.pool).text();
    if (terms_.pool) keeper_.join_pool(field_, *terms_.pool, options, problem);
    const std::vector<Hand> hands = terms_.pool ? pick_for_pool(problem, kept) : pick(problem, kept);
    terms_.options = options;
    terms_.is_list = draw.take.has_value();
    terms_.penalties = problem.penalties;
    terms_.margin = problem.margin;
    terms_.distinct = problem.distinct;
    terms_.unique = problem.unique;
    terms_.ring = problem.ring;
    PickNote& note = totals_.pick_notes.emplace_back(
        PickNote{field_.name, {}, {}, problem.margin, draw.penalty ? read_shared(*draw.penalty).map() : Map()});
    // Statistics count the items of a list, and so those of an option that is one.
    for (const Value& option : options.values())
      note.options = concatenated(std::move(note.options), draw.take ? List{option} : listed.part(option).items());
    for (std::size_t card = 0; card < cards.size(); ++card) {
      List picked = mapped(hands[card], [&](std::size_t option) { return options.values()[option]; });
      cards[card]->set_drawn(field_.name, paid_for(draw.take ? Value(std::move(picked)) : picked.front()));
      note.sets.insert(cards[card]->card.set);
    }
  }

  [[nodiscard]] std::vector<Hand> pick(const PickProblem& problem, const std::vector<KeptHand>& kept) {
    if (std::any_of(kept.begin(), kept.end(), [](const KeptHand& card) { return card.hand; })) {
      Random random = stream_of(batches_.front(), true);
      if (auto hands = repair_hands(problem, kept, random)) return std::move(*hands);
    }
    Random random = stream_of(batches_.front(), false);
    refuse_if_impossible(problem);
    // Where many rings are wanted, different ones are hard to pick in balance, and easy to bring into it afterwards.
    const bool has_way_round = problem.ring && problem.unique;
    if (auto hands = has_way_round ? pick_balanced(problem, random, 500'000) : pick_balanced(problem, random))
      return std::move(*hands);
    terms_.needs_repair = true;
    if (has_way_round) {
      PickProblem unbalanced = problem;
      unbalanced.margin = count_picks(problem);
      if (auto hands = pick_balanced(unbalanced, random)) return std::move(*hands);
    }
    return rough_hands(problem, kept, random);
  }

  /// Only the pool as a whole must be in balance, which the keeper sees to at its end.
  [[nodiscard]] std::vector<Hand> pick_for_pool(const PickProblem& problem, const std::vector<KeptHand>& kept) {
    PickProblem unscored = problem;
    std::ranges::fill(unscored.penalties, 0);
    refuse_if_impossible(unscored);
    Random random = stream_of(batches_.front(), false);
    terms_.needs_repair = problem.distinct || problem.unique;
    return rough_hands(problem, kept, random);
  }

  void refuse_if_impossible(const PickProblem& problem) const {
    const auto failure = disprove_by_counting(problem);
    if (!failure) return;
    throw Error(field_.where, fmt::format("the draw {} is impossible: {}", quote(field_.name), failure->reason),
                failure->hint);
  }

  /// A seat for each card of the batch, with the value that the lock has for it.
  [[nodiscard]] std::vector<Seat> seats_for(const Batch& batch) {
    return mapped(batch.cards, [&](const PendingCard* pending) {
      const Value* family = terms_.vary_by ? pending->card.fields.find(*terms_.vary_by) : nullptr;
      return Seat{family && !family->is_nil() ? std::optional(families_.add(*family).first) : std::nullopt,
                  terms_.options.find(pending->kept(field_.name)), pending->price()};
    });
  }

  void hand_out(const Batch& batch, const std::vector<Seat>& seats, const std::vector<std::size_t>& dealt,
                Holdings& holdings) {
    for (std::size_t seat = 0; seat < seats.size(); ++seat) {
      batch.cards[seat]->set_drawn(field_.name, paid_for(terms_.options.values()[dealt[seat]]));
      if (const auto& family = seats[seat].family) holdings.add(*family, dealt[seat], 1);
    }
  }

  [[nodiscard]] std::vector<double> read_weights(const DealDraw& draw, Numbering& values) const {
    const Setting setting = read_shared(draw.values);
    std::vector<double> weights;
    const auto add = [&](const Value& value, double weight) {
      const std::size_t number = values.add(value).first;
      weights.resize(values.values().size());
      weights[number] += weight;
    };
    if (const Map* weighted = setting.value().map()) {
      for (const auto& [key, weight] : *weighted) {
        const auto share = share_in(weight);
        const Value amount = share ? Value(*share) : weight;
        if (key.starts_with('$') && key.size() > 1 && !is_digit(key[1])) {
          throw Error(setting.where(), fmt::format("the key {} is not evaluated", quote(key)),
                      "compute the whole map, as in ${{[kind] = 2}}");
        }
        const double each = Setting(amount, setting.where(), key).number(0, largest_score);
        for (const Value& value : expand_range(key, setting.where()).value_or(List{Value::from_plain(key)})) {
          add(value, each);
        }
      }
    } else {
      for (const Value& value : setting.list()) add(value, 1);
    }
    if (std::accumulate(weights.begin(), weights.end(), 0.0) > 0) return weights;
    throw Error(setting.where(), "there is nothing to deal", "give it a value whose weight is more than zero");
  }

  [[nodiscard]] std::optional<std::string> read_vary_by(const std::optional<Expr>& vary_by) const {
    if (!vary_by || card_count() == 0) return std::nullopt;
    const std::string name = read_shared(*vary_by).text();
    const CardRefs cards = mapped(cards_in(batches_), [](const PendingCard* pending) { return &pending->card; });
    if (std::ranges::any_of(cards, [&](const Card* card) { return card->fields.find(name) != nullptr; })) return name;
    throw Error(vary_by->where(), "no card of this draw has the field " + quote(name),
                suggest_or(name, field_names(cards), "name a field that is written above this one"));
  }

  void apply(const DealDraw& draw) {
    const std::vector<double> weights = read_weights(draw, terms_.options);
    terms_.vary_by = read_vary_by(draw.vary_by);
    Holdings holdings(weights.size());
    std::vector<std::size_t> used(weights.size());
    for (const Batch& batch : batches_) {
      const std::vector<Seat> seats = seats_for(batch);
      Random random = stream_of(batch, keeps_any(seats));
      const auto& quotas = terms_.quotas.emplace_back(share_out(weights, seats.size(), used, random));
      const auto dealt = deal_values(quotas, seats, holdings, random);
      hand_out(batch, seats, dealt, holdings);
      for (const std::size_t value : dealt) ++used[value];
    }
  }

  /// How many of the first `cards` cards are marked.
  [[nodiscard]] std::size_t marks_among(const Setting& amount, std::size_t cards) const {
    if (const auto share = share_in(amount.value())) {
      if (*share < 0 || *share > 1) throw amount.mismatch("from 0% to 100%", "choose a share in that range");
      return static_cast<std::size_t>(std::floor(*share * static_cast<double>(cards) + 1e-9));
    }
    if (const double* number = amount.value().number(); number && *number > 0 && *number < 1) {
      throw amount.mismatch("a whole number or a percentage", fmt::format("write {}%", format_number(*number * 100)));
    }
    const std::size_t marks = amount.count(0, limits::cards);
    if (marks <= card_count()) return cards == 0 ? 0 : marks * cards / card_count();
    throw Error(amount.where(),
                fmt::format("the draw {} is impossible: it cannot mark {} of {}", quote(field_.name), marks,
                            counted(card_count(), "card")),
                "mark fewer, or make more cards");
  }

  void apply(const MarkDraw& draw) {
    const Setting amount = read_shared(draw.amount);
    terms_.options.add(Value(false));
    terms_.options.add(Value(true));
    terms_.vary_by = read_vary_by(draw.vary_by);
    Holdings holdings(2);
    std::size_t cards_before = 0;
    for (const Batch& batch : batches_) {
      const std::size_t cards = batch.cards.size();
      const std::size_t marks = marks_among(amount, cards_before + cards) - marks_among(amount, cards_before);
      cards_before += cards;
      const std::size_t rest = cards - marks;
      const std::vector<Seat> seats = seats_for(batch);
      Random random = stream_of(batch, keeps_any(seats));
      terms_.quotas.push_back({{rest, rest, rest}, {marks, marks, marks}});
      const auto dealt = terms_.vary_by ? spread_marks(marks, seats, holdings, random)
                                        : deal_values(terms_.quotas.back(), seats, holdings, random);
      hand_out(batch, seats, dealt, holdings);
    }
  }

  void apply(const FindDraw& draw) {
    constexpr std::size_t usual_tries = 10'000;
    constexpr std::size_t most_tries = 10'000'000;
    FindProblem problem{field_,
                        draw,
                        {},
                        draw.tries ? read_shared(*draw.tries).count(1, most_tries) : usual_tries,
                        draw.unique && read_shared(*draw.unique).flag()};
    const std::vector<PendingCard*> cards = cards_in(batches_);
    for (const Batch& batch : batches_) {
      for (PendingCard* pending : batch.cards) {
        problem.seekers.push_back({&pending->card, card_key(batch, "find", *pending), pending->kept(field_.name)});
      }
    }
    terms_.tries = problem.tries;
    terms_.unique = problem.unique;
    const std::vector<Value> found = totals_.finder.find(problem);
    for (std::size_t card = 0; card < cards.size(); ++card) cards[card]->set_drawn(field_.name, paid_for(found[card]));
  }

  static constexpr std::int64_t largest_score = 1'000'000'000;

  const Field& field_;
  std::vector<Batch> batches_;
  const Scope& scope_;
  DrawTotals& totals_;
  ConstraintKeeper& keeper_;
  Diagnostics problems_;
  DrawTerms terms_;
  /// The values of the field that `vary_by` names.
  Numbering families_;
};

}  // namespace

std::vector<PendingCard*> cards_in(const std::vector<Batch>& batches) {
  std::vector<PendingCard*> cards;
  for (const Batch& batch : batches) cards.insert(cards.end(), batch.cards.begin(), batch.cards.end());
  return cards;
}

Hash card_key(const Batch& batch, std::string_view purpose, const PendingCard& pending) {
  const Origin& origin = pending.origin;
  return level_key(batch.deck_key, batch.level, origin.set, origin.group).add(batch.field).add(purpose).add(origin.id);
}

std::optional<Hand> hand_of(const Value* kept, bool is_list, const Numbering& options) {
  if (!kept || (is_list && !kept->list())) return std::nullopt;
  Hand hand;
  for (const Value& item : is_list ? *kept->list() : List{*kept}) {
    const auto option = options.find(&item);
    if (!option) return std::nullopt;
    hand.push_back(*option);
  }
  return hand;
}

DrawTerms apply_field(const Field& field, std::vector<Batch> batches, const Scope& scope, DrawTotals& totals,
                      ConstraintKeeper& keeper) {
  return FieldRunner(field, std::move(batches), scope, totals, keeper).run();
}

}  // namespace deckle
