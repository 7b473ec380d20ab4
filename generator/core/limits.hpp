#pragma once

#include <cstddef>

/// What Deckle refuses to take on. docs/limits.md lists each one.
namespace deckle::limits {

inline constexpr std::size_t megabyte = std::size_t{1024} * 1024;

inline constexpr std::size_t cards = 100'000;
inline constexpr std::size_t combinations = 1'000'000;
inline constexpr std::size_t yaml_bytes = 16 * megabyte;
inline constexpr std::size_t csv_bytes = 64 * megabyte;
inline constexpr std::size_t workbook_bytes = 256 * megabyte;
/// The XML that is unpacked from one workbook. It is streamed, so this bounds time and not memory.
inline constexpr std::size_t unpacked_bytes = 512 * megabyte;
inline constexpr std::size_t rows = 1'000'000;
inline constexpr std::size_t columns = 16'384;
inline constexpr std::size_t cells = 5'000'000;
inline constexpr std::size_t asset_bytes = 256 * megabyte;
/// Of one file that a page sends, and of all that a new game starts from.
inline constexpr std::size_t upload_bytes = 64 * megabyte;
inline constexpr std::size_t start_bytes = 1024 * megabyte;
/// For one online sheet.
inline constexpr std::size_t pull_bytes = 64 * megabyte;
inline constexpr int pull_seconds = 120;
inline constexpr int pull_redirects = 10;
inline constexpr std::size_t values = 2'000'000;
/// Text counts towards `values` by its length, so that a long string cannot be multiplied for free.
inline constexpr std::size_t bytes_per_value = 32;
inline constexpr std::size_t deck_values = 3'000'000;
inline constexpr std::size_t deck_items = 5'000'000;
inline constexpr std::size_t depth = 64;
inline constexpr std::size_t nested_cards = 8;
inline constexpr std::size_t pixels = 100'000'000;
/// Cairo's largest image.
inline constexpr std::size_t pixels_across = 32'767;
inline constexpr std::size_t scatter_items = 500;
inline constexpr std::size_t scene_items = 100'000;
inline constexpr std::size_t measurements = 300'000;
inline constexpr std::size_t rulebook_pages = 1'000;
inline constexpr std::size_t split_sheets = 400;
inline constexpr std::size_t text_bytes = 20'000;
inline constexpr std::size_t take = 1'000;
inline constexpr std::size_t lua_steps = 30'000'000;
/// A backstop for the few Lua operations whose cost the steps do not see, such as comparing long strings.
inline constexpr double lua_seconds = 1.5;
inline constexpr std::size_t lua_bytes = 64 * megabyte;
/// For one scripted game. Its instructions are not counted, so its steps are only the work of Lua's own functions.
inline constexpr std::size_t game_steps = 300'000'000;
inline constexpr double game_seconds = 5;
inline constexpr std::size_t game_figures = 1'000;
inline constexpr std::size_t game_log_lines = 100'000;
inline constexpr std::size_t odds_tests = 10;
/// PDF pages end at 200 inches.
inline constexpr double length_mm = 5'000;

}  // namespace deckle::limits
