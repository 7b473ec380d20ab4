#pragma once

#include <filesystem>
#include <string_view>

#include "core/diagnostic.hpp"

namespace deckle {

inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

/// Of the line end that `text` starts with; 1 for any other byte. "\r\r\n" is what a CRLF file becomes when it is
/// converted twice.
inline std::size_t line_end_length(std::string_view text) {
  return text.starts_with("\r\r\n") ? 3 : text.starts_with("\r\n") ? 2 : 1;
}

struct Utf8Text {
  std::string text;
  /// If not, `text` is what came before the first byte that could not be read.
  bool is_whole = false;
};

/// `encoding` is one of iconv's names. In an unknown one, nothing can be read.
Utf8Text to_utf8(std::string_view bytes, const std::string& encoding);

/// Turns a file's bytes into UTF-8 with "\n" line ends. Reads UTF-8 and UTF-16, with or without a byte order
/// mark, and Windows-1252. Anything else is an error at the first byte that shows it.
SourcePtr decode_text(const std::filesystem::path& path, std::string_view bytes);

/// Likewise for a data file, which is read in `encoding`, one of iconv's names, unless it plainly is Unicode.
SourcePtr decode_data(const std::filesystem::path& path, std::string_view bytes,
                      const std::optional<Located<std::string>>& encoding);

/// If Windows-1252 was assumed: a warning that shows the first word that this bears on. `has_key` says whether the deck
/// could name the file's encoding.
std::optional<Diagnostic> encoding_doubt(const SourcePtr& source, bool has_key = false);

}  // namespace deckle
