#include <fmt/format.h>

#include <algorithm>

#include "app/cli/command.hpp"
#include "core/wording.hpp"
#include "project/output/pdfs.hpp"
#include "project/reprint/changes.hpp"

namespace deckle {
namespace {

std::filesystem::path rules_path(const std::filesystem::path& pdf) {
  return pdf.parent_path() / (pdf.stem().string() + "-rules.pdf");
}

void print_summary(const std::filesystem::path& path, const LaidOutDeck& laid_out) {
  const PrintSettings& settings = laid_out.project().print();
  const bool single = settings.layout == SheetLayout::single;
  std::string extent = single ? counted(laid_out.pages().size(), "page") : counted(laid_out.sheet_count(), "sheet");
  if (settings.layout == SheetLayout::duplex) {
    extent += fmt::format(", to print on both sides with a {}-edge flip", name_of(settings.flip, flip_edge_names));
  }
  if (const auto& press = laid_out.project().press()) extent += ", as PDF/X-1a for " + printable(press->name());
  print_line(fmt::format("Wrote {}: {} on {}", path.string(), counted(laid_out.faces().size(), "card"), extent));
  const auto any_front = [&](auto lacks) {
    return !single &&
           std::ranges::any_of(laid_out.pages(), [&](auto& page) { return page.side == Side::front && lacks(page); });
  };
  if (any_front([](const Page& page) { return !page.footer; })) {
    print_line("Some sheets have no room for a footer; a larger --paper or a smaller --margin would give it");
  }
  if (settings.marks != Marks::none && any_front([](const Page& page) { return page.marks.empty(); })) {
    print_line("Some sheets have no room for crop marks; try --marks cross");
  }
}

void build(const Arguments& arguments, Files& files) {
  const bool only_changed = arguments.has("--changed");
  const Project project = open_to_draw(arguments, files, only_changed);
  const char* part = only_changed ? "-changed" : arguments.has("--only") ? "-only" : "";
  const Target target = output_file(arguments, project.name() + part + ".pdf", files);
  const std::filesystem::path& path = target.path;
  CardRefs cards = chosen_cards(project, arguments);
  const Progress progress = progress_bar();

  std::size_t to_remove = 0;
  if (only_changed) {
    const Changes changes = changes_since_lock(project, progress);
    cards = changed_among(cards, changes);
    to_remove = changes.remove.size();
    const auto backs = std::ranges::count_if(changes.print, &Changes::Print::only_back);
    if (backs > 0 && project.print().layout == SheetLayout::fronts) {
      print_line(fmt::format("On {} only the back has changed, and this layout prints no backs; see --layout",
                             counted(static_cast<std::size_t>(backs), "card")));
    }
    if (cards.empty()) {
      required_checks(project).throw_if_errors();
      print_line(to_remove == 0 && changes.print.empty()
                     ? "Nothing has changed since the lock, so there is nothing to print"
                     : "There is nothing to print; 'deckle diff' lists what changed");
      return;
    }
  }
  const LaidOutDeck laid_out(
      project, cards, only_changed || arguments.has("--only") ? Purpose::print_some : Purpose::print_all, progress);
  settle(laid_out.problems(), arguments.has("--strict"));

  const Writer sheets = cards_printout(laid_out).pdf(progress);
  const Writer rules = laid_out.rules().pages.empty() ? Writer() : rules_printout(laid_out).pdf();
  Output output(inputs_of(project));
  output.stream(target, sheets);
  if (rules) output.stream({rules_path(path)}, rules);
  output.commit();
  print_summary(path, laid_out);
  if (rules) {
    print_line(fmt::format("Wrote {}: the rules, on {}", rules_path(path).string(),
                           counted(laid_out.rules().pages.size(), "page")));
  }
  if (to_remove > 0) {
    print_line(fmt::format("Take {} out of the box; 'deckle diff' says which", counted(to_remove, "card")));
  }
  if (only_changed) print_line("Once they are printed, record that with 'deckle lock'");
}

}  // namespace

Command build_command() {
  return {"build",
          "Write print-ready PDF sheets",
          {"deckle build pyrrameds", "deckle build my-game.yaml --paper letter -o my-game.pdf",
           "deckle build meadowmight --param players=6 --sets all --layout duplex"},
          drawing_options() +
              Options{{"--output", "FILE.pdf",
                       "Where to write; by default out/NAME.pdf, NAME-only.pdf or NAME-changed.pdf"}} +
              print_options() +
              Options{only_option(),
                      {"--changed", "", "Only the cards that differ from the lock"},
                      strict_option(),
                      watch_option()},
          build};
}

}  // namespace deckle
