#include "project/reprint/comparison.hpp"

#include <fmt/format.h>

#include <deque>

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

/// What has changed of all that goes into the faces that look different.
Names changed_inputs(const Faces& faces, const CardLook& look, const LockedCard& before, const Lock& lock,
                     Inputs& inputs) {
  Names names = faces.front && !look.front.is(before.front) ? inputs.of(*faces.front, faces.front_reads) : Names();
  for (const std::string& name :
       faces.back && !look.back.is(before.back) ? inputs.of(*faces.back, faces.back_reads) : Names()) {
    add_if_new(names, name);
  }
  return inputs.changed(std::move(names), lock);
}

}  // namespace

Comparison::Comparison(const Project& project) : project_(project), lock_(project.lock().value()) {
  // Cards that were drawn without the lock have only their present ids to go by.
  const bool in_force = project.keeps_draws() && lock_.seed == project.deck().seed;
  std::unordered_map<std::string_view, const LockedCard*> by_id;
  for (const LockedCard& card : lock_.cards) by_id.emplace(in_force ? first_id(card) : card.id, &card);
  std::unordered_map<const LockedCard*, const Card*> heirs;
  for (const Card& card : project.all_cards()) {
    const auto before = by_id.find(project.origin_of(card).id);
    if (before != by_id.end()) heirs[predecessors_[&card] = before->second] = &card;
  }
  for (const LockedCard& card : lock_.cards) {
    if (!card.was_printed()) continue;
    if (is_compared(card, heirs[&card])) {
      unmatched_.insert(&card);
    } else {
      others_.push_back(&card);
    }
  }
}

Changes Comparison::run(const std::vector<Faces>& faces, const std::vector<CardLook>& looks) {
  Changes changes;
  const std::vector<std::size_t> missing = not_on_the_table(faces, looks);
  std::unordered_map<const LockedCard*, std::size_t> places;
  for (const LockedCard& card : lock_.cards) {
    if (!unmatched_.contains(&card)) continue;
    places[&card] = changes.remove.size();
    changes.remove.push_back({card, "no longer in the deck"});
  }
  Inputs inputs(project_);
  for (const std::size_t index : missing) {
    const Card& card = *faces[index].card;
    const LockedCard* before = replaced_by(card);
    if (!before) {
      changes.print.push_back({card.id, "new card"});
      continue;
    }
    Names reasons = field_changes(before->printed_fields(), card.fields);
    const Names edited = changed_inputs(faces[index], looks[index], *before, lock_, inputs);
    for (const std::string& name : edited) {
      constexpr std::string_view font = "font ";
      if (name.starts_with(font)) add_if_new(changes.fonts, name.substr(font.size()));
    }
    if (!edited.empty()) reasons.push_back(enumerate(edited, "and") + " changed");
    if (reasons.empty()) reasons.emplace_back("its size, template, font or place in the deck changed");
    if (before->id != card.id) reasons.push_back("replaces " + before->id);
    const bool only_back = looks[index].front.is(before->front);
    changes.print.push_back(
        {card.id, (only_back ? "back only: " : "") + join(reasons, "; "), places.at(before), only_back});
    changes.remove[places.at(before)].reason = before->id != card.id ? "replaced by " + card.id : "replaced";
  }
  return changes;
}

bool Comparison::is_compared(const LockedCard& card, const Card* heir) const {
  if (project_.has_selected(card.set) || (heir && project_.has_selected(heir->set))) return true;
  // A set that was renamed may have been left out on purpose.
  if (heir && (!project_.options().sets.value.empty() || !project_.options().as_printed)) return false;
  return !find_by(project_.deck().sets, card.set, &Set::name);
}

std::vector<std::size_t> Comparison::not_on_the_table(const std::vector<Faces>& faces,
                                                      const std::vector<CardLook>& looks) {
  // A card is first its own match, so that of several alike it is the new one that gets listed.
  std::vector<std::size_t> changed;
  for (std::size_t index = 0; index < faces.size(); ++index) {
    const LockedCard* before = predecessors_[faces[index].card];
    if (!before || !looks[index].is(*before) || unmatched_.erase(before) == 0) changed.push_back(index);
  }
  std::unordered_map<std::string, std::deque<const LockedCard*>> spares;
  for (const LockedCard& card : lock_.cards) {
    if (unmatched_.contains(&card)) spares[card.front + card.back].push_back(&card);
  }
  std::vector<std::size_t> missing;
  for (const std::size_t index : changed) {
    const auto& [front, back] = looks[index];
    auto& exact = spares[front.whole + back.whole];
    auto& alike = exact.empty() ? spares[front.without_shapes + back.without_shapes] : exact;
    if (alike.empty()) {
      missing.push_back(index);
      continue;
    }
    unmatched_.erase(alike.front());
    borrowers_[alike.front()] = faces[index].card;
    alike.pop_front();
  }
  return missing;
}

const LockedCard* Comparison::replaced_by(const Card& card) {
  const LockedCard* before = predecessors_[&card];
  while (borrowers_.contains(before)) before = predecessors_[borrowers_[before]];
  return unmatched_.contains(before) ? before : nullptr;
}

}  // namespace deckle
