#pragma once

#include "core/strings.hpp"
#include "core/value.hpp"
#include "platform/files.hpp"

namespace deckle {

struct Record {
  Map fields;
  /// For messages: "cards.csv row 7".
  std::string label;
};

/// The rows of a data file: CSV or TSV, or a YAML or JSON list. Nothing in it is evaluated.
/// `columns` names the columns of a CSV file that has no header.
std::vector<Record> read_table(Files& files, const std::filesystem::path& path, const Location& asked_at,
                               const Names& columns);

}  // namespace deckle
