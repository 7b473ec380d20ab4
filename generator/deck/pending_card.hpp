#pragma once

#include <algorithm>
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
  /// Something names it by its id, so it is the last to change.
  bool is_pinned = false;
  /// The fields that it has drawn.
  std::vector<std::string_view> drawn{};
  /// Only if the deck has edits: its fields as its source gave them.
  Map base{};

  static constexpr std::int64_t pinned_price = 2'000'000;

  /// What the lock holds for a field, if anything.
  [[nodiscard]] const Value* kept(std::string_view field) const {
    if (!locked) return nullptr;
    const auto old_name = old_names->find(field);
    if (old_name == old_names->end()) return locked->fields.find(field);
    return old_name->second.empty() ? nullptr : locked->fields.find(old_name->second);
  }
  [[nodiscard]] bool was_printed() const { return locked && locked->was_printed(); }
  /// How bad it is to change this card. Only a printed one that is still good costs paper.
  [[nodiscard]] std::int64_t price() const {
    return is_pinned ? pinned_price : !was_printed() || redrawn ? 1 : edited ? 100 : 1000;
  }

  [[nodiscard]] bool has_drawn(std::string_view field) const {
    return std::ranges::count(drawn, field) > 0 && card.fields.find(field);
  }
  /// Whether it has drawn another value than the lock's.
  [[nodiscard]] bool has_lost(std::string_view field) const {
    const Value* before = kept(field);
    return before && has_drawn(field) && before->to_json() != card.fields.find(field)->to_json();
  }

  /// `field` is the name in a Field of the deck.
  void set_drawn(const std::string& field, Value value) {
    if (std::ranges::count(drawn, field) == 0) drawn.emplace_back(field);
    card.fields.set(field, std::move(value));
    redrawn = redrawn || has_lost(field);
  }
};

}  // namespace deckle
