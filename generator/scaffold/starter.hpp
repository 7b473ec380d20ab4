#pragma once

#include <filesystem>
#include <map>
#include <string>

#include "core/diagnostic.hpp"
#include "core/geometry.hpp"
#include "platform/files.hpp"
#include "project/online/pull.hpp"
#include "scaffold/columns.hpp"

namespace deckle {

enum class StarterLook { classic, full_art, text, tile, counter };
inline constexpr std::array<std::string_view, 5> look_names{"classic", "full-art", "text", "tile", "counter"};

/// What the user wants of a new deck, whatever its data.
struct StarterOptions {
  /// By default, the one that suits the data, at its usual size.
  std::optional<StarterLook> look{};
  std::optional<Size> size{};
  /// It has a script for a game to start from.
  bool playtest = false;
};

/// Contents, by their path within a deck's folder.
using StarterFiles = std::map<std::filesystem::path, std::string>;

/// What the columns of one group were taken for.
struct ColumnChoices {
  std::string group;
  std::size_t rows = 0;
  /// The template whose top says so, within the folder.
  std::filesystem::path file;
  /// Each part of a card, and its columns.
  std::vector<std::pair<std::string, Names>> parts;
};

/// A new deck.
struct Starter {
  std::filesystem::path deck;
  StarterFiles files;
  /// The copy of the user's data among the files. Empty if the deck reads the original.
  std::filesystem::path data{};
  /// The real path of the data file that it was made from, if any.
  std::filesystem::path origin{};
  std::vector<ColumnChoices> choices{};
  /// What it is to read outside its folder, by real paths.
  Paths trusted{};
  /// What was assumed, and what was left off.
  std::vector<Diagnostic> notes{};
  /// None for finished pictures.
  std::optional<StarterLook> look{};
  Size size{};
  /// For finished pictures: what they were taken for, in sentences.
  Names taken{};
};

/// A part of the card, and the column that the user wants there. No name means none.
struct PartChoice {
  Role role;
  std::string column;
};

/// The user's data file, and what they say about reading it. A choice that was not made still has the place where it
/// would be, for hints to name.
struct TableRequest {
  std::filesystem::path file;
  Located<Names> sheets{};
  Located<Names> paths{};
  Located<std::optional<std::string>> encoding{};
  Located<bool> no_header{};
  Located<std::vector<PartChoice>> parts{};
};

/// A small example deck called `name`.
Starter example_starter(const std::string& name, const std::filesystem::path& folder, const StarterOptions& options,
                        Files& files);

/// A deck for `folder` that shows as much of a data file as fits, and builds without a warning.
Starter starter_from_table(const std::string& name, const std::filesystem::path& folder, const TableRequest& request,
                           const StarterOptions& options, Files& files);

/// Makes it a deck whose data, which it was made from as that file in its folder, is pulled from the address.
void set_up_pulling(Starter& starter, const OnlineSheet& sheet);

/// A deck with a card for each finished picture in `pictures` and in its folders.
Starter starter_from_pictures(const std::string& name, const std::filesystem::path& folder,
                              const Located<std::filesystem::path>& pictures, std::optional<Size> size, Files& files);

/// A bundled game, with every file that it reads.
Starter starter_like(const std::string& game, const Location& asked_at, Files& files);

/// Writes all the files, or none if any of them exists, and trusts the deck with what it is to read elsewhere. Only
/// files that an earlier start from the same data wrote, and that nobody has changed, are replaced.
void write_starter(const Starter& starter, const std::filesystem::path& folder, Files& files);

}  // namespace deckle
