#pragma once

#include <optional>
#include <string_view>
#include <vector>

/// A spreadsheet holds a moment, or a duration, as a number of days. Day 0 is 30 December 1899.
namespace deckle {

inline constexpr double seconds_per_day = 86'400;
inline constexpr int day_of_1970 = 25'569;
inline constexpr int day_of_1904 = 1'462;

/// Reads ISO 8601: `2024-03-01`, `2024-03-01T12:30:00`, `12:30:00` or `PT12H30M00S`.
std::optional<double> days_in(std::string_view text);

/// The names of the months from January, and then of the days from Sunday, in the locale of a FormatSection. They are
/// English for a language that is not known.
std::vector<std::string_view> calendar_names(std::string_view locale);

}  // namespace deckle
