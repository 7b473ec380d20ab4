#include "platform/shell.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/strings.hpp"

namespace deckle {

std::string shell_quoted(std::string_view text) {
  const bool plain =
      std::ranges::all_of(text, [](char c) { return is_letter(c) || is_digit(c) || is_one_of(c, "_%+,-./:=@"); });
  if (plain && !text.empty()) return std::string(text);
  return fmt::format("'{}'", fmt::join(split(text, '\''), "'\\''"));
}

}  // namespace deckle
