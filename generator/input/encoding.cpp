#include "input/encoding.hpp"

#include <algorithm>

#include "core/diagnostic.hpp"
#include "core/text.hpp"

namespace deckle {
namespace {

namespace fs = std::filesystem;

/// What Windows-1252 has at 0x80 to 0x9F; U+FFFD where it has nothing.
constexpr std::u32string_view windows_1252 = U"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";

std::string with_plain_line_ends(std::string_view text) {
  std::string result;
  result.reserve(text.size());
  for (auto end = text.find('\r'); end != std::string_view::npos; end = text.find('\r')) {
    result += text.substr(0, end);
    result += '\n';
    text.remove_prefix(end + 1);
    // "\r\r\n" is what a CRLF file becomes when it is converted twice.
    if (text.starts_with("\r\n")) text.remove_prefix(1);
    if (text.starts_with('\n')) text.remove_prefix(1);
  }
  result += text;
  return result;
}

/// An error at the end of `decoded`, the text that came before the fault.
Error undecodable(const fs::path& path, std::string_view decoded, std::string message) {
  const SourcePtr source = make_source(path, with_plain_line_ends(decoded));
  return {Location::at_offset(source, source->text.size()), std::move(message),
          "save the file again as plain text, in UTF-8"};
}

std::string from_utf16(const fs::path& path, std::string_view bytes, bool big_endian) {
  std::string text;
  const auto unit_at = [&](std::size_t offset) -> char32_t {
    if (offset + 1 >= bytes.size()) throw undecodable(path, text, "this UTF-16 file is cut short");
    const auto first = static_cast<unsigned char>(bytes[offset]);
    const auto second = static_cast<unsigned char>(bytes[offset + 1]);
    return big_endian ? first * 256U + second : second * 256U + first;
  };
  for (std::size_t offset = 0; offset < bytes.size(); offset += 2) {
    char32_t code_point = unit_at(offset);
    if (code_point >= 0xD800 && code_point <= 0xDFFF) {
      offset += 2;
      const char32_t low = unit_at(offset);
      if (code_point > 0xDBFF || low < 0xDC00 || low > 0xDFFF) {
        throw undecodable(path, text, "this is not valid UTF-16");
      }
      code_point = 0x10000 + ((code_point - 0xD800) << 10U) + (low - 0xDC00);
    }
    append_utf8(text, code_point);
  }
  return text;
}

std::string from_windows_1252(const fs::path& path, std::string_view bytes) {
  // Western words never have this many accented letters in a row; Cyrillic, Greek and Asian ones always do.
  constexpr std::size_t foreign_run = 5;
  std::string text;
  std::size_t run = 0;
  for (const char c : bytes) {
    const auto byte = static_cast<unsigned char>(c);
    const char32_t code_point = byte >= 0x80 && byte < 0xA0 ? windows_1252[byte - 0x80U] : byte;
    run = byte > 0xA0 ? run + 1 : 0;
    if (code_point == U'\uFFFD' || run == foreign_run) {
      throw undecodable(path, text, "the file's encoding is not UTF-8, UTF-16 or Windows-1252");
    }
    append_utf8(text, code_point);
  }
  return text;
}

std::string from_single_bytes(const fs::path& path, std::string_view bytes) {
  std::optional<std::size_t> first_invalid;
  std::size_t invalid = 0;
  std::size_t multibyte = 0;
  for (std::size_t position = 0; position < bytes.size();) {
    if (static_cast<unsigned char>(bytes[position]) < 0x80) {
      ++position;
      continue;
    }
    const std::size_t start = position;
    const auto code_point = next_code_point(bytes, position);
    if (!code_point && invalid++ == 0) first_invalid = start;
    if (code_point && *code_point >= 0x80) ++multibyte;
  }
  if (!first_invalid) return std::string(bytes);
  if (multibyte == 0) return from_windows_1252(path, bytes);
  throw undecodable(path, bytes.substr(0, *first_invalid), "the file mixes UTF-8 with another encoding");
}

std::string to_utf8(const fs::path& path, std::string_view bytes) {
  const bool zero_first = bytes.size() >= 2 && bytes[0] == 0 && bytes[1] != 0;
  const bool zero_second = bytes.size() >= 2 && bytes[0] != 0 && bytes[1] == 0;
  if (bytes.starts_with("\xFE\xFF") || zero_first) return from_utf16(path, bytes, true);
  if (bytes.starts_with("\xFF\xFE") || zero_second) return from_utf16(path, bytes, false);
  return from_single_bytes(path, bytes);
}

}  // namespace

SourcePtr decode_text(const fs::path& path, std::string_view bytes) {
  const std::string decoded = to_utf8(path, bytes);
  std::string_view text = decoded;
  constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";
  while (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  // Old Windows programs end a file with Ctrl-Z.
  if (text.ends_with('\x1A')) text.remove_suffix(1);
  if (const auto zero = text.find('\0'); zero != std::string_view::npos) {
    throw undecodable(path, text.substr(0, zero), "this is not a text file: it holds a zero byte");
  }
  return make_source(path, with_plain_line_ends(text));
}

}  // namespace deckle
