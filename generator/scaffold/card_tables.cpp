#include "scaffold/card_tables.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/limits.hpp"
#include "core/wording.hpp"
#include "deck/deck.hpp"
#include "input/encoding.hpp"
#include "input/tables/cells.hpp"
#include "input/tables/document.hpp"
#include "input/tables/header.hpp"
#include "input/tables/headings.hpp"
#include "input/tables/odd_rows.hpp"
#include "input/tables/table.hpp"
#include "platform/shell.hpp"
#include "scaffold/column_roles.hpp"
#include "scaffold/guesses.hpp"

namespace deckle {
namespace {

bool has_column_for(Role role, const GroupPlan& table) {
  return std::ranges::any_of(table.columns, [&](const Column& column) { return is_heading_for(role, column); });
}

/// How many of a card's usual parts it has a heading for.
std::ptrdiff_t usual_headings(const GroupPlan& table) {
  using enum Role;
  return std::ranges::count_if(std::array{title, text, copies, cost, picture, type, flavor},
                               [&](Role role) { return has_column_for(role, table); });
}

/// The column of the other table whose cells mention most of what this one's first column holds.
const Column* explained_by(const GroupPlan& table, const GroupPlan& other) {
  constexpr std::size_t sample = 50;
  Names terms = table.columns.front().has_words ? table.columns.front().values() : Names();
  terms.resize(std::min(terms.size(), sample));
  return find_by(other.columns, true, [&](const Column& column) {
    const std::string all = join(column.cells, "\n");
    const auto is_mentioned = [&](const std::string& term) { return all.find(term) != nowhere; };
    return !is_heading_for(Role::title, column) && 2 * std::ranges::count_if(terms, is_mentioned) > std::ssize(terms);
  });
}

/// Its columns are short words, and have nothing to do with one another.
bool lists_choices(const GroupPlan& table) {
  const auto is_ragged = [](const Column& column) { return column.cells.back().empty(); };
  const auto is_terse = [](const Column& column) { return column.longest() <= 24; };
  return std::ranges::all_of(table.columns, is_terse) && !has_column_for(Role::title, table) &&
         (table.columns.size() == 1 || std::ranges::any_of(table.columns, is_ragged));
}

/// Why a table that stands among others is not taken for cards.
std::optional<std::string> doubt_about(const GroupPlan& table, const std::vector<GroupPlan>& all) {
  if (has_column_for(Role::copies, table) && usual_headings(table) > 2) return std::nullopt;
  for (const TableGuess& guess : table_guesses()) {
    if (matches_any(guess.names, table.name)) return fmt::format("it looks like {}", guess.holds);
  }
  const bool has_numbers = std::ranges::any_of(
      table.columns, [](const Column& column) { return !column.has_words && column.longest() > 0; });
  for (const GroupPlan& other : all) {
    const Column* explained = &other == &table ? nullptr : explained_by(table, other);
    const std::string words = explained ? explained->words() : "";
    // "Types" explains a column "Type", and "Rarities" one called "Rarity".
    const bool is_named_after = words.size() > 2 && table.name.starts_with(words.substr(0, words.size() - 1));
    if (is_named_after && (!has_numbers || is_heading_for(Role::type, *explained) || words == "rarity"))
      return "it only explains the column " + quote(explained->name());
    if (table.columns.size() >= other.columns.size()) continue;
    if (table.columns.size() <= 3 && explained) return "it looks like a lookup table";
    if (lists_choices(table) && other.columns.size() > 2) return "it looks like a list of choices";
    if (usual_headings(table) == 0 && usual_headings(other) > 1) return "none of its headings is usual for a card";
  }
  return std::nullopt;
}

/// Whether its rows are alike, as cards are. If they are not, each may itself be a table.
bool shares_fields(const Table& table) {
  std::map<std::string, std::size_t> rows_with;
  for (const Record& record : table.records) {
    for (const auto& field : record.fields) ++rows_with[field.first];
    const auto is_usual = [](const Map::Entry& field) { return !field.second.map() && is_usual_heading(field.first); };
    rows_with["any usual one"] += std::ranges::any_of(record.fields, is_usual) ? 1U : 0U;
  }
  rows_with.erase("key");
  return table.records.size() > 1 &&
         2 * most_of(rows_with, [](const auto& field) { return field.second; }) > table.records.size();
}

/// Records the keys that the deck needs to read the table as it was read here, and says what each does.
void settle_doubts(const Table& table, GroupPlan& group) {
  const auto note = [&](const Location& where, std::string message, std::string hint) {
    group.notes.push_back({where, std::move(message), std::move(hint), Severity::note});
  };
  for (const auto& rows : grouped_by(table.skipped, [](const Record& row) { return row.oddity; })) {
    const OddRow oddity = rows.front().oddity.value();
    group.skip.insert(oddity);
    note({table.source, rows.front().line, 1},
         fmt::format("left out {}: {} {}", enumerate_numbered(mapped(rows, &Record::label)),
                     rows.size() == 1 ? "it" : "each", described(oddity)),
         oddity < OddRow::notes ? fmt::format("to make cards of such rows, take {} out of 'skip' in the deck",
                                              name_of(oddity, odd_row_names))
                                : "");
  }
  for (const auto& alike : grouped_by(table.excused, [](const Diagnostic& problem) { return problem.name; })) {
    const Diagnostic& problem = alike.front();
    if (problem.name == Warning::encoding) continue;
    group.allow.insert(problem.name.value());
    const char* outcome = problem.name == Warning::formula_error  ? "; it is read as empty"
                          : problem.name == Warning::same_heading ? "; the second gets a number"
                                                                  : "";
    const std::string hint = problem.hint.text([](Choice) { return std::string(); });
    const std::string others = alike.size() == 1
                                   ? ""
                                   : fmt::format("; so it is in {}{}", alike.size() < most_problems ? "" : "at least ",
                                                 counted(alike.size() - 1, "more place"));
    note(problem.where, problem.message + outcome + others,
         fmt::format("{}; until then, the deck allows {}", hint.substr(0, hint.find("; ")),
                     name_of(*problem.name, warning_names)));
  }
}

class TableFinder {
 public:
  TableFinder(const TableRequest& request, Files& files, Diagnostics& notes)
      : request_(request), notes_(notes), files_(files) {
    file_.path.value = request.file;
    if (request.encoding.value) file_.encoding = {*request.encoding.value, request.encoding.where};
    if (request.no_header.value) file_.rules.columns = {""};
    using enum Warning;
    for (const Warning name : {thousands, encoding, yaml_comment, formula_error, same_heading}) file_.allowed.add(name);
  }

  void find(DeckPlan& plan) && {
    const Names sheets = Tables(files_).visible_sheets(file_.path);
    const Names paths = sheets.empty() ? read_as_text() : Names();
    using enum OddRow;
    if (!is_document_) file_.rules.skip = {hidden, struck, units, notes, total};
    if (!request_.sheets.value.empty() || !request_.paths.value.empty()) {
      for (const std::string& sheet : request_.sheets.value) read(sheet, std::nullopt);
      for (const std::string& path : request_.paths.value) read(std::nullopt, path);
    } else if (sheets.size() > 1) {
      read_those_with_cards(sheets, true);
    } else if (!sheets.empty()) {
      read(sheets.front(), std::nullopt);
    } else {
      read_likeliest(paths);
    }
    if (found_.size() == 1) found_.front().name = "card";
    Names names;
    for (GroupPlan& table : found_) {
      while (has(names, table.name)) table.name += "_2";
      names.push_back(table.name);
      notes_.add_all(table.notes);
    }
    plan.groups = std::move(found_);
    if (file_.encoding) plan.encoding = file_.encoding->value;
  }

 private:
  /// Reports on the encoding, in words that need no deck, and gives the paths to a document's cards.
  Names read_as_text() {
    const std::string extension = lower(request_.file.extension().string());
    const std::string flag = request_.encoding.where.to_string();
    const std::string bytes = files_.read(request_.file, "the data file", limits::workbook_bytes, {});
    if (bytes.starts_with("PK\x03\x04")) return {};
    if (is_among(extension, ".md .markdown .html .htm .xml .toml .ini .tex .lua .py .rb .js .ts .sql .gsheet")) {
      throw Error(Location::of_file(request_.file), fmt::format("a {} file is no table that Deckle reads", extension),
                  "save the cards as a workbook (.xlsx or .ods), or as CSV, TSV, YAML or JSON");
    }
    SourcePtr source;
    try {
      source = decode_data(request_.file, bytes, file_.encoding);
    } catch (const Error& error) {
      throw file_.encoding ? error : error.amended([&](Diagnostic& problem) {
        problem.hint = fmt::format(
            "save the file as UTF-8, or name its encoding, as in {} windows-1250 (Central "
            "European), windows-1251 (Cyrillic) or shift_jis",
            flag);
      });
    }
    if (const auto assumed = encoding_doubt(source)) {
      file_.encoding = {"windows-1252", request_.encoding.where};
      notes_.add({assumed->where, assumed->message,
                  fmt::format("the deck says encoding: windows-1252; if that is wrong, run new again with {} "
                              "windows-1250 (Central European) or another",
                              flag),
                  Severity::note});
    }
    is_document_ = is_among(extension, ".yaml .yml .json");
    if (is_document_ && request_.no_header.value)
      throw Error(request_.no_header.where, "a YAML or JSON file has no header", "leave this flag out");
    return is_document_ ? card_paths(source, extension == ".json") : Names();
  }

  Table read(const std::optional<std::string>& sheet, const std::optional<std::string>& at) {
    TableFile file = file_;
    if (sheet) file.sheet = {*sheet, request_.sheets.where};
    if (at) file.at = {*at, request_.paths.where};
    const std::string no_header =
        (sheet ? fmt::format("{} {} ", request_.sheets.where.to_string(), shell_quoted(*sheet)) : "") +
        request_.no_header.where.to_string();
    Tables tables(files_);
    Table table;
    try {
      table = tables.read(file);
    } catch (const Error& error) {
      throw error.amended([&](Diagnostic& problem) {
        if (problem.cause != no_header_cause) return;
        problem.hint = fmt::format(
            "add a first row with a name for each column, such as Name; or, if this row is a card, run new again with "
            "{}",
            no_header);
      });
    }
    GroupPlan group = group_of(id_part(column_name(sheet.value_or(at.value_or("")))), table);
    if (group.columns.empty()) {
      throw Error(Location::of_file(request_.file),
                  (sheet ? "the sheet " + quote(*sheet) : "this file") + " has no cards",
                  "add a row for each card under the column names");
    }
    group.sheet = sheet;
    group.at = at;
    group.notes = filtered(tables.notes(), [](const Diagnostic& note) { return !note.name; });
    settle_doubts(table, group);
    while (request_.no_header.value && !has(group.headings, group.columns.back().field)) {
      group.headings.push_back("column_" + lower(column_letters(group.headings.size())));
    }
    if (table.doubtful_header && usual_headings(group) == 0) {
      group.notes.push_back(
          {{table.source},
           fmt::format(
               "row {}{} was taken for the header, but does not look like one: {}", *table.doubtful_header,
               sheet ? " of the sheet " + quote(*sheet) : "",
               enumerate(mapped(group.columns, [](const Column& column) { return quote(column.heading); }), "and")),
           "if it is a card, run new again with " + no_header,
           Severity::note});
    }
    found_.push_back(std::move(group));
    return table;
  }

  void read_those_with_cards(const Names& places, bool are_sheets) {
    Diagnostics problems;
    std::vector<Diagnostic> passed_over;
    const auto pass_over = [&](const std::string& place, std::string_view reason, Hint hint) {
      passed_over.push_back({Location::of_file(request_.file),
                             fmt::format("left out the {} {}: {}", are_sheets ? "sheet" : "list", quote(place), reason),
                             std::move(hint), Severity::note});
    };
    for (const std::string& place : places) {
      try {
        are_sheets ? read(place, std::nullopt) : read(std::nullopt, place);
      } catch (const Error& error) {
        problems.add_all(error);
        pass_over(place, error.what(), error.diagnostics().front().hint);
      }
    }
    if (found_.empty()) problems.throw_if_errors();
    std::vector<GroupPlan> cards;
    const std::size_t unread = passed_over.size();
    for (const GroupPlan& table : found_) {
      if (const auto doubt = doubt_about(table, found_)) {
        pass_over(are_sheets ? *table.sheet : *table.at, *doubt,
                  fmt::format("if it holds cards, run new again with {} for each one that does",
                              (are_sheets ? request_.sheets : request_.paths).where.to_string()));
      } else {
        cards.push_back(table);
      }
    }
    if (cards.empty()) {
      // The fault is then likely to be in the very sheet that holds the cards.
      problems.throw_if_errors();
      passed_over.resize(unread);
    } else {
      found_ = std::move(cards);
    }
    notes_.add_all(passed_over);
  }

  /// A list that is called "cards" is the likeliest; then each that is in no other, unless the file is itself a list.
  void read_likeliest(const Names& paths) {
    Names chosen = filtered(paths, [](const auto& path) { return matches_any("cards *.cards", lower(path)); });
    if (chosen.empty() && !paths.empty()) {
      chosen = filtered(paths, [](const std::string& path) { return path.find('*') == nowhere; });
      // The whole may be a map of cards, one of whose fields holds a list.
      bool is_one_table = false;
      Diagnostics().attempt([&] { is_one_table = shares_fields(read(std::nullopt, ".")) || chosen.empty(); });
      if (is_one_table) return;
      found_.clear();
      constexpr std::size_t most_groups = 12;
      if (chosen.size() > most_groups && Diagnostics().attempt([&] { read(std::nullopt, "*"); })) return;
    }
    if (chosen.empty()) {
      read(std::nullopt, std::nullopt);
      return;
    }
    read_those_with_cards(chosen, false);
    // What lies within the cards is on them.
    const Names others = filtered(paths, [&](const std::string& path) {
      return std::ranges::none_of(
          chosen, [&](const std::string& taken) { return path == taken || path.starts_with(taken + "."); });
    });
    if (others.empty()) return;
    notes_.add(
        {Location::of_file(request_.file),
         fmt::format("took the cards at {}; there are also lists at {}", enumerate(chosen, "and"),
                     enumerate(others, "and")),
         fmt::format("to choose, run new again with {} {}", request_.paths.where.to_string(), shell_quoted(others[0])),
         Severity::note});
  }

  const TableRequest& request_;
  Diagnostics& notes_;
  Files& files_;
  bool is_document_ = false;
  TableFile file_;
  std::vector<GroupPlan> found_;
};

}  // namespace

GroupPlan group_of(const std::string& name, const Table& table) {
  return {.name = name, .rows = mapped(table.records, &Record::label), .columns = columns_of(table)};
}

void read_card_tables(const TableRequest& request, Files& files, DeckPlan& plan, Diagnostics& notes) {
  TableFinder(request, files, notes).find(plan);
}

}  // namespace deckle
