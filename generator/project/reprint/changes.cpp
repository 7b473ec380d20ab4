#include "project/reprint/changes.hpp"

#include <fmt/format.h>

#include "core/wording.hpp"
#include "project/reprint/comparison.hpp"
#include "project/reprint/inputs.hpp"

namespace deckle {
namespace {

const Project& with_a_lock(const Project& project) {
  if (project.lock()) return project;
  throw Error(project.deck().file, "this deck has no lock to compare with",
              "after printing it, record that with 'deckle lock'");
}

}  // namespace

std::string Changes::Remove::description() const {
  constexpr std::size_t longest = 40;
  Names parts;
  for (const auto& [name, value] : card.printed_fields()) {
    const std::string text = value.to_text();
    if (value.truthy() && (parts.empty() || text.size() <= longest)) {
      parts.push_back(fmt::format("{} {}", name, value.number() ? text : quote(text)));
    }
  }
  return join(parts, ", ");
}

ComparedDeck::ComparedDeck(const Project& project, const Progress& progress)
    : project_(with_a_lock(project),
               [&](DeckOptions& options) {
                 options.as_printed = true;
                 options.print.ink.reset();
                 return !project.is_as_printed();
               }),
      laid_out_(project_.get(), project_.get().cards(), Purpose::compare, progress) {
  laid_out_.problems().throw_if_errors();
  changes_ = changes_since_lock(laid_out_);
}

Changes changes_since_lock(const LaidOutDeck& laid_out) {
  const Project& project = with_a_lock(laid_out.project());
  if (!project.is_as_printed() || !laid_out.has_whole_faces()) return ComparedDeck(project).changes();
  Changes changes = Comparison(project).run(laid_out.faces(), looks_of(laid_out));
  const std::optional<Map>& printed = project.lock()->documents;
  if (!printed) return changes;
  Inputs inputs(project);
  for (const auto& [name, look] : document_looks(laid_out, project.table_sets(), inputs)) {
    if (!printed->find(name) || *printed->find(name) != look) changes.documents.push_back(name);
  }
  return changes;
}

CardRefs changed_among(CardRefs cards, const Changes& changes) {
  std::set<std::string_view> ids;
  for (const Changes::Print& change : changes.print) ids.insert(change.id);
  std::erase_if(cards, [&](const Card* card) { return !ids.contains(card->id); });
  return cards;
}

}  // namespace deckle
