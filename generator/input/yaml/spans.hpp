#pragma once

#include "input/yaml/node.hpp"

namespace deckle {

/// Where things start and end in the text of a document, which its parser does not say. It goes by the text alone, and
/// can be wrong, so whoever changes the text must read it again.
class YamlSpans {
 public:
  struct Span {
    std::size_t start = 0;
    std::size_t end = 0;
  };

  explicit YamlSpans(std::string_view text);

  [[nodiscard]] std::string_view text(Span span) const { return text_.substr(span.start, span.end - span.start); }
  [[nodiscard]] char at(std::size_t place) const { return place < text_.size() ? text_[place] : '\0'; }
  [[nodiscard]] std::size_t offset(const Location& where) const;
  [[nodiscard]] std::size_t line_start(std::size_t place) const;
  [[nodiscard]] std::size_t line_end(std::size_t place) const;
  [[nodiscard]] std::size_t after_colon(const Node::Entry& entry) const;

  /// Past an anchor.
  [[nodiscard]] std::size_t start_of(const Node& node) const;
  /// Without a comment that follows it.
  [[nodiscard]] std::size_t end_of(const Node& node) const;
  /// Whether it is a list or a map that has no brackets.
  [[nodiscard]] bool is_block(const Node& node) const;
  /// The items or entries as they are written. In a block, each has its lines, and the comments that stand right above
  /// it.
  [[nodiscard]] std::vector<Span> parts_of(const Node& node) const;
  /// After an item in brackets: the rest of its line, past the comma, if that holds no more than a comment.
  [[nodiscard]] std::optional<Span> comment_after(Span item) const;

 private:
  /// Gives the place of the closing bracket.
  std::size_t scan_brackets(std::size_t open, std::vector<Span>& parts) const;
  [[nodiscard]] std::vector<Span> scan_block(const Node& node) const;

  std::string_view text_;
  std::vector<std::size_t> line_starts_{0};
};

}  // namespace deckle
