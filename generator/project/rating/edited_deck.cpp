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

EditedDeck::EditedDeck(const Project& project, const FieldEdits& edits, const Revision& revision)
    : files_(revision.as_if_written()), project_(without_progress(project.options()), *files_) {
  required_checks(project_).throw_if_errors();
  for (const FieldEdit& edit : edits) {
    const Value* found = project_.cards().at(project.position_of(*edit.card) - 1)->fields.find(edit.field);
    if (!found || *found != edit.value)
      throw Error(project.deck().file, "a later edit overrules that of " + quote(edit.card->id));
  }
}

}  // namespace deckle
