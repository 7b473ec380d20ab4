#include "project/project.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "deck/generate.hpp"
#include "input/lua.hpp"
#include "input/yaml.hpp"
#include "playtest/plan.hpp"

namespace deckle {

namespace {

/// The printed sets that the deck still has, and the default ones that it has gained.
Names printed_sets(const Deck& deck, const Lock& lock) {
  Names sets;
  for (const Set& set : deck.sets) {
    const bool is_new = std::none_of(lock.cards.begin(), lock.cards.end(),
                                     [&](const LockedCard& card) { return card.set == set.name; });
    if (has(lock.sets, set.name) || (is_new && !set.optional)) sets.push_back(set.name);
  }
  return sets;
}

}  // namespace

Project::Project(const Request& request, Files& files) : files_(files) {
  Diagnostics problems;
  const NodePtr root = read_yaml(files, request.deck, "the deck", {});
  if (!request.fresh || request.about_printed_deck) {
    problems.attempt([&] { lock_ = read_lock(files, lock_path(request.deck)); });
  }
  deck_ = read_deck(*root, request.overrides, files, problems);
  // A lock that was made with --seed keeps that seed in force, until the deck's own is edited.
  if (lock_ && !request.fresh && !request.overrides.seed && lock_->deck_seed == deck_.seed &&
      lock_->seed != deck_.seed && !problems.has_errors()) {
    deck_ = read_deck(*root, {lock_->seed, request.overrides.params}, files, problems);
  }
  read_print_settings(request, problems);
  if (deck_.playtest) problems.attempt([&] { read_plan(deck_); });
  problems.throw_if_errors();
  sets_ = select_sets(
      deck_, lock_ && request.about_printed_deck && request.sets.empty() ? printed_sets(deck_, *lock_) : request.sets);
  generated_ = generate(deck_, files, lock_ && !request.fresh && lock_->seed == deck_.seed ? &*lock_ : nullptr);
  for (const Card& card : all_cards()) {
    if (has_selected(card.set)) cards_.push_back(&card);
  }
}

void Project::read_print_settings(const Request& request, Diagnostics& problems) {
  if (deck_.print) {
    problems.attempt([&] {
      Lua lua(deck_.script);
      const RootScope scope(lua, deck_.globals, deck_.random_key());
      const Keys keys(*deck_.print, print_keys(), problems);
      for (const Key& key : print_keys().keys) {
        keys.read(key.name, scope, [&](const Setting& setting) { print_.set(key.name, setting); });
      }
    });
  }
  for (const auto& flag : request.print) {
    problems.attempt([&] { print_.set(flag.first, flag.second); });
    ink_was_chosen_ = ink_was_chosen_ || flag.first == "ink";
  }
}

std::size_t Project::position_of(const Card& card) const {
  return static_cast<std::size_t>(std::lower_bound(cards_.begin(), cards_.end(), &card) - cards_.begin()) + 1;
}

std::string Project::hint_for_card(const std::string& pattern) const {
  for (const Card& card : all_cards()) {
    if (matches_glob(pattern, card.id)) return fmt::format("its set is not selected; add --sets {}", card.set);
  }
  Names ids;
  for (const Card* card : cards_) ids.push_back(card->id);
  if (nearest(pattern, ids)) return suggest(pattern, ids);
  return ids.empty() ? "the deck has no cards"
                     : fmt::format("ids look like {}; 'deckle cards' lists them", ids.front());
}

const Card& Project::find_card(const std::string& name, const Location& asked_at) const {
  if (const auto position = parse_number(name)) {
    if (*position < 1 || *position > static_cast<double>(cards_.size()) || *position != std::floor(*position)) {
      throw Error(asked_at, fmt::format("there is no card at position {}", name),
                  fmt::format("the deck has {}, counted from 1", counted(cards_.size(), "card")));
    }
    return *cards_[static_cast<std::size_t>(*position) - 1];
  }
  for (const Card* card : cards_) {
    if (card->id == name) return *card;
  }
  throw Error(asked_at, "there is no card " + quote(name), hint_for_card(name));
}

CardRefs Project::matching(const Names& patterns, const Location& asked_at) const {
  for (const std::string& pattern : patterns) {
    if (std::any_of(cards_.begin(), cards_.end(), [&](const Card* card) { return matches_glob(pattern, card->id); })) {
      continue;
    }
    throw Error(asked_at, "no card's id matches " + quote(pattern), hint_for_card(pattern));
  }
  CardRefs matches = cards_;
  if (patterns.empty()) return matches;
  std::erase_if(matches, [&](const Card* card) {
    return std::none_of(patterns.begin(), patterns.end(),
                        [&](const std::string& pattern) { return matches_glob(pattern, card->id); });
  });
  return matches;
}

Diagnostic no_cards(const Deck& deck) {
  return {deck.file, "there are no cards", "look at 'count', 'copies' and 'where', and at --sets"};
}

}  // namespace deckle
