#include "app/cli/command.hpp"

#include <fmt/format.h>

#include "platform/watch.hpp"

namespace deckle {

Option only_option() {
  return {"--only", "GLOB", "Only the cards whose ids match, as in \"base/patient/*\"", Option::Use::repeated};
}

Option strict_option() { return {"--strict", "", "Treats warnings as errors"}; }

Option watch_option() { return {"--watch", "", "Does it again whenever one of the deck's files is saved"}; }

Option since_option() { return {"--since", "V", "Compares with that version or number, and not with the lock"}; }

Option note_option() { return {"--note", "TEXT", "Says what is new, in the list of versions and on the change sheet"}; }

Project open_to_draw(const Arguments& arguments, Files& files, bool as_printed) {
  DeckOptions options = read_deck_options(arguments, files);
  options.as_printed = as_printed;
  options.will_draw = true;
  return {std::move(options), files};
}

Target default_output(const std::string& name, const Files& files) {
  const std::filesystem::path folder = "out";
  if (files.is_link(folder)) {
    throw Error(Location::of_file(folder),
                fmt::format("this is a link to {}, so nothing was written", path_text(real_path(folder))),
                "remove the link; or, if you mean to write there, say so with -o");
  }
  return {folder / name};
}

Target output_file(const Arguments& arguments, const std::string& name, const Files& files) {
  const auto setting = arguments.get("--output");
  if (!setting) return default_output(name, files);
  Target target{setting->text(), true};
  const std::filesystem::path& path = target.path;
  if (path.empty()) throw setting->mismatch("a file name", "leave -o out to write to out/");
  if (!path.has_filename() || (!path.has_extension() && files.is_folder(path))) return {path / name};
  const std::string wanted = std::filesystem::path(name).extension().string();
  const std::string extension = lower(path.extension().string());
  if (extension == wanted) return target;
  // A slip here could otherwise overwrite a file of this deck, or of another.
  const Names others{".yaml", ".yml", ".csv", ".tsv",  ".xlsx", ".ods",  ".json", ".lua",
                     ".lock", ".svg", ".jpg", ".jpeg", ".png",  ".webp", ".pdf",  ".zip"};
  if (has(others, extension)) {
    throw setting->mismatch(fmt::format("a {} file", wanted),
                            "'build' writes PDF, 'preview' and 'export' write PNG, and 'release' a zip file");
  }
  if (wanted != ".csv" && holds_other_kind(target, wanted == ".pdf" ? "%PDF" : wanted == ".zip" ? "PK" : "\x89PNG")) {
    throw Error(Location::of_file(path), fmt::format("this is not a {} file, so it was not replaced", wanted),
                "write to another place");
  }
  return target;
}

std::vector<Command> all_commands() {
  return {studio_command(), build_command(),    preview_command(), serve_command(), cards_command(),
          check_command(),  stats_command(),    lock_command(),    diff_command(),  versions_command(),
          odds_command(),   simulate_command(), search_command(),  tune_command(),  export_command(),
          box_command(),    release_command(),  strings_command(), trust_command(), calibrate_command(),
          new_command(),    pull_command(),     schema_command()};
}

void run_or_watch(const Arguments& arguments, void (*job)(const Arguments&, Files&)) {
  for (bool first = true;; first = false) {
    Files files;
    try {
      job(arguments, files);
    } catch (const Error& error) {
      // No edit will mend a mistyped flag.
      if (!arguments.has("--watch") || (first && error.blames_command_line()) || files.stamps().empty()) throw;
      report(error.diagnostics());
    }
    if (!arguments.has("--watch")) return;
    if (first) print_line("Watching for changes; Ctrl-C stops");
    flush_output();
    wait_for_change(files.stamps());
  }
}

}  // namespace deckle
