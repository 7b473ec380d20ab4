#pragma once

#include <chrono>
#include <string>

namespace deckle {

/// As 2027-01-31, in the user's time zone.
std::string day_of(std::chrono::system_clock::time_point time);

}  // namespace deckle
