#include <fmt/format.h>

#include "app/cli/command.hpp"
#include "core/wording.hpp"
#include "export/folder.hpp"

namespace deckle {
namespace {

void run_export(const Arguments& arguments, Files& files) {
  const ExportOptions options = read_export_options(arguments);
  const Export job(read_deck_options(arguments, files), options, files,
                   [&](const Project& project) { return chosen_cards(project, arguments); });
  const LaidOutDeck& laid_out = job.laid_out();
  const Project& project = laid_out.project();
  settle(laid_out.problems(), arguments.has("--strict"));

  const auto named = arguments.get("--output");
  const Target folder = named ? Target{named->path(), true} : default_output(job.name(), files);
  const ExportPlan plan = job.plan(folder.path);
  Output output(inputs_of(project));
  if (const std::string_view ending = single_file_ending(options.target); !ending.empty()) {
    Target file = folder;
    if (lower(folder.path.extension().string()) != ending) {
      output.enter(folder);
      file = {folder.path / fmt::format("{}{}{}", project.name(), arguments.has("--only") ? "-only" : "", ending)};
    }
    output.stream(file, plan.write_main);
    output.commit();
    print_line(fmt::format("Wrote {}: {}", path_text(file.path), counted(laid_out.faces().size(), "card")));
    return;
  }
  const auto [removed, kept] = write_export(plan, laid_out.pictures(), folder, files, output, progress_bar());
  print_line(fmt::format("Wrote {}: {} in {}, and {}", path_text(folder.path), counted(laid_out.faces().size(), "card"),
                         counted(plan.images.size(), "image"), plan.main_file));
  if (options.target == ExportTarget::cricut)
    print_line("In Design Space, give each picture the width that its name says, and choose Print Then Cut");
  if (!removed.empty()) {
    print_line(fmt::format("Removed {} of the last export that this one does not have, such as {}",
                           counted(removed.size(), "image"), printable(removed.front())));
  }
  if (!kept.empty()) {
    print_line(fmt::format("The folder also holds {} that this export did not write, such as {}",
                           counted(kept.size(), "image"), printable(kept.front())));
  }
}

}  // namespace

Command export_command() {
  return {"export",
          "Write images, or files for a print service or a virtual table",
          {"deckle export pyrrameds --to png -o cards", "deckle export pyrrameds --to thegamecrafter",
           "deckle export meadowmight --to tts --url-base https://example.org/tiles/"},
          drawing_options() +
              Options{{"--to", "TARGET", "png, cricut, tts, vtt, thegamecrafter, makeplayingcards or drivethrucards",
                       Option::Use::required},
                      {"--output", "DIR", "Where to write; by default out/NAME-TARGET"},
                      {"--dpi", "N", "Pixels per inch; 300 by default, and 200 for vtt"},
                      {"--bleed", "LENGTH", "Art beyond the trim, for png; 0 by default"},
                      {"--url-base", "URL", "Where the tts images will be hosted; by default they are local files"},
                      only_option(),
                      strict_option()} +
              print_options({"ink"}),
          run_export};
}

}  // namespace deckle
