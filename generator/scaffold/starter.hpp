#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "core/diagnostic.hpp"

namespace deckle {

/// The files of a new deck, by their path within its folder.
struct Starter {
  std::filesystem::path deck;
  std::map<std::filesystem::path, std::string> files;
  /// The spreadsheet among them, if it is the deck's own.
  std::filesystem::path data{};
  /// What was assumed in reading it.
  std::vector<Diagnostic> notes{};
};

/// A small example deck called `name`.
Starter example_starter(const std::string& name);

/// A deck whose template shows every column of a data file.
Starter starter_from_table(const std::string& name, const std::filesystem::path& table);

/// A bundled game with its templates and art.
Starter starter_like(const std::string& game, const Location& asked_at);

/// Writes all the files, or none if any of them exists.
void write_starter(const Starter& starter, const std::filesystem::path& folder);

}  // namespace deckle
