#include <fmt/format.h>

#include "app/cli/console.hpp"
#include "app/cli/deck_options.hpp"
#include "core/wording.hpp"
#include "platform/output.hpp"
#include "project/reprint/record.hpp"

namespace deckle {
namespace {

void lock(const Arguments& arguments) {
  Files files;
  const Project project = open_to_draw(arguments, files, true);
  const LaidOutDeck laid_out(project, project.cards(), Purpose::lock, progress_bar());
  laid_out.problems().throw_if_errors();

  const std::filesystem::path path = lock_path(project.deck().path());
  write_file(path, to_text(make_lock(laid_out)));
  print_line(fmt::format("Wrote {}: {} of {}", path.string(), counted(project.cards().size(), "card"),
                         printable(enumerate(project.sets(), "and"))));
  Names dropped = project.lock() ? project.lock()->sets : Names();
  std::erase_if(dropped,
                [&](const std::string& set) { return project.has_selected(set) || !has(project.turns(), set); });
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
          drawing_options() + print_options({"ink"}),
          lock};
}

}  // namespace deckle
