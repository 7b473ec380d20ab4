#include "app/server/describe.hpp"

#include "app/cli/diagnostic_text.hpp"
#include "app/server/controls.hpp"
#include "core/json.hpp"
#include "deck/statistics.hpp"
#include "scene/fingerprint.hpp"

namespace deckle {
namespace {

/// Gives a face's fingerprint, and keeps its scene to be drawn if the page asks for it.
Value keep(const std::optional<Scene>& scene, ShownDeck& shown) {
  if (!scene) return {};
  const std::string name = fingerprint(*scene).hex();
  shown.scenes.try_emplace(name, *scene);
  return Value(name);
}

Map describe_cut(const Cut& cut) {
  return {{"width", Value(cut.size.width)},
          {"height", Value(cut.size.height)},
          {"shape", Value(name_of(cut.shape, card_shape_names))}};
}

/// As pairs, since JavaScript reorders an object's keys if they are numbers.
Value describe_values(const Map& values) {
  List pairs;
  for (const auto& [name, value] : values) pairs.push_back(list_of({name, as_typed(value)}));
  return Value(std::move(pairs));
}

Value describe_card(const Faces& faces, const Deck& deck, ShownDeck& shown) {
  const Card& card = *faces.card;
  return Value(Map{{"id", Value(card.id)},
                   {"label", Value(card.label())},
                   {"set", Value(card.set)},
                   {"group", Value(card.group)},
                   {"cut", Value(describe_cut(deck.group_of(card).look.cut))},
                   {"front", keep(faces.front, shown)},
                   {"back", keep(faces.back, shown)},
                   {"fields", describe_values(card.fields)}});
}

Value describe_rules(const Rulebook& rules, ShownDeck& shown) {
  List pages;
  for (const Scene& page : rules.pages)
    pages.emplace_back(Map{{"cut", Value(describe_cut(page.cut))}, {"front", keep(page, shown)}});
  return Value(std::move(pages));
}

Value describe_changes(const Changes& changes) {
  List print;
  List remove;
  for (const Changes::Print& change : changes.print) print.push_back(list_of({change.id, change.reason}));
  for (const Changes::Remove& change : changes.remove) remove.push_back(list_of({change.id, change.reason}));
  return Value(Map{{"print", Value(std::move(print))}, {"remove", Value(std::move(remove))}});
}

Value describe_controls(const Project& project) {
  const Deck& deck = project.deck();
  Names sets;
  for (const Set& set : deck.sets) sets.push_back(set.name);
  return Value(Map{{"params", describe_values(deck.params)},
                   {"seed", Value(std::to_string(deck.seed))},
                   {"sets", list_of(sets)},
                   {"selected", list_of(project.sets())},
                   {"ink", Value(name_of(project.print().ink, ink_names))}});
}

}  // namespace

ShownDeck describe(const LaidOutDeck& laid_out) {
  const Project& project = laid_out.project();
  ShownDeck shown{{}, {}, project.assets().pictures()};
  List cards;
  for (const Faces& own : laid_out.faces()) cards.push_back(describe_card(own, project.deck(), shown));
  shown.description = Value(Map{{"name", Value(project.title())},
                                {"pdf", Value(project.name() + ".pdf")},
                                {"controls", describe_controls(project)},
                                {"cards", Value(std::move(cards))},
                                {"rules", describe_rules(laid_out.rules(), shown)},
                                {"changes", project.lock() ? describe_changes(changes_since_lock(laid_out)) : Value()},
                                {"statistics", to_value(count_values(project.cards(), project.pick_notes()))}});
  return shown;
}

Value describe(const std::vector<Diagnostic>& problems) {
  List list;
  for (const Diagnostic& problem : problems) {
    list.emplace_back(Map{{"error", Value(problem.severity == Severity::error)},
                          {"message", Value(problem.message)},
                          {"text", Value(to_string(problem))},
                          {"cards", list_of(problem.cards)}});
  }
  return Value(std::move(list));
}

}  // namespace deckle
