#include "project/reprint/changes.hpp"

#include <fmt/format.h>

#include <deque>
#include <unordered_set>

#include "core/wording.hpp"
#include "project/reprint/inputs.hpp"

namespace deckle {
namespace {

Names field_changes(const Map& before, const Map& after) {
  const auto shown = [](const Value* value) { return value ? quote(value->to_text()) : "nothing"; };
  Map all = after;
  for (const auto& field : before) all.set(field.first, {});
  Names changes;
  for (const std::string& name : all.names()) {
    const Value* was = before.find(name);
    const Value* is = after.find(name);
    if (!was || !is || was->to_json() != is->to_json()) {
      changes.push_back(fmt::format("{} was {}, is {}", name, shown(was), shown(is)));
    }
  }
  return changes;
}

std::string explain(const Faces& faces, const LockedCard& before, const Lock& lock, Inputs& inputs) {
  Names reasons = field_changes(before.fields, faces.card->fields);
  const bool front_changed = look_of(faces.front) != before.front;
  const bool back_changed = look_of(faces.back) != before.back;
  Names edited = front_changed ? inputs.changed(inputs.of(faces.front), lock) : Names();
  for (const std::string& name : back_changed ? inputs.changed(inputs.of(faces.back), lock) : Names()) {
    if (!has(edited, name)) edited.push_back(name);
  }
  if (reasons.empty() && edited.empty()) edited = inputs.changed(inputs.globals(), lock);
  if (!edited.empty()) reasons.push_back(enumerate(edited, "and") + " changed");
  if (reasons.empty()) reasons.emplace_back("its size, template, font or place in the deck changed");
  return (front_changed ? "" : "back only: ") + join(reasons, "; ");
}

class Comparison {
 public:
  Comparison(const Project& project, const Lock& lock) : project_(project), lock_(lock) {
    // Cards that were drawn without the lock have only their present ids to go by.
    const bool in_force = !project.options().fresh && lock.seed == project.deck().seed;
    std::unordered_map<std::string_view, const LockedCard*> by_id;
    for (const LockedCard& card : lock.cards) by_id.emplace(in_force ? first_id(card) : card.id, &card);
    std::unordered_map<const LockedCard*, const Card*> heirs;
    for (const Card& card : project.all_cards()) {
      const auto before = by_id.find(project.origin_of(card).id);
      if (before != by_id.end()) heirs[predecessors_[&card] = before->second] = &card;
    }
    for (const LockedCard& card : lock.cards) {
      if (is_compared(card, heirs[&card])) unmatched_.insert(&card);
    }
  }

  Changes run(const std::vector<Faces>& faces) {
    Changes changes;
    Inputs inputs(project_.deck());
    std::unordered_map<const LockedCard*, std::string> replacements;
    for (const Faces* own : not_on_the_table(faces)) {
      const std::string& id = own->card->id;
      const LockedCard* before = replaced_by(*own->card);
      if (!before) {
        changes.print.push_back({id, "new card"});
        continue;
      }
      const bool has_moved = before->id != id;
      changes.print.push_back({id,
                               explain(*own, *before, lock_, inputs) + (has_moved ? "; replaces " + before->id : ""),
                               look_of(own->front) == before->front});
      replacements[before] = has_moved ? "replaced by " + id : "replaced";
    }
    for (const LockedCard& card : lock_.cards) {
      if (!unmatched_.contains(&card)) continue;
      changes.remove.push_back({card.id, card.fields, value_at(replacements, &card).value_or("no longer in the deck")});
    }
    return changes;
  }

 private:
  /// Whether a card was printed, and belongs to what this run is about.
  [[nodiscard]] bool is_compared(const LockedCard& card, const Card* heir) const {
    if (card.front.empty()) return false;
    if (project_.has_selected(card.set) || (heir && project_.has_selected(heir->set))) return true;
    // A set that was renamed may have been left out on purpose.
    if (heir && !project_.options().sets.value.empty()) return false;
    return !find_by(project_.deck().sets, card.set, &Set::name);
  }

  /// Strikes off a printed card for each of `faces` that has one with its look, and returns the rest.
  std::vector<const Faces*> not_on_the_table(const std::vector<Faces>& faces) {
    // A card is first its own match, so that of several alike it is the new one that gets listed.
    std::vector<std::pair<const Faces*, std::string>> changed;
    for (const Faces& own : faces) {
      std::string look = look_of(own.front) + look_of(own.back);
      const LockedCard* before = predecessors_[own.card];
      if (!before || before->front + before->back != look || unmatched_.erase(before) == 0)
        changed.emplace_back(&own, std::move(look));
    }
    std::unordered_map<std::string, std::deque<const LockedCard*>> spares;
    for (const LockedCard& card : lock_.cards) {
      if (unmatched_.contains(&card)) spares[card.front + card.back].push_back(&card);
    }
    std::vector<const Faces*> missing;
    for (const auto& [own, look] : changed) {
      auto& alike = spares[look];
      if (alike.empty()) {
        missing.push_back(own);
        continue;
      }
      unmatched_.erase(alike.front());
      borrowers_[alike.front()] = own->card;
      alike.pop_front();
    }
    return missing;
  }

  /// The card that leaves the box for this one: its own, or if another card now uses that, the other's.
  const LockedCard* replaced_by(const Card& card) {
    const LockedCard* before = predecessors_[&card];
    while (borrowers_.contains(before)) before = predecessors_[borrowers_[before]];
    return unmatched_.contains(before) ? before : nullptr;
  }

  const Project& project_;
  const Lock& lock_;
  std::unordered_map<const Card*, const LockedCard*> predecessors_;
  /// The printed cards that no card of the deck looks like, so far.
  std::unordered_set<const LockedCard*> unmatched_;
  /// Printed cards that stay in the box as another card than they were.
  std::unordered_map<const LockedCard*, const Card*> borrowers_;
};

}  // namespace

std::string Changes::Remove::description() const {
  constexpr std::size_t longest = 40;
  Names parts;
  for (const auto& [name, value] : fields) {
    const std::string text = value.to_text();
    if (value.truthy() && (parts.empty() || text.size() <= longest)) {
      parts.push_back(fmt::format("{} {}", name, value.number() ? text : quote(text)));
    }
  }
  return join(parts, ", ");
}

Changes changes_since_lock(const Project& project, const Progress& progress) {
  const auto& lock = project.lock();
  if (!lock) {
    throw Error(project.deck().file, "this deck has no lock to compare with",
                "after printing it, record that with 'deckle lock'");
  }
  if (!project.is_as_printed()) {
    DeckOptions options = project.options();
    options.as_printed = true;
    options.print.ink.reset();
    return changes_since_lock(Project(options, project.files()), progress);
  }
  const LaidOutDeck laid_out(project, project.cards(), Purpose::show_both, progress);
  laid_out.problems().throw_if_errors();
  return Comparison(project, *lock).run(laid_out.faces());
}

Changes changes_since_lock(const LaidOutDeck& laid_out) {
  const Project& project = laid_out.project();
  const auto& lock = project.lock();
  return lock && project.is_as_printed() ? Comparison(project, *lock).run(laid_out.faces())
                                         : changes_since_lock(project);
}

CardRefs changed_among(CardRefs cards, const Changes& changes) {
  std::set<std::string_view> ids;
  for (const Changes::Print& change : changes.print) ids.insert(change.id);
  std::erase_if(cards, [&](const Card* card) { return !ids.contains(card->id); });
  return cards;
}

}  // namespace deckle
