#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/face.hpp"
#include "deck/remote.hpp"
#include "input/expr/expr.hpp"

/// A deck file once it has been read and checked. Nothing is drawn yet.
namespace deckle {

struct PickDraw {
  Expr options;
  std::optional<Expr> take;
  std::optional<Expr> margin;
  std::optional<Expr> penalty;
  std::optional<Expr> distinct;
  std::optional<Expr> unique;
  std::optional<Expr> pool{};
  std::optional<Expr> ring{};
};

struct DealDraw {
  Expr values;
  std::optional<Expr> vary_by;
};

struct MarkDraw {
  Expr amount;
  std::optional<Expr> vary_by{};
};

struct FindDraw {
  Expr candidate;
  std::optional<Expr> until;
  std::optional<Expr> tries;
  std::optional<Expr> unique;
};

struct Field {
  std::string name;
  Location where;
  std::optional<Expr> when;
  std::variant<Expr, PickDraw, DealDraw, MarkDraw, FindDraw> rule;
  /// Of a draw: its kind and a hash of all its keys, by which a lock knows it under a new name.
  std::string signature{};

  [[nodiscard]] bool is_draw() const { return !std::holds_alternative<Expr>(rule); }
};

/// What a group's cards look like. The deck and the set supply what the group leaves out.
struct Look {
  std::optional<Expr> front;
  std::optional<Expr> back;
  Cut cut{{63.5, 88.9}};
  Location size_at;
  /// If they are larger than the paper, they are printed in parts.
  bool split = false;
  bool new_sheet = false;
  /// What any of the three allows.
  Warnings allowed{};
  /// In place of that under `print`.
  std::optional<double> bleed{};
  OnTable on_table{};
};

struct CountSource {
  Expr count;
};

struct EachSource {
  std::vector<Expr> lists;
  Location where;
  /// Set instead of `lists` when the whole map is an expression.
  std::optional<Expr> computed;
};

struct ListSource {
  Expr cards;
};

struct FileSource {
  Expr file;
  std::optional<Expr> columns;
  std::optional<Expr> sheet;
  std::optional<Expr> at;
  std::optional<Expr> encoding;
  std::optional<Expr> decimal;
  std::optional<Expr> skip;
};

using CardSource = std::variant<CountSource, EachSource, ListSource, FileSource>;

struct Group {
  std::string name;
  Location where;
  Look look;
  CardSource source;
  std::optional<Expr> filter;
  std::optional<Expr> copies;
  std::optional<Expr> repeat;
  std::vector<Field> fields;
  /// Tests that every card must pass, and the fields on all of which no two cards may agree.
  std::vector<Expr> require{};
  std::optional<Expr> unique{};
};

struct Set {
  std::string name;
  bool optional = false;
  std::vector<Group> groups;
  std::vector<Field> fields;
};

struct Check {
  std::string name;
  Expr expect;
  /// A pattern of ids; the check is then judged card by card.
  std::optional<Setting> cards;
  /// 0 for a check that must hold.
  std::size_t star = 0;
  /// What it changes about the deck's.
  NodePtr playtest{};
};

/// A change by hand to the cards that a pattern of ids names.
struct Edit {
  std::string pattern;
  Location where;
  /// Each is named by its key.
  std::vector<Expr> fields{};
  bool drops = false;
};

/// A field of some cards that `tune` may change.
struct Tunable {
  /// A pattern of ids.
  Setting cards;
  Setting field;
  List values;
};

struct DocumentSource {
  /// `rules`, or its key under `documents`. It is safe in a file name.
  std::string name;
  /// A template, or a Markdown file.
  Expr from;
  /// Only for Markdown.
  std::optional<Expr> size{};
  std::optional<Expr> columns{};
  std::optional<Expr> margin{};
  std::optional<Expr> page{};
  bool is_markdown = false;
};

/// What is on the tuck box, as templates. A panel without one takes its look from the cards.
struct BoxSource {
  std::optional<Expr> front{};
  std::optional<Expr> back{};
  std::optional<Expr> side{};
  /// Of one card.
  double thickness = 0.32;
};

/// A param that has another value in force than its deck file says.
struct LockedParam {
  std::string name;
  /// In YAML.
  std::string typed;
  Value deck_value;
};

struct Deck {
  /// The deck file, as a place for messages.
  Location file;
  std::string name;
  /// Empty if it has none.
  std::string version;
  /// The seed in force, and the one in the file.
  std::int64_t seed = 1;
  std::int64_t written_seed = 1;
  Map params;
  std::vector<LockedParam> changed_params;

  /// Tables, lookups, params and `deckle`: the names that every expression sees.
  Map globals;
  /// On this file, its script and the files of `lookups`.
  std::vector<Diagnostic> notes;
  Warnings allowed;
  SourcePtr script;
  std::vector<RemoteFile> remote;
  /// The rules come first.
  std::vector<DocumentSource> documents;
  std::optional<BoxSource> box;
  std::vector<Setting> fonts;
  /// Each is named by its key.
  std::vector<Setting> icons;
  /// A tag such as `de` or `en-GB`.
  std::string language{"en"};
  /// The others, each named by its tag. Its value is its file, or nothing.
  std::vector<Setting> languages;
  /// Left as written, for the parts that know text, printing and playtesting.
  NodePtr styles;
  NodePtr print;
  NodePtr release;
  NodePtr playtest;
  std::vector<Set> sets;
  std::vector<Field> fields;
  std::vector<Edit> edits;
  std::vector<Check> checks;
  std::vector<Tunable> tunables;

  [[nodiscard]] const std::filesystem::path& path() const { return file.source->path; }
  [[nodiscard]] const Group& group_of(const Card& card) const;
  /// All that run on a group's cards, in their order.
  [[nodiscard]] std::vector<const Field*> fields_of(const Set& set, const Group& group) const;
  [[nodiscard]] Names icon_names() const;
  /// The root of every random stream of this deck.
  [[nodiscard]] Hash random_key() const { return Hash().add(static_cast<std::uint64_t>(seed)); }
};

/// Text as one part of a card's id: safe in a file name, and not empty.
std::string id_part(std::string_view text);

/// A tag such as `de` or `pt-BR`, which is safe in a file name.
std::string language_tag(const Setting& setting);

}  // namespace deckle
