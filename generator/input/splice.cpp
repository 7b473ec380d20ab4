#include "input/splice.hpp"

#include <fmt/format.h>
#include <glib.h>

#include <algorithm>

#include "core/diagnostic.hpp"
#include "core/handle.hpp"
#include "input/encoding.hpp"

namespace deckle {
namespace {

std::optional<std::string> encoded(const std::string& text, const std::string& encoding) {
  gsize size = 0;
  const Handle<char, g_free> bytes(
      g_convert(text.data(), std::ssize(text), encoding.c_str(), "UTF-8", nullptr, &size, nullptr));
  // Windows puts a like letter in the place of one that it lacks.
  if (!bytes || to_utf8({bytes.get(), size}, encoding).text != text) return std::nullopt;
  return std::string(bytes.get(), size);
}

}  // namespace

std::string spliced(std::string_view bytes, const Source& source, std::vector<Splice> splices) {
  const std::string whole = source.encoding.empty() ? std::string(bytes) : to_utf8(bytes, source.encoding).text;
  const std::string_view raw = whole;
  const std::size_t first_end = raw.find_first_of("\r\n");
  const std::string_view line_end =
      first_end == nowhere ? "\n" : raw.substr(first_end, line_end_length(raw.substr(first_end)));
  std::size_t at = 0;
  while (raw.substr(at).starts_with(byte_order_mark)) at += byte_order_mark.size();
  std::size_t place = 0;
  const auto go_to = [&](std::size_t wanted) {
    for (; place < wanted && at < raw.size(); ++place) at += line_end_length(raw.substr(at));
  };
  std::ranges::stable_sort(splices, {}, &Splice::start);
  std::string text;
  std::size_t copied = 0;
  for (const Splice& splice : splices) {
    go_to(splice.start);
    text += raw.substr(copied, at - copied);
    for (const char c : splice.text) c == '\n' ? text += line_end : text += c;
    go_to(splice.end);
    copied = at;
  }
  text += raw.substr(copied);
  if (source.encoding.empty()) return text;
  if (auto changed = encoded(text, source.encoding); changed && encoded(whole, source.encoding) == bytes)
    return std::move(*changed);
  throw Error(Location::of_file(source.path),
              fmt::format("this file is in {}, which cannot hold that text", source.encoding), "save it as UTF-8");
}

}  // namespace deckle
