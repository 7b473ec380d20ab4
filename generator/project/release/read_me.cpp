#include "project/release/read_me.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/wording.hpp"
#include "project/output/pdfs.hpp"
#include "project/release/game_picture.hpp"

namespace deckle {
namespace {

using Edition = ReleaseContents::Edition;

/// Markdown that reads as just this text.
std::string literal(std::string_view text) { return backslashed(printable(text), "\\`*_{}[]<>#|~!&$"); }
std::string bold(std::string_view text) { return "**" + literal(text) + "**"; }

std::string as_label(std::string name) {
  std::ranges::replace_if(
      name, [](char c) { return c == '_' || c == '-'; }, ' ');
  return capitalised(std::move(name));
}

std::string paper_name(Size size) { return as_label(size_text(size.upright(), paper_sizes())); }

/// A line for each size, with its groups.
std::string pieces(const Project& project) {
  const auto cut_of = [&](const Card* card) { return project.deck().group_of(*card).look.cut; };
  return sum_of(grouped_by(project.cards(), cut_of), [&](const CardRefs& alike) {
    const Cut cut = cut_of(alike.front());
    const bool is_square = cut.size.width == cut.size.height;
    const char* kind = cut.shape == CardShape::hex     ? "hexagon"
                       : cut.shape == CardShape::round ? "round piece"
                       : is_square                     ? "tile"
                                                       : "card";
    const Names groups =
        mapped(grouped_by(alike, [](const Card* card) { return card->group; }), [](const CardRefs& group) {
          return fmt::format("{} ({})", literal(as_label(group.front()->group)), with_commas(group.size()));
        });
    const bool has_names = groups.size() > 1 || alike.size() < project.cards().size();
    return fmt::format("- **{}** of {}{}\n", counted(alike.size(), kind), to_string(cut.size),
                       has_names ? ": " + enumerate(groups, "and") : "");
  });
}

/// Some of the cards, in one low row.
std::string row_of_cards(const LaidOutDeck& game) {
  constexpr double height = 32;
  constexpr double width = 170;
  constexpr double gap = 4;
  const double aspect = most_of(game.faces(), [](const Faces& faces) {
    const Size size = faces.side(Side::front)->cut.size;
    return std::min(2.0, size.width / size.height);
  });
  return sum_of(sample_of(game, static_cast<std::size_t>(width / (aspect * height + gap))), [&](const Faces* faces) {
    const Size size = faces->side(Side::front)->cut.size;
    return fmt::format("![](<card:{}> \"{:.1f}mm\")\n", faces->card->id,
                       size.width * std::min({1.0, height / size.height, aspect * height / size.width}));
  });
}

std::string files_to_print(const ReleaseContents& contents) {
  constexpr std::array<std::string_view, 4> layouts{"on one side", "on both sides", "on one side, to fold", ""};
  std::vector<std::pair<std::string, std::string>> rows;
  for (const Edition& edition : contents.editions) {
    const PrintSettings& settings = edition.settings;
    const bool is_single = settings.layout == SheetLayout::single;
    const std::string extent =
        is_single ? "a page for each face" : counted(edition.sheets, "sheet") + " " + name_of(settings.layout, layouts);
    rows.emplace_back(is_single ? "Print shop" : paper_name(settings.paper),
                      fmt::format("{} | {} | {}", settings.ink == Ink::low ? "The pieces, in less ink" : "The pieces",
                                  bold(edition.file), extent));
  }
  for (const auto& [file, name, size, count] : contents.documents) {
    const bool fits_any = Box::of(rules_page_size).contains(Box::of(size.upright())) &&
                          !find_by(rows, paper_name(size), [](auto& row) { return row.first; });
    const std::string extent =
        counted(count, name == "box" ? "sheet" : "page") + (fits_any ? " of " + paper_name(size) : "");
    rows.emplace_back(fits_any ? "Any" : paper_name(size),
                      fmt::format("{} | {} | {}", name == "box" ? "A box, if you like" : literal(as_label(name)),
                                  bold(file), extent));
  }
  std::string text = "| Paper | What | File | Length |\n|---|---|---|---|\n";
  for (const auto& on_one_paper : grouped_by(rows, [](const auto& row) { return row.first; })) {
    for (const auto& row : on_one_paper)
      text += fmt::format("| {} | {} |\n", &row == &on_one_paper.front() ? bold(row.first) : "", row.second);
  }
  return text;
}

Names printing_steps(const PrintSettings& settings) {
  if (settings.layout == SheetLayout::single) return {};
  Names steps{
      "Print at **actual size**, or 100%, and never “fit to page”. Measure the ruler at the edge of the first sheet.",
      "Use card stock, or glue plain paper to cardboard. Cards can also go in sleeves, each in front of a spare one."};
  const std::string edge = name_of(settings.flip, flip_edge_names);
  if (settings.layout == SheetLayout::fold)
    steps.emplace_back(
        "Where a sheet has a dashed line, fold it there with the print outwards. Glue it, and let it dry flat.");
  if (settings.layout != SheetLayout::duplex) return steps;
  steps.push_back(settings.sides == SideOrder::alternate
                      ? fmt::format("For both sides, choose to **flip on the {} edge**. If your printer has only one "
                                    "side, print the odd pages, turn the stack over, and print the even ones.",
                                    edge)
                      : fmt::format("Where the backs come apart from the fronts, print the fronts, turn the stack over "
                                    "on its **{} edge**, and print the backs.",
                                    edge));
  return steps;
}

Names cutting_steps(const Edition& edition, const std::vector<Cut>& cuts) {
  const PrintSettings& settings = edition.settings;
  Names steps;
  if (settings.layout == SheetLayout::single) return steps;
  const std::string files = enumerate(mapped(edition.cut_files, bold), "and");
  if (edition.registration)
    return {fmt::format("For a Silhouette, open {}, centred on the page. Choose marks of type 1: {}.", files,
                        edition.registration->figures())};
  if (!files.empty()) steps.push_back(fmt::format("For a cutting machine, the outlines are in {}.", files));
  const auto is_straight = [&](const Cut& cut) {
    return cut.shape == CardShape::rect || (cut.shape == CardShape::hex && settings.hexes == Hexes::strips);
  };
  if (settings.pack) steps.emplace_back("Where pieces of several sizes share a sheet, cut their blocks apart first.");
  if (settings.marks == Marks::none)
    return concatenated(std::move(steps), Names{"Where a sheet has no marks, cut along the edge of each piece."});
  if (std::ranges::any_of(cuts, is_straight)) {
    steps.emplace_back(settings.marks == Marks::lines
                           ? "Cut along the lines, from the front."
                           : "Cut from the front. Lay a steel rule between two opposite marks, and cut with a craft "
                             "knife. Stop short of the paper’s edge, so that the marks stay for the next cut.");
    if (settings.bleed > 0 || settings.gap != Size())
      steps.emplace_back("Where two marks lie close together, cut at both, and throw the strip away.");
  }
  if (!std::ranges::all_of(cuts, is_straight))
    steps.emplace_back("Cut a piece that has a line around it along that line, with scissors or a punch.");
  if (const double corner = most_of(cuts, &Cut::corner); corner > 0)
    steps.push_back(
        fmt::format("Round the corners that show a curve, with scissors or a {} mm punch.", format_rounded(corner)));
  return steps;
}

/// Those of all the editions, each once.
template <typename StepsOf>
std::string numbered(const std::vector<Edition>& editions, const StepsOf& steps_of, const Names& last) {
  Names steps;
  for (const Edition& edition : editions)
    steps = concatenated(steps, filtered(steps_of(edition), [&](auto& step) { return !has(steps, step); }));
  return sum_of(concatenated(steps, last), [](const std::string& step) { return "1. " + step + "\n"; });
}

std::string markdown_of(const LaidOutDeck& game, const ReleaseContents& contents) {
  const Project& project = game.project();
  const std::string& version = project.deck().version;
  std::string text = fmt::format("# {}{}\n\n{}\n## In the game\n\n{}\n## What to print\n\n{}", literal(project.title()),
                                 version.empty() ? "" : ", version " + literal(version), row_of_cards(game),
                                 pieces(project), files_to_print(contents));

  const std::vector<Cut> cuts = mapped(game.faces(), [](const Faces& faces) { return faces.side(Side::front)->cut; });
  Names last;
  if (std::ranges::any_of(project.cards(), [&](const Card* card) { return project.deck().group_of(*card).look.split; }))
    last.emplace_back("A piece that is larger than the paper comes in parts. Each says how to join it.");
  if (find_by(contents.documents, "box", &ReleaseContents::Pages::name))
    last.emplace_back("For the box, cut the solid lines, fold the dashed ones, and glue the flap.");
  const auto add_section = [&](const char* heading, const std::string& body) {
    if (!body.empty()) text += fmt::format("\n## {}\n\n{}", heading, body);
  };
  add_section("How to print",
              numbered(contents.editions, [](const Edition& edition) { return printing_steps(edition.settings); }, {}));
  add_section("How to cut",
              numbered(
                  contents.editions, [&](const Edition& edition) { return cutting_steps(edition, cuts); }, last));

  std::string more;
  if (!contents.changes.empty()) {
    Names updates =
        filtered(mapped(contents.editions, &Edition::changed), [](const std::string& file) { return !file.empty(); });
    updates.erase(std::unique(updates.begin(), updates.end()), updates.end());
    more += fmt::format(
        "- If you have printed {}, {} says what to replace.{}\n", literal(contents.earlier), bold(contents.changes),
        updates.empty() ? "" : " Just the new pieces are in " + enumerate(mapped(updates, bold), "or") + ".");
  }
  if (!contents.table.empty())
    more += fmt::format("- To play online, open a room at virtualtabletop.io, and add {} as a game.\n",
                        bold(contents.table));
  add_section("Also here", more + fmt::format("- {} is a picture of the game.\n", bold(contents.picture)));
  return text;
}

}  // namespace

std::string read_me_pdf(const LaidOutDeck& game, const ReleaseContents& contents) {
  FaceLayout layout(game.project());
  RulebookDesign design{rules_page_size, Setting(Value(1), {}, "columns"), Setting(Value(15), {}, "margin")};
  design.is_built_in = true;
  const SourcePtr text = make_source("(the first page of the release)", markdown_of(game, contents));
  Document document;
  Diagnostics problems;
  const auto set = [&](Diagnostics& own) {
    const RootScope root = layout.scope({}, nullptr);
    document = set_rulebook(text, design, CardScope(root, {}), layout.composer(), own);
  };
  layout.lay_out_document(set, problems);
  problems.throw_if_errors();
  const auto sheets = mapped(document.pages, [](const Scene& page) { return face_sheet(page); });
  return to_bytes(draw_pdf(sheets, game.pictures(), pdf_options(game.project(), ": read me first")));
}

}  // namespace deckle
