#pragma once

#include <cstdint>
#include <optional>

#include "input/setting.hpp"

namespace deckle {

/// What one run changes about the deck's `playtest:`. For the flags, see `app/playtest_options.hpp`.
struct Trial {
  std::optional<Setting> games{};
  std::optional<Setting> players{};
  std::optional<Setting> bot{};
  /// Each is `name=value`, as given to --rule.
  Names rules{};
  /// Another stream plays other games with the same cards.
  std::uint64_t stream = 0;
};

}  // namespace deckle
