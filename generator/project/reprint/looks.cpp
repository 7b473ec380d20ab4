#include "project/reprint/looks.hpp"

#include "project/box.hpp"
#include "project/reprint/inputs.hpp"

namespace deckle {
namespace {

FaceLook face_look(const std::shared_ptr<const Scene>& scene, const std::optional<VersionStamp>& stamp) {
  if (!scene) return {};
  const auto [whole, without_shapes] = stamp ? stamp->look : fingerprints(*scene);
  return {whole.hex(), without_shapes.hex()};
}

Value document_look(const std::vector<Scene>& pages, Inputs& inputs) {
  Hash look;
  for (const Scene& page : pages) {
    look.add(fingerprint(page).value());
    inputs.of(page);
  }
  return Value(pages.empty() ? "" : look.hex());
}

}  // namespace

std::vector<CardLook> looks_of(const LaidOutDeck& laid_out) {
  std::vector<CardLook> looks(laid_out.faces().size());
  parallel_for(looks.size(), [&](std::size_t index, std::size_t /*worker*/) {
    const Faces& own = laid_out.faces()[index];
    looks[index] = {face_look(own.front, own.front_stamp), face_look(own.back, own.back_stamp)};
  });
  return looks;
}

Map document_looks(const LaidOutDeck& laid_out, const Names& sets, Inputs& inputs) {
  const Project& own = laid_out.project();
  Map looks;
  if (own.deck().documents.empty() && !own.deck().box) return looks;
  const ProjectVariant table(own, [&](DeckOptions& options) {
    const bool differs = sets != own.sets() || options.print.paper;
    options.sets = {sets};
    options.print = {.ink = own.print().ink};
    return differs;
  });
  const Project& project = table.get();
  if (!project.deck().documents.empty()) {
    std::optional<LaidOutDeck> other;
    if (&project != &own) other.emplace(project, project.cards(), Purpose::compare);
    for (const Document& document : (other ? *other : laid_out).documents())
      looks.set(document.name, document_look(document.pages, inputs));
  }
  if (project.deck().box) {
    const LaidOutBox box(project, project.cards(), false);
    looks.set("box", box.problems().has_errors() ? Value("") : document_look(box.panels(), inputs));
  }
  return looks;
}

}  // namespace deckle
