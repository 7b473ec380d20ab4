#include "project/reprint/changes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <deque>
#include <map>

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

/// Whether a printed card is of a selected set, or of one that the deck no longer has.
bool is_compared(const LockedCard& card, const Project& project) {
  const auto& sets = project.deck().sets;
  return !card.front.empty() &&
         (project.has_selected(card.set) ||
          std::none_of(sets.begin(), sets.end(), [&](const Set& set) { return set.name == card.set; }));
}

Changes compare(const Project& project, const std::vector<Faces>& faces, const Lock& lock) {
  std::unordered_map<std::string_view, const LockedCard*> unmatched;
  for (const LockedCard& card : lock.cards) {
    if (is_compared(card, project)) unmatched.emplace(card.id, &card);
  }
  // A card is first its own match, so that of several alike it is the new one that gets listed.
  std::vector<std::pair<const Faces*, std::string>> moved;
  for (const Faces& own : faces) {
    std::string look = look_of(own.front) + look_of(own.back);
    const auto same = unmatched.find(own.card->id);
    if (same != unmatched.end() && same->second->front + same->second->back == look) {
      unmatched.erase(same);
    } else {
      moved.emplace_back(&own, std::move(look));
    }
  }
  std::unordered_map<std::string, std::deque<const LockedCard*>> spares;
  for (const LockedCard& card : lock.cards) {
    if (unmatched.contains(card.id)) spares[card.front + card.back].push_back(&card);
  }
  std::erase_if(moved, [&](const auto& entry) {
    auto& alike = spares[entry.second];
    if (alike.empty()) return false;
    unmatched.erase(alike.front()->id);
    alike.pop_front();
    return true;
  });

  Changes changes;
  Inputs inputs(project.deck());
  std::set<std::string_view> replaced;
  for (const auto& [own, look] : moved) {
    const auto before = unmatched.find(own->card->id);
    changes.print.push_back({own->card->id,
                             before == unmatched.end() ? "new card" : explain(*own, *before->second, lock, inputs),
                             before != unmatched.end() && look.starts_with(before->second->front)});
    replaced.insert(own->card->id);
  }
  for (const LockedCard& card : lock.cards) {
    if (unmatched.contains(card.id)) {
      changes.remove.push_back(
          {card.id, card.fields, replaced.contains(card.id) ? "replaced" : "no longer in the deck"});
    }
  }
  return changes;
}

}  // namespace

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
  return compare(project, laid_out.faces(), *lock);
}

Changes changes_since_lock(const LaidOutDeck& laid_out) {
  const Project& project = laid_out.project();
  const auto& lock = project.lock();
  return lock && project.is_as_printed() ? compare(project, laid_out.faces(), *lock) : changes_since_lock(project);
}

CardRefs changed_among(CardRefs cards, const Changes& changes) {
  std::set<std::string_view> ids;
  for (const Changes::Print& change : changes.print) ids.insert(change.id);
  std::erase_if(cards, [&](const Card* card) { return !ids.contains(card->id); });
  return cards;
}

}  // namespace deckle
