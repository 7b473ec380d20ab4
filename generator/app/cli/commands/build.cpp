#include <fmt/format.h>

#include <algorithm>

#include "app/cli/command.hpp"
#include "app/cli/lock_file.hpp"
#include "core/wording.hpp"
#include "project/output/pdfs.hpp"
#include "project/reprint/translations.hpp"

namespace deckle {
namespace {

/// A PDF that is drawn, and what to say once it is written.
struct DrawnFile {
  Target target;
  Writer pdf;
  Names report;
};

/// Beside the cards.
Target document_target(const Target& cards, const std::string& name) {
  return {cards.path.parent_path() / fmt::format("{}-{}.pdf", cards.path.stem().string(), name)};
}

DrawnFile drawn_cards(const Target& target, const LaidOutDeck& laid_out) {
  const PrintSettings& settings = laid_out.project().print();
  const bool single = settings.layout == SheetLayout::single;
  std::string extent = single ? counted(laid_out.pages().size(), "page") : counted(laid_out.sheet_count(), "sheet");
  if (settings.layout == SheetLayout::duplex) {
    extent += fmt::format(", to print on both sides with a {}-edge flip", name_of(settings.flip, flip_edge_names));
  }
  if (const auto& press = laid_out.project().press()) extent += ", as PDF/X-1a for " + printable(press->name());
  Names lines{fmt::format("{} on {}", counted(laid_out.faces().size(), "card"), extent)};
  const auto any_front = [&](auto lacks) {
    return !single &&
           std::ranges::any_of(laid_out.pages(), [&](auto& page) { return page.side == Side::front && lacks(page); });
  };
  if (any_front([](const Page& page) { return !page.footer; })) {
    lines.emplace_back("Some sheets have no room for a footer; a larger --paper or a smaller --margin would give it");
  }
  if (settings.marks != Marks::none && any_front([](const Page& page) { return page.marks.empty(); })) {
    lines.emplace_back("Some sheets have no room for crop marks; try --marks cross");
  }
  return {target, cards_printout(laid_out).pdf(progress_bar()), std::move(lines)};
}

DrawnFile drawn_rules(const Target& cards, const LaidOutDeck& laid_out) {
  return {document_target(cards, "rules"),
          rules_printout(laid_out).pdf(),
          {"the rules, on " + counted(laid_out.rules().pages.size(), "page")}};
}

/// Writes the files. With --lock, it then locks `whole`, which has all the selected cards; if that cannot be done, it
/// writes nothing.
void finish(const std::vector<DrawnFile>& drawn, const LaidOutDeck& whole, const Arguments& arguments) {
  const Project& project = whole.project();
  const auto write_files = [&] {
    Output output(inputs_of(project));
    for (const DrawnFile& file : drawn) output.stream(file.target, file.pdf);
    output.commit();
    for (const DrawnFile& file : drawn)
      print_line(fmt::format("Wrote {}: {}", path_text(file.target.path), join(file.report, "\n")));
  };
  if (!arguments.has("--lock")) {
    write_files();
    return;
  }
  RecordOptions options{.has_printed_box = wants_changes(arguments)};
  if (arguments.has("--note")) options.note = arguments.text("--note");
  write_lock(project.deck().path(), [&](Output& output) {
    NewLock lock = new_lock(whole, options, output, progress_bar());
    write_files();
    return lock;
  });
}

void build_changes(const Project& project, const Target& target, const Arguments& arguments) {
  const ComparedDeck compared(project, progress_bar());
  const Changes& changes = compared.changes();
  const CardRefs cards = changed_among(chosen_cards(project, arguments), changes);
  const Names documents = arguments.has("--only") ? Names() : changes.documents;
  const ProjectVariant table(project, [&](DeckOptions& options) {
    options.sets = {project.table_sets()};
    return !documents.empty() && options.sets.value != project.sets();
  });
  const LaidOutDeck laid_out(project, cards, cards.empty() ? Purpose::lock : Purpose::print_some, progress_bar());
  Diagnostics problems = laid_out.problems();
  problems.add_all(translations_behind(project, {project.translation().tag}));
  std::optional<LaidOutDeck> rules;
  std::optional<LaidOutBox> box;
  if (has(documents, "rules"))
    problems.add_all(rules.emplace(table.get(), table.get().cards(), Purpose::compare).problems_of_rules().all());
  if (has(documents, "box")) problems.add_all(box.emplace(table.get(), table.get().cards(), false).problems().all());
  settle(problems, arguments.has("--strict"));

  if (const std::string backs = unprinted_backs(project, changes); !backs.empty()) print_line(backs + "; see --layout");
  std::vector<DrawnFile> drawn;
  if (!cards.empty()) drawn.push_back(drawn_cards(target, laid_out));
  if (rules) drawn.push_back(drawn_rules(target, *rules));
  if (box)
    drawn.push_back({document_target(target, "box"),
                     box_printout(*box).pdf(),
                     {"the box; for sleeves, use 'deckle box --sleeved'"}});
  if (drawn.empty()) {
    print_line(changes.empty() ? printable(fmt::format("Nothing has changed since {}, so there is nothing to print",
                                                       compared_with(project)))
                               : "There is nothing to print; 'deckle diff' lists what changed");
  }
  finish(drawn, compared.laid_out(), arguments);
  const bool locks = arguments.has("--lock");
  if (!changes.remove.empty() && (locks || !drawn.empty())) {
    print_line(fmt::format("Take {} out of the box{}", counted(changes.remove.size(), "card"),
                           locks ? ":" : "; 'deckle diff' says which"));
    // Once they are locked, nothing else will say which.
    if (locks)
      print_table(mapped(changes.remove, [](const Changes::Remove& gone) {
        return Names{"  - " + gone.card.id, gone.description()};
      }));
  }
  if (!drawn.empty() && !locks && !project.since()) print_line("Once they are printed, record that with 'deckle lock'");
}

void build(const Arguments& arguments, Files& files) {
  for (const char* flag : {"--only", "--since", "--watch"}) arguments.forbid_together("--lock", flag);
  if (arguments.has("--note") && !arguments.has("--lock"))
    throw Error(Location::of_flag("--note"), "a note goes with a lock", "add --lock");
  const bool is_whole = !arguments.has("--only");
  const Project project = open_to_draw(arguments, files, wants_changes(arguments));
  const char* part = wants_changes(arguments) ? "-changed" : is_whole ? "" : "-only";
  const Target target = output_file(arguments, project.name() + part + ".pdf", files);
  if (wants_changes(arguments)) {
    build_changes(project, target, arguments);
  } else {
    const LaidOutDeck laid_out(project, chosen_cards(project, arguments),
                               is_whole ? Purpose::print_all : Purpose::print_some, progress_bar());
    settle(laid_out.problems(), arguments.has("--strict"));
    std::vector<DrawnFile> drawn{drawn_cards(target, laid_out)};
    if (!laid_out.rules().pages.empty()) drawn.push_back(drawn_rules(target, laid_out));
    finish(drawn, laid_out, arguments);
  }
  if (is_whole && !project.since())
    arguments.has("--lock") ? forget_build(project) : remember_build(project, arguments);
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
                      {"--changed", "", "Only the cards and documents that differ from the lock"},
                      since_option(),
                      {"--lock", "", "Then records just that as printed"},
                      note_option(),
                      strict_option(),
                      watch_option()},
          build};
}

}  // namespace deckle
