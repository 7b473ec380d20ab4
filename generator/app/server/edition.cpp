#include "app/server/edition.hpp"

#include <algorithm>

#include "app/deck_options.hpp"
#include "app/server/controls.hpp"
#include "app/server/describe.hpp"
#include "deck/checks.hpp"
#include "project/print_job.hpp"

namespace deckle {
namespace {

std::optional<Changes> changes_in(const Project& project, const std::vector<Faces>& faces) {
  const auto& lock = project.lock();
  if (!lock) return std::nullopt;
  return lock->ink == project.print().ink ? compare(project, faces, *lock) : changes_since_lock(project);
}

/// Nothing if the cards cannot be laid out or imposed. A failed check or rules page leaves them worth a look.
std::shared_ptr<const Proofs> make_proofs(const Project& project, Diagnostics& problems) {
  Studio studio(project, project.print().ink);
  const PrintJob job(studio, project.cards(), project.print(), problems);
  const bool cards_are_whole = !problems.has_errors();
  std::optional<Scene> rules = studio.lay_out_rules(problems);
  if (problems.has_errors()) rules.reset();
  run_required_checks(project.deck(), project.all_cards(), problems);
  if (!cards_are_whole) return nullptr;
  return std::make_shared<const Proofs>(describe(project, job.faces(), rules, changes_in(project, job.faces())));
}

}  // namespace

bool Edition::is_outdated() const {
  return std::any_of(stamps.begin(), stamps.end(),
                     [](const auto& file) { return FileStamp::of(file.first) != file.second; });
}

EditionPtr make_edition(const std::filesystem::path& deck, const Arguments& arguments,
                        std::shared_ptr<const Proofs> last_good) {
  Files files;
  // Even a deck that is gone must be watched, to see it come back.
  files.note(deck);
  Diagnostics problems;
  std::shared_ptr<const Proofs> proofs;
  problems.attempt([&] { proofs = make_proofs(Project(read_request(arguments), files), problems); });

  const bool is_broken = !proofs;
  const auto edition = std::make_shared<Edition>();
  edition->command = build_command_line(arguments);
  edition->stamps = files.stamps();
  edition->problems = problems.all();
  edition->proofs = is_broken ? std::move(last_good) : std::move(proofs);
  Map page{{"command", Value(edition->command)},
           {"broken", Value(is_broken)},
           {"problems", describe(edition->problems)},
           {"deck", edition->proofs ? edition->proofs->description : Value()}};
  edition->version = Hash().add(Value(page).to_json()).hex();
  page.set("version", Value(edition->version));
  edition->json = Value(page).to_json();
  return edition;
}

std::string make_pdf(const Arguments& arguments) {
  Files files;
  const Project project(read_request(arguments), files);
  Diagnostics problems;
  run_required_checks(project.deck(), project.all_cards(), problems);
  Studio studio(project, project.print().ink);
  const PrintJob job(studio, project.cards(), project.print(), problems);
  studio.lay_out_rules(problems);
  problems.throw_if_errors();
  return job.pdf();
}

}  // namespace deckle
