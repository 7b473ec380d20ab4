#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

#include "core/path_text.hpp"

namespace deckle {

/// A text file as it was read: UTF-8, with "\n" line ends.
struct Source {
  std::filesystem::path path;
  std::string text;
  /// The text is a flag's value, so a fault in it is the command line's.
  bool from_command_line = false;
  /// Its bytes were not Unicode, and nothing named their encoding.
  bool is_assumed_western = false;
  /// What its bytes were converted from. Empty for UTF-8.
  std::string encoding{};
};

using SourcePtr = std::shared_ptr<const Source>;

SourcePtr make_source(std::filesystem::path path, std::string text);

/// A place in a source. Line and column count from 1, the column in bytes; 0 means the whole file or line.
struct Location {
  SourcePtr source;
  int line = 0;
  int column = 0;

  static Location of_file(std::filesystem::path path);
  static Location at_offset(SourcePtr source, std::size_t offset);
  /// Stands for a part of the command line, which messages call `flag`.
  static Location of_flag(std::string_view flag);

  [[nodiscard]] std::string_view line_text() const;
  /// "file:line:column", as far as it is known.
  [[nodiscard]] std::string to_string() const;
  /// A path that was written here is relative to this file.
  [[nodiscard]] std::filesystem::path resolve(std::string_view path) const;
};

/// A value that the user chose, and the place to blame if it does not suit.
template <typename Chosen>
struct Located {
  Chosen value{};
  Location where{};
};

}  // namespace deckle
