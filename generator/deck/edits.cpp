#include "deck/edits.hpp"

#include <fmt/format.h>

#include "core/suggest.hpp"
#include "deck/card_ids.hpp"
#include "deck/draws/constraints/rerun.hpp"
#include "input/expr/lua.hpp"

namespace deckle {
namespace {

class HandEdits {
 public:
  HandEdits(const Deck& deck, std::vector<Card> cards, const std::vector<const PendingCard*>& makers, Lua& lua)
      : deck_(deck), cards_(std::move(cards)), makers_(makers), root_(lua, deck.globals, {}) {}

  std::vector<Card> run() && {
    const CardRefs all = refs_to(cards_);
    const Names known = field_names(all);
    for (const Edit& edit : deck_.edits) {
      problems_.attempt([&] {
        for (const Expr& field : edit.fields) refuse_slip(field, known);
        for (const Card* card : some_cards_named(all, edit.pattern, edit.where)) {
          problems_.attempt([&] { apply(edit, static_cast<std::size_t>(card - cards_.data())); }, card->label());
          if (root_.lua().has_run_away()) return;
        }
      });
      if (root_.lua().has_run_away()) break;
    }
    problems_.throw_if_errors();
    for (const Set& set : deck_.sets) {
      for (const Group& group : set.groups) check_group(set, group);
      check_unique_draws(set.fields, [&](const Card& card) { return card.set == set.name; });
    }
    check_unique_draws(deck_.fields, [](const Card& /*card*/) { return true; });
    problems_.throw_if_errors();
    std::vector<Card> kept;
    for (std::size_t index = 0; index < cards_.size(); ++index) {
      if (!dropped_.contains(index)) kept.push_back(std::move(cards_[index]));
    }
    return kept;
  }

 private:
  using Among = std::function<bool(const Card&)>;

  /// What was done to one card.
  struct Done {
    Map fields;
    const Edit* last = nullptr;
  };

  /// An edit may add a field, but one that is nearly the name of another would silently do nothing.
  static void refuse_slip(const Expr& field, const Names& known) {
    const auto meant = has(known, field.key()) ? std::nullopt : nearest(field.key(), known);
    if (!meant) return;
    throw Error(
        field.where(), "no card has the field " + quote(field.key()),
        fmt::format("did you mean {}? If it is a new one, give it a default under the deck's 'fields'", quote(*meant)));
  }

  [[nodiscard]] Hash key_of(Level level, const std::string& field, std::string_view purpose,
                            const PendingCard& maker) const {
    return card_key({{}, {}, deck_.random_key(), level, field}, purpose, maker);
  }

  void apply(const Edit& edit, std::size_t index) {
    if (edit.drops) {
      dropped_.insert(index);
      return;
    }
    Card& card = cards_[index];
    const PendingCard& maker = *makers_[index];
    Done& done = done_[index];
    done.last = &edit;
    for (const Expr& field : edit.fields) {
      // A column answers to more than one spelling.
      const Value* old = card.fields.find(field.key());
      const auto* entry = find_by(card.fields, old, [](const Map::Entry& each) { return &each.second; });
      const Value value = field.evaluate(CardScope(root_, card, key_of(Level::group, field.key(), "edit", maker)));
      budget_.spend(ValueBudget::weight_of(field.key(), value), field.where());
      done.fields.set(entry ? entry->first : field.key(), value);
    }
    card.fields = run_again(maker, done.fields);
  }

  /// The card's fields from the start, with its draws as they fell and the edited ones in place of their own.
  [[nodiscard]] Map run_again(const PendingCard& maker, const Map& edited) const {
    Card card = maker.card;
    card.fields = maker.base;
    for (const auto& [name, value] : edited) {
      if (maker.base.find(name) || !maker.card.fields.find(name)) card.fields.set(name, value);
    }
    const Set& set = *find_by(deck_.sets, card.set, &Set::name);
    for (const auto& [level, fields] :
         {std::pair(Level::group, &maker.group->fields), {Level::set, &set.fields}, {Level::deck, &deck_.fields}}) {
      for (const Field& field : *fields) {
        if (level != Level::group && card.fields.find(field.name)) continue;
        if (const Value* value = edited.find(field.name)) {
          card.fields.set(field.name, *value);
        } else if (field.is_draw()) {
          if (maker.has_drawn(field.name)) card.fields.set(field.name, *maker.card.fields.find(field.name));
        } else if (std::optional<Diagnostic> told_already;
                   !field.when ||
                   field.when->passes(CardScope(root_, card, key_of(level, field.name, "when", maker)), told_already)) {
          card.fields.set(
              field.name,
              std::get<Expr>(field.rule).evaluate(CardScope(root_, card, key_of(level, field.name, "value", maker))));
        }
      }
    }
    return std::move(card.fields);
  }

  void complain(const Edit& edit, const std::string& rule, const Location& at, const std::string& how,
                const Card& card) {
    problems_.add(
        {edit.where, fmt::format("the edit of {} breaks {} on line {}{}", quote(edit.pattern), rule, at.line, how),
         "change the edit, or relax that rule"},
        card.label());
  }

  void check_group(const Set& set, const Group& group) {
    const Among among = [&](const Card& card) { return card.set == set.name && card.group == group.name; };
    for (const auto& [index, done] : done_) {
      const Card& card = cards_[index];
      if (!among(card) || dropped_.contains(index)) continue;
      for (const Expr& test : group.require) {
        const CardScope scope(root_, card, key_of(Level::group, "", "require", *makers_[index]));
        bool holds = true;
        problems_.attempt([&] { holds = test.holds(scope); }, card.label());
        if (!holds)
          complain(*done.last, "the 'require' " + quote(test.lua_code().value_or("")), test.where(), "", card);
      }
    }
    check_unique_draws(group.fields, among);
    if (!group.unique) return;
    const Setting listed = group.unique->read(root_);
    const Names names = mapped(listed.items(), &Value::to_text);
    NameSet rings;
    for (const Field* field : deck_.fields_of(set, group)) rings.merge(name_if_ring(*field));
    check_unique(fmt::format("'unique: [{}]'", join(names, ", ")), listed.where(), [&](std::size_t index) {
      return among(cards_[index]) ? std::optional(key_for_unique(cards_[index], {names.begin(), names.end()}, rings))
                                  : std::nullopt;
    });
  }

  [[nodiscard]] NameSet name_if_ring(const Field& field) const {
    const auto* pick = std::get_if<PickDraw>(&field.rule);
    return pick && pick->ring && pick->ring->read(root_).flag() ? NameSet{field.name} : NameSet();
  }

  void check_unique_draws(const std::vector<Field>& fields, const Among& among) {
    for (const Field& field : fields) {
      const auto* pick = std::get_if<PickDraw>(&field.rule);
      const auto* find = std::get_if<FindDraw>(&field.rule);
      const std::optional<Expr> unique = pick ? pick->unique : find ? find->unique : std::nullopt;
      if (!unique || !unique->read(root_).flag()) continue;
      const NameSet rings = name_if_ring(field);
      check_unique("the 'unique' of " + quote(field.name), unique->where(),
                   [&](std::size_t index) -> std::optional<std::uint64_t> {
                     const Card& card = cards_[index];
                     if (!among(card) || !makers_[index]->has_drawn(field.name)) return std::nullopt;
                     return pick ? key_for_unique(card, {field.name}, rings)
                                 : Hash().add(card.fields.find(field.name)->to_json()).value();
                   });
    }
  }

  /// The prints that `repeat` makes of one card may be alike.
  void check_unique(const std::string& rule, const Location& at,
                    const std::function<std::optional<std::uint64_t>(std::size_t)>& key_at) {
    std::unordered_map<std::uint64_t, std::size_t> seen;
    for (std::size_t index = 0; index < cards_.size(); ++index) {
      const auto key = dropped_.contains(index) ? std::nullopt : key_at(index);
      const std::size_t first = key ? seen.try_emplace(*key, index).first->second : index;
      if (makers_[first] == makers_[index]) continue;
      const auto [edited, other] = done_.contains(index) ? std::pair(index, first) : std::pair(first, index);
      if (done_.contains(edited))
        complain(*done_.at(edited).last, rule, at, ": the card is now like " + cards_[other].id, cards_[edited]);
    }
  }

  const Deck& deck_;
  std::vector<Card> cards_;
  const std::vector<const PendingCard*>& makers_;
  RootScope root_;
  ValueBudget budget_;
  Diagnostics problems_;
  /// By the card's place.
  std::map<std::size_t, Done> done_;
  std::set<std::size_t> dropped_;
};

}  // namespace

std::vector<Card> edited_cards(const Deck& deck, std::vector<Card> cards, const std::vector<const PendingCard*>& makers,
                               Lua& lua) {
  return HandEdits(deck, std::move(cards), makers, lua).run();
}

}  // namespace deckle
