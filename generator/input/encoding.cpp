#include "input/encoding.hpp"

#include <fmt/format.h>
#include <glib.h>

#include <algorithm>
#include <bit>
#include <cctype>
#include <cstdint>

#include "core/handle.hpp"
#include "core/unicode.hpp"
#include "core/wording.hpp"

namespace deckle {
namespace {

namespace fs = std::filesystem;

std::string with_plain_line_ends(std::string_view text) {
  std::string result;
  result.reserve(text.size());
  for (auto end = text.find('\r'); end != std::string_view::npos; end = text.find('\r')) {
    result += text.substr(0, end);
    result += '\n';
    text.remove_prefix(end + line_end_length(text.substr(end)));
  }
  result += text;
  return result;
}

constexpr const char* save_as_utf8 = "save the file again as plain text, in UTF-8";
constexpr const char* name_the_encoding =
    "save the file as UTF-8, or name its encoding beside 'from', as in encoding: windows-1250 (Central European), "
    "windows-1251 (Cyrillic) or shift_jis";

bool is_ascii(char byte) { return static_cast<unsigned char>(byte) < 0x80; }

void close_converter(void* converter) { g_iconv_close(static_cast<GIConv>(converter)); }

Handle<void, close_converter> open_converter(const std::string& encoding) {
  GIConv converter = g_iconv_open("UTF-8", encoding.c_str());
  return Handle<void, close_converter>(std::bit_cast<std::intptr_t>(converter) == -1 ? nullptr : converter);
}

class Decoder {
 public:
  /// `advice` is for a file in an encoding that is not known.
  Decoder(const fs::path& path, std::string_view bytes, const char* advice)
      : path_(path), bytes_(bytes), advice_(advice), first_invalid_(bytes.size()) {
    for (std::size_t position = 0; position < bytes.size();) {
      const auto code_point = next_code_point(bytes, position);
      if (!code_point) first_invalid_ = std::min(first_invalid_, position - 1);
      has_utf8_ = has_utf8_ || code_point >= U'\x80';
    }
  }

  [[nodiscard]] bool is_utf8() const { return first_invalid_ == bytes_.size(); }
  [[nodiscard]] bool is_utf16() const { return starts_with_zero() || has_utf16_mark(); }

  /// Format 1 reads all that is not Unicode as Windows-1252, and refuses what plainly is not that.
  [[nodiscard]] SourcePtr by_default() const {
    if (is_utf16()) {
      const bool big_endian = starts_with_zero() ? bytes_[0] == 0 : bytes_[0] == '\xFE';
      const char* name = big_endian ? "UTF-16BE" : "UTF-16LE";
      return finished(converted(bytes_, name, "this is not valid UTF-16"), name);
    }
    if (is_utf8()) return finished(bytes_);
    if (has_utf8_) throw undecodable(bytes_.substr(0, first_invalid_), "the file mixes UTF-8 with another encoding");

    // Western words never have this many accented letters in a row; Cyrillic, Greek and Asian ones always do.
    constexpr std::size_t foreign_run = 5;
    constexpr const char* foreign = "the file's encoding is not UTF-8, UTF-16 or Windows-1252";
    const auto run = std::search_n(bytes_.begin(), bytes_.end(), foreign_run, 0xA0,
                                   [](char byte, int limit) { return static_cast<unsigned char>(byte) > limit; });
    if (run == bytes_.end()) return finished(converted(bytes_, "WINDOWS-1252", foreign), "WINDOWS-1252", true);
    throw undecodable(converted({bytes_.begin(), run + foreign_run - 1}, "WINDOWS-1252", foreign), foreign);
  }

  [[nodiscard]] SourcePtr in(const Located<std::string>& encoding) const {
    const std::string& name = encoding.value;
    // To iconv, no name means the locale's, and one with a slash may drop characters.
    if (name.empty() || name.find('/') != std::string::npos || !open_converter(name)) {
      throw Error(encoding.where, "there is no encoding " + quote(name),
                  "use a name such as windows-1250, windows-1251, iso-8859-2, macintosh, shift_jis or gbk");
    }
    // A file that was saved again as Unicode must not be garbled by a key that stayed behind.
    if (has_utf16_mark() || (is_utf8() && has_utf8_)) return by_default();
    return finished(converted(bytes_, name, fmt::format("this is not valid {}", name)), name);
  }

 private:
  [[nodiscard]] bool starts_with_zero() const { return bytes_.size() >= 2 && (bytes_[0] == 0) != (bytes_[1] == 0); }
  [[nodiscard]] bool has_utf16_mark() const { return bytes_.starts_with("\xFE\xFF") || bytes_.starts_with("\xFF\xFE"); }

  /// An error at the end of `decoded`, the text that came before the fault.
  [[nodiscard]] Error undecodable(std::string_view decoded, std::string message, const char* hint = nullptr) const {
    const SourcePtr source = make_source(path_, with_plain_line_ends(decoded));
    return {Location::at_offset(source, source->text.size()), std::move(message), hint ? hint : advice_};
  }

  /// Throws `fault` where the bytes stop being text in that encoding.
  [[nodiscard]] std::string converted(std::string_view bytes, const std::string& encoding,
                                      const std::string& fault) const {
    Utf8Text result = to_utf8(bytes, encoding);
    if (!result.is_whole) throw undecodable(result.text, fault);
    return std::move(result.text);
  }

  [[nodiscard]] SourcePtr finished(std::string_view text, const std::string& encoding = "",
                                   bool is_assumed = false) const {
    while (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
    // Old Windows programs end a file with Ctrl-Z.
    if (text.ends_with('\x1A')) text.remove_suffix(1);
    if (const auto zero = text.find('\0'); zero != std::string_view::npos) {
      throw undecodable(text.substr(0, zero), "this is not a text file: it holds a zero byte", save_as_utf8);
    }
    return std::make_shared<const Source>(Source{path_, with_plain_line_ends(text), false, is_assumed, encoding});
  }

  const fs::path& path_;
  std::string_view bytes_;
  const char* advice_;
  std::size_t first_invalid_;
  bool has_utf8_ = false;
};

}  // namespace

Utf8Text to_utf8(std::string_view bytes, const std::string& encoding) {
  std::string text(3 * bytes.size(), '\0');
  char* in = const_cast<char*>(bytes.data());
  char* out = text.data();
  gsize in_left = bytes.size();
  gsize out_left = text.size();
  if (const auto converter = open_converter(encoding)) {
    g_iconv(static_cast<GIConv>(converter.get()), &in, &in_left, &out, &out_left);
    // Some encodings hold a letter back, in case an accent follows.
    g_iconv(static_cast<GIConv>(converter.get()), nullptr, nullptr, &out, &out_left);
  }
  text.resize(text.size() - out_left);
  return {std::move(text), in_left == 0};
}

SourcePtr decode_text(const fs::path& path, std::string_view bytes) {
  return Decoder(path, bytes, save_as_utf8).by_default();
}

SourcePtr decode_data(const fs::path& path, std::string_view bytes,
                      const std::optional<Located<std::string>>& encoding) {
  const Decoder decoder(path, bytes, name_the_encoding);
  return encoding ? decoder.in(*encoding) : decoder.by_default();
}

std::optional<Diagnostic> encoding_doubt(const SourcePtr& source, bool has_key) {
  if (!source || !source->is_assumed_western) return std::nullopt;
  const std::string& text = source->text;
  const auto ends_word = [](char byte) { return is_ascii(byte) && std::isalnum(byte) == 0; };
  const auto odd = std::find_if_not(text.begin(), text.end(), is_ascii);
  const auto first = std::find_if(std::make_reverse_iterator(odd), text.rend(), ends_word).base();
  const std::string word(first, std::find_if(odd, text.end(), ends_word));
  return doubt(Warning::encoding, Location::at_offset(source, static_cast<std::size_t>(first - text.begin())),
               "this file is not Unicode, so it was read as Windows-1252, which gives " + quote(word),
               has_key ? "if that is right, put encoding: windows-1252 beside 'from'; if not, name another, as in "
                         "encoding: windows-1250 "
                         "(Central European), or save the file as UTF-8"
                       : "save the file as UTF-8");
}

}  // namespace deckle
