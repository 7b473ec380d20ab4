#pragma once

#include <map>

#include "input/tables/grid.hpp"
#include "platform/files.hpp"

namespace deckle {

/// A data file, and what a deck says about reading it.
struct TableFile {
  Located<std::filesystem::path> path;
  GridRules rules{};
  std::optional<Located<std::string>> sheet{};
  std::optional<Located<std::string>> at{};
  std::optional<Located<std::string>> encoding{};
  Warnings allowed{};
  /// The path as the deck has it.
  std::filesystem::path written{};
};

/// Reads data files: workbooks, CSV, TSV, YAML and JSON, and folders of pictures. Nothing in them is evaluated.
class Tables {
 public:
  /// `icons` are the deck's. Their names in braces keep their meaning in a cell that has bold or italic words.
  explicit Tables(Files& files, Names icons = {}) : files_(files), icons_(std::move(icons)) {}

  Table read(const TableFile& file);
  /// The visible sheets of a workbook, in order. None for any other kind of file.
  Names visible_sheets(const Located<std::filesystem::path>& path);

  /// Throws unless these bytes are a table of the kind that the file's name says.
  static void check_kind(const std::filesystem::path& path, const std::string& bytes);

  /// What was assumed, or is in doubt, in the files so far.
  [[nodiscard]] const std::vector<Diagnostic>& notes() const { return notes_.all(); }

 private:
  Table read_any(const TableFile& file, Diagnostics& doubts);

  Files& files_;
  Names icons_;
  Diagnostics notes_;
  /// By file and `sheet`. Several groups often share one, and unpacking it is slow.
  std::map<std::pair<std::filesystem::path, std::optional<std::string>>, Grid> sheets_;
};

}  // namespace deckle
