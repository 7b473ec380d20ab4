#pragma once

#include <optional>

#include "core/diagnostic.hpp"
#include "input/yaml/node.hpp"

/// Recognises the mistakes that people make in YAML, from the source text. Offsets are in bytes.
namespace deckle::yaml_hints {

enum class Fault { bad_escape, open_bracket, other };

/// The offset of the quote that closes the one at the start of `text`.
std::size_t closing_quote(std::string_view text);

/// The likely cause of a syntax error that the parser reports as `message` at `where`.
Error explain(const Location& where, const std::string& message, Fault fault = Fault::other);

/// A value between two offsets that its `#` turned into a comment: `fill: #ff0000`.
std::optional<Diagnostic> value_lost_to_comment(const SourcePtr& source, std::size_t from, std::size_t to);

/// Unquoted `text` at `offset` whose end became a comment: `Card #1`.
std::optional<Diagnostic> text_cut_by_comment(const SourcePtr& source, std::size_t offset, std::string_view text);

/// For Node::close_comment, of unquoted `text` at `offset`.
std::string_view close_comment_after(const Source& source, std::size_t offset, std::string_view text);

/// Warns of each text in `node` that has one: `Gain 2 #gold`.
void doubt_comments(const Node& node, Warnings allowed, Diagnostics& doubts);

/// A quote at `offset` that runs to the end of the file.
std::optional<Diagnostic> unclosed_quote(const SourcePtr& source, std::size_t offset);

/// Text in braces at `offset`, which YAML reads as a map: `{heart}`.
std::optional<Diagnostic> braces_read_as_map(const SourcePtr& source, std::size_t offset);

/// An unquoted `key` at `offset`, inside braces, that no colon follows: `{text: Draw, then discard}`.
std::optional<Diagnostic> key_without_colon(const SourcePtr& source, std::size_t offset, std::string_view key);

/// Tabs or no-break spaces where a line is indented.
std::optional<Diagnostic> bad_indentation(const Location& where);

}  // namespace deckle::yaml_hints
