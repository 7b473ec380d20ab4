#include "project/rating/edited_deck.hpp"

#include "core/wording.hpp"
#include "input/yaml/writing.hpp"
#include "project/pipeline.hpp"

namespace deckle {
namespace {

DeckOptions without_progress(DeckOptions options) {
  options.progress = {};
  return options;
}

}  // namespace

std::string FieldEdit::yaml() const {
  return value.number() && Value::from_plain(value.to_text()) == value ? value.to_text() : yaml_literal(value);
}

Revision with_edits(const Project& project, const FieldEdits& edits) {
  Revision revision(project.files(), {});
  revision.change_yaml(*project.deck().file.source, [&](YamlFile& file) {
    for (const FieldEdit& edit : edits) file.set({"edits", edit.card->id, edit.field}, edit.yaml());
  });
  return revision;
}

EditedDeck::EditedDeck(const Project& project, const FieldEdits& edits)
    : files_(with_edits(project, edits).as_if_written()), project_(without_progress(project.options()), *files_) {
  required_checks(project_).throw_if_errors();
  std::map<std::pair<std::size_t, std::string>, Value> wanted;
  for (const FieldEdit& edit : edits) wanted[{project.position_of(*edit.card) - 1, edit.field}] = edit.value;
  for (const auto& [place, value] : wanted) {
    const Card& card = *project_.cards().at(place.first);
    const Value* found = card.fields.find(place.second);
    if (!found || *found != value) throw Error(project.deck().file, "a later edit overrules that of " + quote(card.id));
  }
}

}  // namespace deckle
