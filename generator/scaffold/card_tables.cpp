#include "scaffold/card_tables.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/limits.hpp"
#include "core/wording.hpp"
#include "deck/deck.hpp"
#include "input/encoding.hpp"
#include "input/tables/document.hpp"
#include "input/tables/headings.hpp"
#include "input/tables/table.hpp"
#include "platform/shell.hpp"
#include "scaffold/column_roles.hpp"

namespace deckle {
namespace {

bool matches_any(std::initializer_list<std::string_view> patterns, std::string_view name) {
  return std::ranges::any_of(patterns, [&](std::string_view pattern) { return matches_glob(pattern, name); });
}

bool has_column_for(Role role, const GroupPlan& table) {
  return std::ranges::any_of(table.columns, [&](const Column& column) { return is_heading_for(role, column); });
}

/// How many of a card's usual parts it has a heading for.
std::ptrdiff_t usual_headings(const GroupPlan& table) {
  using enum Role;
  return std::ranges::count_if(std::array{title, text, copies, cost, picture, type, flavor},
                               [&](Role role) { return has_column_for(role, table); });
}

/// Whether most of what its first column holds is mentioned in one column of the other table.
bool explains(const GroupPlan& table, const GroupPlan& other) {
  constexpr std::size_t sample = 50;
  Names terms = table.columns.front().has_words ? table.columns.front().values() : Names();
  terms.resize(std::min(terms.size(), sample));
  return std::ranges::any_of(other.columns, [&](const Column& column) {
    const std::string all = join(column.cells, "\n");
    return !is_heading_for(Role::title, column) && 2 * std::ranges::count_if(terms, [&](const std::string& term) {
                                                     return all.find(term) != std::string::npos;
                                                   }) > std::ssize(terms);
  });
}

/// Why a table that stands among others is not taken for cards.
std::optional<std::string> doubt_about(const GroupPlan& table, const std::vector<GroupPlan>& all) {
  if (has_column_for(Role::copies, table) && usual_headings(table) > 2) return std::nullopt;
  if (matches_any({"note*", "*_notes", "read*me", "about", "instructions", "change*log", "to*do", "ideas", "rules",
                   "summary", "stats", "statistics", "balanc*", "settings", "config*", "meta*"},
                  table.name)) {
    return "it looks like notes";
  }
  if (matches_any({"lookup*", "lists", "keywords", "glossary", "legend", "icons", "symbols"}, table.name)) {
    return "it looks like a lookup table";
  }
  for (const GroupPlan& other : all) {
    if (table.columns.size() >= other.columns.size()) continue;
    if (table.columns.size() <= 3 && explains(table, other)) return "it looks like a lookup table";
    if (usual_headings(table) == 0 && usual_headings(other) > 1) return "none of its headings is usual for a card";
  }
  return std::nullopt;
}

class TableFinder {
 public:
  TableFinder(const TableRequest& request, Files& files, Diagnostics& notes)
      : request_(request), notes_(notes), files_(files) {
    file_.path.value = request.file;
    if (request.encoding.value) file_.encoding = {*request.encoding.value, request.encoding.where};
  }

  std::vector<GroupPlan> find() && {
    const Names sheets = tables_.visible_sheets(file_.path);
    const Names paths = sheets.empty() ? read_as_text() : Names();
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
    notes_.add_all(tables_.notes());
    if (found_.size() == 1) found_.front().name = "card";
    Names names;
    for (GroupPlan& table : found_) {
      while (has(names, table.name)) table.name += "_2";
      names.push_back(table.name);
    }
    return std::move(found_);
  }

 private:
  /// Reports on the encoding, in words that need no deck, and gives the paths to a document's cards.
  Names read_as_text() {
    const std::string extension = lower(request_.file.extension().string());
    const std::string flag = request_.encoding.where.to_string();
    const std::string bytes = files_.read(request_.file, "the data file", limits::workbook_bytes, {});
    if (bytes.starts_with("PK\x03\x04")) return {};
    Diagnostics said;
    SourcePtr source;
    said.attempt([&] { source = decode_data(request_.file, bytes, file_.encoding, said); });
    for (Diagnostic problem : said.all()) {
      if (source) {
        problem.hint = fmt::format(
            "if that is right, put encoding: windows-1252 beside 'from' in the new deck; if not, "
            "start again with {} windows-1250 (Central European) or another, or save the file as UTF-8",
            flag);
      } else if (!file_.encoding) {
        problem.hint = fmt::format(
            "save the file as UTF-8, or name its encoding, as in {} windows-1250 (Central "
            "European), windows-1251 (Cyrillic) or shift_jis",
            flag);
      }
      notes_.add(std::move(problem));
    }
    notes_.throw_if_errors();
    return has({".yaml", ".yml", ".json"}, extension) ? card_paths(source, extension == ".json") : Names();
  }

  void read(const std::optional<std::string>& sheet, const std::optional<std::string>& at) {
    TableFile file = file_;
    if (sheet) file.sheet = {*sheet, request_.sheets.where};
    if (at) file.at = {*at, request_.paths.where};
    std::vector<Record> records;
    try {
      records = tables_.read(file);
    } catch (const Error& error) {
      throw error.amended([](Diagnostic& problem) {
        if (problem.cause == no_header_cause)
          problem.hint = "add a first row with a name for each column, such as Name";
      });
    }
    GroupPlan table = group_of(id_part(column_name(sheet.value_or(at.value_or("")))), records);
    if (table.columns.empty()) {
      throw Error(Location::of_file(request_.file),
                  (sheet ? "the sheet " + quote(*sheet) : "this file") + " has no cards",
                  "add a row for each card under the column names");
    }
    table.sheet = sheet;
    table.at = at;
    found_.push_back(std::move(table));
  }

  void read_those_with_cards(const Names& places, bool are_sheets) {
    Diagnostics problems;
    std::vector<std::pair<std::string, std::string>> passed_over;
    for (const std::string& place : places) {
      try {
        are_sheets ? read(place, std::nullopt) : read(std::nullopt, place);
      } catch (const Error& error) {
        problems.add_all(error);
        passed_over.emplace_back(place, error.what());
      }
    }
    if (found_.empty()) problems.throw_if_errors();
    std::vector<GroupPlan> cards;
    std::vector<std::pair<std::string, std::string>> doubted;
    for (const GroupPlan& table : found_) {
      if (const auto doubt = doubt_about(table, found_)) {
        doubted.emplace_back(are_sheets ? *table.sheet : *table.at, *doubt);
      } else {
        cards.push_back(table);
      }
    }
    if (cards.empty()) {
      // The fault is then likely to be in the very sheet that holds the cards.
      problems.throw_if_errors();
    } else {
      found_ = std::move(cards);
      passed_over.insert(passed_over.end(), doubted.begin(), doubted.end());
    }
    for (const auto& [place, reason] : passed_over) {
      notes_.add({Location::of_file(request_.file),
                  fmt::format("left out the {} {}: {}", are_sheets ? "sheet" : "list", quote(place), reason),
                  fmt::format("if it holds cards, start again with {} for each one that does",
                              (are_sheets ? request_.sheets : request_.paths).where.to_string()),
                  Severity::note});
    }
  }

  /// A list that is called "cards" is the likeliest; then each that is in no other, unless the file is itself a list.
  void read_likeliest(const Names& paths) {
    Names chosen = filtered(paths, [](const auto& path) { return matches_any({"cards", "*.cards"}, lower(path)); });
    if (chosen.empty()) {
      chosen = filtered(paths, [](const std::string& path) { return path.find('*') == std::string::npos; });
      // The whole may be a map of cards, one of whose fields holds a list.
      if (!chosen.empty() && Diagnostics().attempt([&] { read(std::nullopt, "."); })) {
        if (found_.back().rows.size() > 1 && usual_headings(found_.back()) > 1) return;
        found_.clear();
      }
    }
    chosen.empty() ? read(std::nullopt, std::nullopt) : read_those_with_cards(chosen, false);
    if (chosen.empty() || chosen.size() == paths.size()) return;
    const Names others = filtered(paths, [&](const std::string& path) { return !has(chosen, path); });
    notes_.add(
        {Location::of_file(request_.file),
         fmt::format("took the cards at {}; there are also lists at {}", enumerate(chosen, "and"),
                     enumerate(others, "and")),
         fmt::format("to choose, start again with {} {}", request_.paths.where.to_string(), shell_quoted(others[0])),
         Severity::note});
  }

  const TableRequest& request_;
  Diagnostics& notes_;
  Files& files_;
  Tables tables_{files_};
  TableFile file_;
  std::vector<GroupPlan> found_;
};

}  // namespace

GroupPlan group_of(const std::string& name, const std::vector<Record>& records) {
  return {.name = name, .rows = mapped(records, &Record::label), .columns = columns_of(records)};
}

std::vector<GroupPlan> read_card_tables(const TableRequest& request, Files& files, Diagnostics& notes) {
  return TableFinder(request, files, notes).find();
}

}  // namespace deckle
