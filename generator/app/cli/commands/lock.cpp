#include <fmt/format.h>

#include "app/cli/command.hpp"
#include "app/common/lock_report.hpp"
#include "core/wording.hpp"
#include "project/bundled.hpp"
#include "project/reprint/record.hpp"

namespace deckle {
namespace {

/// An installed game is in a folder that its user cannot write to.
void write_lock(const std::filesystem::path& path, std::string_view text) {
  try {
    write_file({path}, text);
  } catch (const Error& error) {
    if (path.parent_path() != bundled_folder()) throw;
    const Diagnostic& problem = error.diagnostics().front();
    throw Error(problem.where, problem.message,
                "a lock goes beside its deck, so make your own copy: deckle new DIR --like " + path.stem().string());
  }
}

void lock(const Arguments& arguments, Files& files) {
  const Project project = open_to_draw(arguments, files, true);
  const LaidOutDeck laid_out(project, project.cards(), Purpose::lock, progress_bar());
  laid_out.problems().throw_if_errors();

  const std::filesystem::path path = lock_path(project.deck().path());
  write_lock(path, to_text(make_lock(laid_out)));
  Names lines = lock_report(project, arguments);
  lines.front() = fmt::format("Wrote {}: {}", path.string(), lines.front());
  for (const std::string& line : lines) print_line(printable(line));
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
