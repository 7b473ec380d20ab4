#include <fmt/format.h>

#include "core/limits.hpp"
#include "core/wording.hpp"
#include "deck/deck.hpp"
#include "input/tables/csv.hpp"
#include "platform/shell.hpp"
#include "platform/trust.hpp"
#include "project/schema.hpp"
#include "scaffold/card_tables.hpp"
#include "scaffold/column_roles.hpp"
#include "scaffold/deck_writing.hpp"
#include "scaffold/fitting.hpp"
#include "scaffold/icons.hpp"
#include "scaffold/looks.hpp"
#include "scaffold/picture_column.hpp"
#include "scaffold/typography.hpp"
#include "scaffold/yaml_writing.hpp"

namespace deckle {
namespace {

namespace fs = std::filesystem;

void choose_look(DeckPlan& plan, const StarterOptions& options) {
  const bool may_be_tiles = options.look.value_or(StarterLook::tile) == StarterLook::tile;
  const auto edges = may_be_tiles ? set_edges_aside(plan) : std::nullopt;
  for (GroupPlan& group : plan.groups) guess_roles(group);
  plan.look = options.look.value_or(edges ? StarterLook::tile : suitable_look(plan));
  plan.is_hex = edges == 6U;
  plan.size = options.size.value_or(plan.is_hex ? Size{60, 51.96} : usual_size(plan.look));
  fit_columns_to_look(plan);
  choose_typography(plan);
  plan.icons = icon_names(plan);
}

Starter starter_of(const DeckPlan& plan, const fs::path& folder) {
  Starter starter{plan.deck, write_deck(plan, folder)};
  starter.look = plan.look;
  starter.size = plan.size;
  starter.files["schemas/deck.json"] = json_schema(FileKind::deck);
  starter.files["schemas/template.json"] = json_schema(FileKind::layout);
  return starter;
}

ColumnChoices choices_of(const DeckPlan& plan, const GroupPlan& group) {
  ColumnChoices choices{group.name, group.rows.size(), front_of(plan, group), {}};
  for (std::size_t i = 0; i < part_names.size(); ++i) {
    const auto role = static_cast<Role>(i);
    // That there is none is worth saying only of the main parts.
    if (role <= Role::picture || group.find(role)) choices.parts.emplace_back(part_names[i], group.names_of(role));
  }
  return choices;
}

/// The first HTML in a column that has not become markup, and its row.
std::optional<std::pair<std::string, std::size_t>> tag_left_in(const Column& column) {
  for (std::size_t row = 0; row < column.cells.size(); ++row) {
    const std::string& cell = column.cells[row];
    for (auto open = cell.find_first_of("<&"); open != nowhere; open = cell.find_first_of("<&", open + 1)) {
      const std::string start = cell.substr(open, 40);
      const std::size_t end = start.find(cell[open] == '<' ? '>' : ';');
      const bool is_html =
          cell[open] == '<' ? is_letter(start[start[1] == '/' ? 2 : 1]) : end < start.find(' ') && end > 2;
      if (end != nowhere && is_html) return std::pair(start.substr(0, end + 1), row);
    }
  }
  return std::nullopt;
}

/// Tells of all that the cards will not show as the data has it.
void note_losses(const DeckPlan& plan, const fs::path& folder, const std::string& as, Diagnostics& notes) {
  const auto note = [&](std::string message, std::string hint) {
    notes.add({Location::of_file(plan.data), std::move(message), std::move(hint), Severity::note});
  };
  const auto path = [&](const fs::path& file) { return path_text(normal_path(folder / file)); };
  for (const GroupPlan& group : plan.groups) {
    const std::string front = path(front_of(plan, group));
    if (!group.unfinished_rows.empty()) {
      note(fmt::format("left out {}: no title or text is there", enumerate_numbered(group.unfinished_rows)),
           "a row becomes a card once it has one; or take 'where' out of " + path(plan.deck));
    }
    const auto left_off = [&](const auto& test) {
      return mapped(
          filtered(group.columns,
                   [&](const Column& each) { return each.role == Role::left_off && !each.is_chosen && test(each); }),
          &Column::name);
    };
    if (const Names extra = left_off([](const Column& each) { return !each.is_hidden && !each.is_bookkeeping; });
        !extra.empty() && plan.look >= StarterLook::tile) {
      note(fmt::format("a {} has no room for {}", name_of(plan.look, look_names), enumerate(extra, "and")),
           "to print all, choose another look");
    }
    if (const Names hidden = left_off([](const Column& each) { return each.is_hidden; }); !hidden.empty()) {
      note("left off what the sheet hides: " + enumerate(hidden, "and"),
           fmt::format("to print one, run new again with {} details={}", as, shell_quoted(hidden.front())));
    }
    if (const Names unnamed = left_off([](const Column& each) { return each.is_unnamed(); }); !unnamed.empty()) {
      note("left off what has no heading: " + enumerate(unnamed, "and"),
           fmt::format("to use one, run new again with {} {}={}", as,
                       could_be_copies(*find_by(group.columns, unnamed.front(), &Column::name)) ? "copies" : "details",
                       unnamed.front()));
    }
    for (const Column& column : group.columns) {
      Names rows;
      for (std::size_t row = 0; row < group.rows.size(); ++row) {
        if (column.is_printed_as_text() && length(column.cells[row]) > column.most) rows.push_back(group.rows[row]);
      }
      if (!rows.empty()) {
        note(fmt::format("{} does not fit in {}, so it is cut short with […]", quote(column.name()),
                         enumerate_numbered(rows)),
             fmt::format("shorten it to about {} letters; or choose a larger size, and remove Shortened in {}",
                         column.most, front));
      }
      if (const auto tag = column.is_printed_as_text() ? tag_left_in(column) : std::nullopt) {
        note(fmt::format("{} prints as it is typed, in {}", quote(tag->first), group.rows[tag->second]),
             "replace such tags with Deckle's markup, or with an {icon}");
      }
      if (column.has_maps) note(fmt::format("{} holds maps, so it is left off", quote(column.name())), "");
    }
  }
  if (!plan.missing_pictures.empty()) {
    note(fmt::format("these pictures are missing or cannot be drawn, so their cards get an emblem: {}",
                     enumerate({plan.missing_pictures.begin(), plan.missing_pictures.end()}, "and")),
         "once one is there as PNG, JPEG, WebP or SVG, take it out of MissingPictures in " + path(plan.deck));
  }
  const Typography& typography = plan.typography;
  if (typography.has_tags) {
    const Names marks = mapped(typography.marks, quote);
    note("tags such as <b>, <i> and <br>, entities and %n become markup" +
             (marks.empty() ? "" : ", and these marks become icons: " + enumerate(marks, "and")),
         "FromTags in " + path("helpers.lua") +
             " does that on each build; Deckle's own markup is **bold** and *italic*");
  }
  if (typography.needs_stress) {
    note("the fonts have no bold or italic for some words, so those are coloured and underlined",
         "change the style 'stress' in " + path(plan.deck));
  }
  if (!typography.unprintable.empty()) {
    const Names codes = mapped(typography.unprintable, [](unsigned c) { return fmt::format("U+{:04X}", c); });
    note(fmt::format("no installed font has {}, so '?' prints instead", enumerate(codes, "or")),
         "install a font that does, and run new again");
  }
}

}  // namespace

Starter example_starter(const std::string& name, const fs::path& folder, const StarterOptions& options, Files& files) {
  const StarterLook look = options.look.value_or(StarterLook::classic);
  const std::string cards = starter_file(look == StarterLook::tile      ? "tiles.csv"
                                         : look == StarterLook::counter ? "counters.csv"
                                                                        : "cards.csv");
  Diagnostics notes;
  DeckPlan plan{name, portable_name(id_part(name) + ".yaml"), folder / "cards.csv", "cards.csv"};
  plan.groups = {group_of("card", read_grid(parse_csv(make_source(plan.data, cards)), {}, notes))};
  choose_look(plan, {look, options.size});
  // It is known to fit at the look's own size.
  if (options.size) {
    Files with_cards(files);
    with_cards.lay_over(plan.data, cards);
    fit_cards(plan, folder, with_cards, notes);
  }
  plan.has_playtest = options.playtest;
  Starter starter = starter_of(plan, folder);
  starter.files[plan.copy] = cards;
  return starter;
}

Starter starter_from_table(const std::string& name, const fs::path& folder, const TableRequest& request,
                           const StarterOptions& options, Files& files) {
  const fs::path& data = request.file;
  Diagnostics notes;
  DeckPlan plan{name, portable_name(id_part(name) + ".yaml"), data};
  read_card_tables(request, files, plan, notes);
  place_columns(plan, request.parts);
  // A workbook is where its designer works. A text file from elsewhere is more often an export.
  if (!plan.groups.front().sheet && !is_within(real_place(data), real_path(folder))) {
    plan.copy = "cards" + (data.has_extension() ? lower(data.extension().string()) : ".csv");
  }
  if (plan.deck == plan.copy || real_path(data) == real_path(folder / plan.deck)) plan.deck = "deck.yaml";
  plan.sources = {real_path(data)};
  find_pictures(plan, files, notes);
  choose_look(plan, options);
  fit_cards(plan, folder, files, notes);
  note_losses(plan, folder, request.parts.where.to_string(), notes);

  plan.has_playtest = options.playtest;
  Starter starter = starter_of(plan, folder);
  starter.data = plan.copy;
  starter.origin = real_path(data);
  if (!plan.copy.empty()) starter.files[plan.copy] = files.read(data, "the data file", limits::csv_bytes, {});
  for (const GroupPlan& group : plan.groups) starter.choices.push_back(choices_of(plan, group));
  if (!plan.copy.empty()) plan.sources.erase(real_path(data));
  const fs::path root = root_of(folder / plan.deck);
  starter.trusted = filtered(plan.sources, [&](const fs::path& source) { return !is_within(source, root); });
  starter.notes = notes.all();
  return starter;
}

}  // namespace deckle
