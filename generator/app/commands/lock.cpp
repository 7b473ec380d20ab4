#include <fmt/format.h>

#include "app/console.hpp"
#include "app/deck_options.hpp"
#include "core/output.hpp"
#include "deck/checks.hpp"
#include "project/changes.hpp"

namespace deckle {
namespace {

void lock(const Arguments& arguments) {
  Request request = read_request(arguments);
  request.about_printed_deck = true;
  Files files;
  const Project project(request, files);
  const Ink ink = project.printed_ink();
  Diagnostics problems;
  run_required_checks(project.deck(), project.all_cards(), problems);
  const std::vector<Faces> faces = Studio(project, ink).lay_out(project.cards(), Sides::both, problems, progress_bar());
  problems.throw_if_errors();
  const std::filesystem::path path = lock_path(project.deck().path());
  write_file(path, to_text(make_lock(project, faces, ink)));
  print_line(fmt::format("Wrote {}: {} of {}", path.string(), counted(faces.size(), "card"),
                         printable(enumerate(project.sets(), "and"))));
  Names dropped = project.lock() ? project.lock()->sets : Names();
  std::erase_if(dropped, [&](const std::string& set) { return project.has_selected(set); });
  if (!dropped.empty()) {
    print_line(printable(fmt::format("The lock no longer counts {} as printed; --sets names all that is on the table",
                                     enumerate(dropped, "or"))));
  }
  if (arguments.has("--param")) {
    print_line("A lock does not keep --param: write those values in the deck, or pass them each time");
  }
}

}  // namespace

Command lock_command() {
  return {"lock",
          "Record the deck as printed, so that tweaks keep its cards",
          {"deckle lock my-game.yaml", "deckle lock my-game.yaml --sets all --ink low"},
          deck_options() + print_options({"ink"}),
          lock};
}

}  // namespace deckle
