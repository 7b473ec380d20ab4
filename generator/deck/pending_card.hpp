#pragma once

#include <map>

#include "core/limit_passed.hpp"
#include "core/limits.hpp"
#include "core/wording.hpp"
#include "deck/deck.hpp"
#include "deck/lock/lock.hpp"

namespace deckle {

/// Counts the values on all the cards of a deck, before they are made.
class ValueBudget {
 public:
  /// Throws a LimitPassed once there are too many.
  void spend(std::size_t values, const Location& where) {
    if ((spent_ += values) <= limits::deck_values) return;
    throw LimitPassed{
        {where,
         "this takes the deck over the limit of " + with_commas(limits::deck_values) + " values on all its cards",
         "keep large data under 'tables', and look it up in the template"}};
  }

  static std::size_t weight_of(const Map& fields) {
    return sum_of(fields, [](const Map::Entry& field) { return weight_of(field.first, field.second); });
  }

  static std::size_t weight_of(const std::string& name, const Value& value) {
    return name.size() / limits::bytes_per_value + value.weight();
  }

 private:
  std::size_t spent_ = 0;
};

/// A card on its way through stage 1.
struct PendingCard {
  Card card;
  /// The id without its copy number.
  std::string stem;
  const Group* group = nullptr;
  /// The position of its row in the group.
  std::size_t row = 0;
  Origin origin{};
  /// The card of the lock whose draws it should keep.
  const LockedCard* locked = nullptr;
  /// What that card calls the draws that were renamed.
  const std::map<std::string, std::string, std::less<>>* old_names = nullptr;
  /// Its row has changed since, so it will probably be printed again.
  bool edited = false;
  /// One of its draws could not be kept, so it must be printed again anyway.
  bool redrawn = false;

  /// What the lock holds for a field, if anything.
  [[nodiscard]] const Value* kept(std::string_view field) const {
    if (!locked) return nullptr;
    const auto old_name = old_names->find(field);
    return locked->fields.find(old_name == old_names->end() ? field : old_name->second);
  }
  [[nodiscard]] bool was_printed() const { return locked && !locked->front.empty(); }
  /// How bad it is to change this card. Only a printed one that is still good costs paper.
  [[nodiscard]] std::int64_t price() const { return !was_printed() || redrawn ? 1 : edited ? 100 : 1000; }

  void set_drawn(const std::string& field, Value value) {
    if (const Value* before = kept(field); before && before->to_json() != value.to_json()) redrawn = true;
    card.fields.set(field, std::move(value));
  }
};

}  // namespace deckle
