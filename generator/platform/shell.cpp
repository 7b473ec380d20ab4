#include "platform/shell.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/names.hpp"
#include "core/strings.hpp"

namespace deckle {

std::string shell_quoted(std::string_view text) {
  const bool plain = std::all_of(text.begin(), text.end(), [](char c) {
    return (c > 0 && is_name_character(static_cast<char32_t>(c))) ||
           std::string_view("%+,-./:=@").find(c) != std::string_view::npos;
  });
  if (plain && !text.empty()) return std::string(text);
  return fmt::format("'{}'", fmt::join(split(text, '\''), "'\\''"));
}

}  // namespace deckle
