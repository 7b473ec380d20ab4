#include <fmt/format.h>

#include <algorithm>

#include "app/console.hpp"
#include "app/deck_options.hpp"
#include "app/watching.hpp"
#include "core/output.hpp"
#include "deck/checks.hpp"
#include "project/changes.hpp"
#include "project/print_job.hpp"

namespace deckle {
namespace {

std::filesystem::path rules_path(const std::filesystem::path& pdf) {
  return pdf.parent_path() / (pdf.stem().string() + "-rules.pdf");
}

void print_summary(const std::filesystem::path& path, std::size_t cards, const PrintJob& job,
                   const PrintSettings& settings) {
  const bool single = settings.layout == SheetLayout::single;
  std::string extent = single ? counted(job.pages().size(), "page") : counted(job.sheet_count(), "sheet");
  if (settings.layout == SheetLayout::duplex) {
    extent += fmt::format(", to print on both sides with a {}-edge flip", name_of(settings.flip, flip_edge_names));
  }
  print_line(fmt::format("Wrote {}: {} on {}", path.string(), counted(cards, "card"), extent));
  const auto any_front = [&](auto lacks) {
    return !single && std::any_of(job.pages().begin(), job.pages().end(),
                                  [&](const Page& page) { return page.side == Side::front && lacks(page); });
  };
  if (any_front([](const Page& page) { return !page.footer; })) {
    print_line("Some sheets have no room for a footer; a larger --paper or a smaller --margin would give it");
  }
  if (settings.marks() != Marks::none && any_front([](const Page& page) { return page.marks.empty(); })) {
    print_line("Some sheets have no room for crop marks; try --marks cross");
  }
}

/// Those of `cards` that are not on the table yet.
CardRefs changed_among(const CardRefs& cards, const Changes& changes) {
  CardRefs changed;
  for (const Changes::Print& change : changes.print) {
    if (std::binary_search(cards.begin(), cards.end(), change.card)) changed.push_back(change.card);
  }
  return changed;
}

void build(const Arguments& arguments, Files& files) {
  Request request = read_request(arguments);
  request.about_printed_deck = arguments.has("--changed");
  const Project project(request, files);
  const std::filesystem::path path = output_path(arguments, project.name() + ".pdf");
  CardRefs cards = chosen_cards(project, arguments);
  const Progress progress = progress_bar();
  Diagnostics problems;
  run_required_checks(project.deck(), project.all_cards(), problems);
  std::size_t to_remove = 0;
  if (arguments.has("--changed")) {
    const Changes changes = changes_since_lock(project, progress);
    cards = changed_among(cards, changes);
    to_remove = changes.remove.size();
    const auto backs = std::count_if(changes.print.begin(), changes.print.end(),
                                     [](const Changes::Print& change) { return change.only_back; });
    if (backs > 0 && project.print().layout == SheetLayout::fronts) {
      print_line(fmt::format("On {} only the back has changed, and this layout prints no backs; see --layout",
                             counted(static_cast<std::size_t>(backs), "card")));
    }
    if (cards.empty()) {
      problems.throw_if_errors();
      print_line(to_remove == 0 && changes.print.empty()
                     ? "Nothing has changed since the lock, so there is nothing to print"
                     : "There is nothing to print; 'deckle diff' lists what changed");
      return;
    }
  }
  Studio studio(project, arguments.has("--changed") ? project.printed_ink() : project.print().ink);
  const PrintJob job(studio, cards, project.print(), problems, progress);
  const std::optional<Scene> rules =
      arguments.has("--only") || arguments.has("--changed") ? std::nullopt : studio.lay_out_rules(problems);
  settle(problems, arguments.has("--strict"));

  const std::string sheets = job.pdf(progress);
  const std::string rules_page = rules ? rules_pdf(*rules, project.deck(), project.print().paper) : "";
  Output output;
  output.add(path, sheets);
  if (rules) output.add(rules_path(path), rules_page);
  output.commit();
  print_summary(path, cards.size(), job, project.print());
  if (rules) print_line(fmt::format("Wrote {}: the rules, on 1 page", rules_path(path).string()));
  if (to_remove > 0) {
    print_line(fmt::format("Take {} out of the box; 'deckle diff' says which", counted(to_remove, "card")));
  }
  if (arguments.has("--changed")) print_line("Once they are printed, record that with 'deckle lock'");
}

}  // namespace

Command build_command() {
  return {"build",
          "Write print-ready PDF sheets",
          {"deckle build pyrrameds", "deckle build my-game.yaml --paper letter -o my-game.pdf",
           "deckle build meadowmight --param players=6 --sets all --layout duplex"},
          deck_options() + Options{{"--output", "FILE.pdf", "Where to write; by default out/NAME.pdf"}} +
              print_options() +
              Options{only_option(),
                      {"--changed", "", "Only the cards that differ from the lock"},
                      strict_option(),
                      watch_option()},
          [](const Arguments& arguments) { run_or_watch(arguments, build); }};
}

}  // namespace deckle
