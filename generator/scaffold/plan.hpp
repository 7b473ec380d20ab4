#pragma once

#include <set>

#include "scaffold/columns.hpp"
#include "scaffold/starter.hpp"
#include "scaffold/yaml_writing.hpp"

namespace deckle {

/// The least heights, in millimetres, at which a picture and an emblem can be recognised.
inline constexpr int picture_room = 20;
inline constexpr int emblem_room = 10;

/// A table of cards, which becomes a group.
struct GroupPlan {
  std::string name;
  /// The keys beside `from`.
  std::optional<std::string> sheet{};
  std::optional<std::string> at{};
  Names headings{};
  std::set<OddRow> skip{};
  std::set<Warning> allow{};
  /// What was assumed in reading it.
  std::vector<Diagnostic> notes{};

  /// How messages name each row.
  Names rows{};
  std::vector<Column> columns{};
  /// Those that the user has settled, and that no guess gives to a column.
  std::set<Role> chosen_roles{};
  /// If some rows have nothing in any of these columns: those rows, which are not among the others.
  std::vector<Column> needed{};
  Names unfinished_rows{};

  /// A picture's file is its cell, in this folder and with this ending.
  std::filesystem::path picture_folder{};
  std::string picture_ending{};
  int least_picture_height = emblem_room;
  std::size_t stats_per_line = 1;

  [[nodiscard]] const Column* find(Role role) const { return find_by(columns, role, &Column::role); }
  /// The fields of the columns that have the role.
  [[nodiscard]] Names names_of(Role role) const {
    return mapped(filtered(columns, [&](const Column& column) { return column.role == role; }), &Column::name);
  }
};

/// The fonts for a deck's text, and what has to be done to its cells before they print.
struct Typography {
  Names families;
  /// Whether those have the face for all headings, and for all flavour.
  bool has_bold = true;
  bool has_italic = true;

  bool has_tags = false;
  /// The icons that cells write as [name] or :name:.
  Names marks{};
  /// Some text would be taken for `{style:words}`.
  bool has_braces = false;
  /// Some words are bold or italic, and have letters that come in no such face.
  bool needs_stress = false;
  bool has_long_words = false;
  /// The characters that no installed font has.
  std::u32string unprintable{};
};

/// All that is decided about a new deck before it is written.
struct DeckPlan {
  std::string name;
  std::filesystem::path deck;
  /// The data file, and the name of its copy if the deck is to read one.
  std::filesystem::path data;
  std::filesystem::path copy{};
  std::optional<std::string> encoding{};

  std::vector<GroupPlan> groups{};
  Typography typography{};
  bool is_hex = false;
  /// What the cells name in {braces}.
  Names icons{};
  /// Cells that name no picture which can be drawn.
  std::set<std::string> missing_pictures{};
  /// The real paths of the data file and of the folders that hold the pictures.
  std::set<std::filesystem::path> sources{};
  /// Those that the pictures give.
  std::set<Warning> allowed{};
  bool has_playtest = false;
  StarterLook look = StarterLook::classic;
  Size size{};
};

}  // namespace deckle
