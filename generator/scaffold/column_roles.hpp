#pragma once

#include <optional>

#include "input/tables/table.hpp"

namespace deckle {

/// A guess at what each column of someone's spreadsheet is for, by its name and its cells.
struct ColumnRoles {
  std::optional<std::string> title;
  std::optional<std::string> copies;
  std::optional<std::string> cost;
  /// Cards are coloured by it.
  std::optional<std::string> category;
  std::optional<std::string> flavor;
  /// Short values, each shown over its heading.
  Names stats;
  /// The rules text, and then everything else, which is shown after its heading.
  std::optional<std::string> text;
  Names details;
  /// The most bytes in any cell.
  std::size_t longest_text = 0;
  /// The first few values of the category.
  Names categories;
  /// What the cells name in {braces}.
  Names icons;
};

ColumnRoles guess_roles(const std::vector<Record>& records);

}  // namespace deckle
