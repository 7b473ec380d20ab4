#include "input/encoding.hpp"

#include <iconv.h>

#include <algorithm>

#include "core/diagnostic.hpp"
#include "core/unicode.hpp"

namespace deckle {
namespace {

namespace fs = std::filesystem;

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

/// Throws `fault` where the bytes stop being text in that encoding.
std::string converted(const fs::path& path, std::string_view bytes, const char* encoding, const char* fault) {
  std::string text(3 * bytes.size(), '\0');
  char* in = const_cast<char*>(bytes.data());
  char* out = text.data();
  std::size_t in_left = bytes.size();
  std::size_t out_left = text.size();
  iconv_t converter = iconv_open("UTF-8", encoding);
  iconv(converter, &in, &in_left, &out, &out_left);
  iconv_close(converter);
  text.resize(text.size() - out_left);
  if (in_left > 0) throw undecodable(path, text, fault);
  return text;
}

/// Format 1 reads all that is not Unicode as Windows-1252, and refuses what plainly is not that.
std::string to_utf8(const fs::path& path, std::string_view bytes) {
  const bool has_zero = bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0);
  if (has_zero || bytes.starts_with("\xFE\xFF") || bytes.starts_with("\xFF\xFE")) {
    const bool big_endian = has_zero ? bytes[0] == 0 : bytes[0] == '\xFE';
    return converted(path, bytes, big_endian ? "UTF-16BE" : "UTF-16LE", "this is not valid UTF-16");
  }
  std::size_t first_invalid = bytes.size();
  bool has_utf8 = false;
  for (std::size_t position = 0; position < bytes.size();) {
    const auto code_point = next_code_point(bytes, position);
    if (!code_point) first_invalid = std::min(first_invalid, position - 1);
    has_utf8 = has_utf8 || code_point >= U'\x80';
  }
  if (first_invalid == bytes.size()) return std::string(bytes);
  if (has_utf8) throw undecodable(path, bytes.substr(0, first_invalid), "the file mixes UTF-8 with another encoding");

  // Western words never have this many accented letters in a row; Cyrillic, Greek and Asian ones always do.
  constexpr std::size_t foreign_run = 5;
  constexpr const char* foreign = "the file's encoding is not UTF-8, UTF-16 or Windows-1252";
  const auto run = std::search_n(bytes.begin(), bytes.end(), foreign_run, 0xA0,
                                 [](char byte, int limit) { return static_cast<unsigned char>(byte) > limit; });
  if (run == bytes.end()) return converted(path, bytes, "WINDOWS-1252", foreign);
  throw undecodable(path, converted(path, {bytes.begin(), run + foreign_run - 1}, "WINDOWS-1252", foreign), foreign);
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
