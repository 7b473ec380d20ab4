#pragma once

#include <span>
#include <string>
#include <vector>

#include "core/source.hpp"

/// A Markdown file as plain data.
namespace deckle::markdown {

struct Emphasis {
  bool bold = false;
  bool italic = false;
  bool underline = false;
  bool strike = false;
  bool code = false;

  bool operator==(const Emphasis&) const = default;
};

struct Inline {
  enum class Kind {
    /// Its braces may name icons and styles.
    text,
    /// It prints as it is.
    literal,
    /// `$name` or `${...}`, as it was written.
    reference,
    /// Its text is its title.
    picture
  };

  Kind kind;
  std::string text;
  Location where;
  Emphasis emphasis{};
  /// For a picture.
  std::vector<Inline> address{};
  std::vector<Inline> caption{};
  /// For a picture: no words share its line of the file.
  bool stands_alone = false;
};

struct Block {
  enum class Kind {
    paragraph,
    heading,
    code,
    rule,
    quote,
    bullets,
    numbers,
    item,
    table,
    row,
    cell,
    page_break,
    column_break
  };

  Kind kind;
  Location where;
  /// A heading's level, or the first number of a list. For a cell, 0 is left, 1 centre and 2 right.
  int number = 0;
  /// For a list: it has no blank lines between its items.
  bool is_tight = false;
  std::vector<Inline> words{};
  std::vector<Block> children{};
};

/// Reads CommonMark, with GitHub's tables and strike-through. What it could not print is an Error, and so is a file
/// with too much to parse.
std::vector<Block> parse(const SourcePtr& source);

/// Reads one paragraph, all of which is taken to be at `where`.
std::vector<Inline> parse_words(std::string_view text, const Location& where);
/// Markdown on one line, which reads as these words.
std::string to_text(std::span<const Inline> words);

}  // namespace deckle::markdown
