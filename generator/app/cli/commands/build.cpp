#include <fmt/format.h>

#include <algorithm>

#include "app/cli/command.hpp"
#include "app/cli/lock_file.hpp"
#include "core/wording.hpp"
#include "print/cut_file.hpp"
#include "project/output/pdfs.hpp"
#include "project/reprint/translations.hpp"

namespace deckle {
namespace {

/// A file that is drawn, and what to say once it is written.
struct DrawnFile {
  Target target;
  Writer writer;
  Names report;
};

using DrawnFiles = std::vector<DrawnFile>;

Target beside(const Target& cards, const std::string& ending) {
  return {cards.path.parent_path() / (cards.path.stem().string() + ending)};
}

DrawnFile drawn_cuts(const Target& target, const CutPlan& plan, const LaidOutDeck& laid_out) {
  const CutFormat format = laid_out.project().print().cut_file;
  const auto sheets =
      std::ranges::count_if(laid_out.pages(), [&](const Page& page) { return page.cuts.get() == &plan; });
  return {beside(target, cut_file_ending(plan, format)),
          writer_of(cut_file_text(plan, format)),
          {fmt::format("{} to cut, for {}", counted(plan.outlines.size(), "outline"),
                       counted(static_cast<std::size_t>(sheets), "sheet"))}};
}

/// With their cut files.
DrawnFiles drawn_cards(const Target& target, const LaidOutDeck& laid_out) {
  const PrintSettings& settings = laid_out.project().print();
  const bool single = settings.layout == SheetLayout::single;
  std::string extent = single ? counted(laid_out.pages().size(), "page") : counted(laid_out.sheet_count(), "sheet");
  if (settings.layout == SheetLayout::duplex) {
    constexpr std::array<std::string_view, 5> orders{"", "; only the fronts", "; only the backs",
                                                     "; the fronts, then the backs",
                                                     "; the fronts, then the backs from last to first"};
    extent += fmt::format(", to print on both sides with a {}-edge flip", name_of(settings.flip, flip_edge_names)) +
              name_of(settings.sides, orders);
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
  if (const auto& marks = laid_out.pages().front().registration) {
    lines.push_back("In Silhouette Studio, choose registration marks of type 1, with " + marks->figures());
  } else if (settings.marks < Marks::none && any_front([](const Page& page) { return page.marks.empty(); })) {
    lines.emplace_back("Some sheets have no room for crop marks; try --marks cross");
  }
  DrawnFiles drawn{{target, cards_printout(laid_out).pdf(progress_bar()), std::move(lines)}};
  for (const CutPlan* plan : cut_plans(laid_out.pages())) drawn.push_back(drawn_cuts(target, *plan, laid_out));
  return drawn;
}

DrawnFile drawn_document(const Target& cards, const LaidOutDeck& laid_out, const Document& document) {
  return {beside(cards, "-" + document.name + ".pdf"),
          document_printout(laid_out, document).pdf(),
          {fmt::format("the {}, on {}", document.name, counted(document.pages.size(), "page"))}};
}

/// Writes the files. With --lock, it then locks `whole`, which has all the selected cards; if that cannot be done, it
/// writes nothing.
void finish(const DrawnFiles& drawn, const LaidOutDeck& whole, const Arguments& arguments) {
  const Project& project = whole.project();
  const auto write_files = [&] {
    Output output(inputs_of(project));
    for (const DrawnFile& file : drawn) output.stream(file.target, file.writer);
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
  std::optional<LaidOutDeck> texts;
  std::optional<LaidOutBox> box;
  if (documents.size() > (has(documents, "box") ? 1U : 0U))
    problems.add_all(texts.emplace(table.get(), table.get().cards(), Purpose::compare).problems_of_documents().all());
  if (has(documents, "box")) problems.add_all(box.emplace(table.get(), table.get().cards(), false).problems().all());
  settle(problems, arguments.has("--strict"));

  if (const std::string backs = unprinted_backs(project, changes); !backs.empty()) print_line(backs + "; see --layout");
  DrawnFiles drawn = cards.empty() ? DrawnFiles() : drawn_cards(target, laid_out);
  for (const Document& document : texts ? std::span(texts->documents()) : std::span<const Document>()) {
    if (has(documents, document.name)) drawn.push_back(drawn_document(target, *texts, document));
  }
  if (box)
    drawn.push_back(
        {beside(target, "-box.pdf"), box_printout(*box).pdf(), {"the box; for sleeves, use 'deckle box --sleeved'"}});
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
  DeckOptions options = read_deck_options(arguments, files);
  options.as_printed = wants_changes(arguments);
  options.will_draw = true;
  options.will_print = !options.as_printed;
  const Project project(std::move(options), files);
  const char* part = wants_changes(arguments) ? "-changed" : is_whole ? "" : "-only";
  const Target target = output_file(arguments, project.name() + part + ".pdf", files);
  if (wants_changes(arguments)) {
    build_changes(project, target, arguments);
  } else {
    const LaidOutDeck laid_out(project, chosen_cards(project, arguments),
                               is_whole ? Purpose::print_all : Purpose::print_some, progress_bar());
    settle(laid_out.problems(), arguments.has("--strict"));
    DrawnFiles drawn = drawn_cards(target, laid_out);
    for (const Document& document : laid_out.documents()) drawn.push_back(drawn_document(target, laid_out, document));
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
