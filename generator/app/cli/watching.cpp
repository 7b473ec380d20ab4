#include "app/cli/watching.hpp"

#include "platform/watch.hpp"

namespace deckle {

Option watch_option() { return {"--watch", "", "Does it again whenever one of the deck's files is saved"}; }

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
