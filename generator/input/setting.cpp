#include "input/setting.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "core/limits.hpp"
#include "core/numbers.hpp"
#include "core/suggest.hpp"
#include "core/wording.hpp"

namespace deckle {
namespace {

/// A number in quotes is still plainly a number.
std::optional<double> number_in(const Value& value) {
  if (value.number()) return *value.number();
  return value.text() ? parse_number(trim(*value.text())) : std::nullopt;
}

std::string number_hint(const Value& value) {
  if (value.text() && value.text()->find(',') != std::string::npos) return "write numbers without commas: 1000, or 1.5";
  return "write a number, or compute one with ${...}";
}

std::string grouped(std::int64_t number) {
  return (number < 0 ? "-" : "") + with_commas(static_cast<std::size_t>(std::abs(number)));
}

}  // namespace

Error Setting::mismatch(std::string_view expected, std::string hint) const {
  return {where_, fmt::format("{} must be {}, not {}", quote(key_), expected, value_.describe()), std::move(hint)};
}

bool Setting::flag() const {
  if (value_.flag()) return *value_.flag();
  throw mismatch("true or false", "write true or false, without quotes");
}

std::string Setting::text() const {
  if (value_.is_nil()) throw mismatch("text", "give it a value, or remove the key");
  if (value_.list() || value_.map()) throw mismatch("text", "put text that starts with [ or { in quotes");
  return value_.to_text();
}

double Setting::number(double least, double most) const {
  const auto number = number_in(value_);
  if (!number) throw mismatch("a number", number_hint(value_));
  if (*number >= least && *number <= most) return *number;
  throw mismatch(fmt::format("from {} to {}", format_number(least), format_number(most)),
                 "choose a number in that range");
}

std::int64_t Setting::integer(std::int64_t least, std::int64_t most) const {
  const auto number = number_in(value_);
  if (!number) throw mismatch("a whole number", number_hint(value_));
  if (*number != std::floor(*number)) throw mismatch("a whole number", "round it, or divide with // in an expression");
  if (*number < static_cast<double>(least)) throw mismatch(grouped(least) + " or more", "choose a larger number");
  if (*number > static_cast<double>(most)) {
    throw mismatch("within the limit of " + grouped(most), "choose a smaller number");
  }
  return static_cast<std::int64_t>(*number);
}

std::size_t Setting::count(std::size_t least, std::size_t most) const {
  return static_cast<std::size_t>(integer(static_cast<std::int64_t>(least), static_cast<std::int64_t>(most)));
}

List Setting::list() const {
  if (value_.list()) return *value_.list();
  if (value_.text()) {
    if (auto range = expand_range(*value_.text(), where_)) return std::move(*range);
  }
  throw mismatch("a list",
                 value_.text()
                     ? "write [a, b, c] or a range such as 1..10; to make a list of a cell's text, write ${split(cell)}"
                     : "write [a, b, c], or a range such as 1..10");
}

const Map& Setting::map() const {
  if (value_.map()) return *value_.map();
  throw mismatch("a map", "write {name: value}");
}

Color Setting::color() const {
  const std::string text = value_.to_text();
  if (const auto color = parse_color(text)) return *color;
  throw mismatch("a colour", suggest_or(text, color_names(), "write \"#rrggbb\" in quotes, or a name such as white"));
}

std::filesystem::path Setting::path() const {
  if (!value_.text() || trim(*value_.text()).empty()) {
    throw mismatch("a file name", "write the path, starting from this file's folder");
  }
  return where_.resolve(*value_.text());
}

double Setting::offset(std::optional<double> whole) const {
  std::optional<Length> length;
  if (value_.number()) length = Length{*value_.number()};
  if (value_.text()) length = parse_length(*value_.text());
  if (!length) throw mismatch("a length", "write 12 (millimetres), 12mm, 0.5in, 9pt or 50%");
  if (length->is_share && !whole) throw mismatch("a fixed length", "there is nothing here to take a percentage of");
  const double mm = length->resolve(whole.value_or(0));
  if (std::abs(mm) <= limits::length_mm) return mm;
  throw mismatch(fmt::format("within the limit of {} mm", limits::length_mm), "a bare number is in millimetres");
}

double Setting::length(std::optional<double> whole) const {
  const double mm = offset(whole);
  if (mm < 0) throw mismatch("a length of zero or more", "remove the minus sign");
  return mm;
}

double Setting::extent(std::optional<double> whole) const {
  constexpr double least_mm = 0.001;
  const double mm = offset(whole);
  if (mm < least_mm) throw mismatch("a length of more than zero", "to leave a layer out, use 'when'");
  return mm;
}

Size Setting::size(std::span<const NamedSize> named) const {
  std::optional<Size> size;
  if (value_.text()) size = parse_size(*value_.text(), named);
  if (value_.list()) size = Size{pair().first.offset(), pair().second.offset()};
  if (!size) {
    const Names names = mapped<std::string>(named, &NamedSize::name);
    throw mismatch("a named size, or one such as 48x48mm", suggest(value_.to_text(), names));
  }
  if (std::min(size->width, size->height) >= 1 && std::max(size->width, size->height) <= limits::length_mm) {
    return *size;
  }
  throw mismatch(fmt::format("from 1 mm to the limit of {} mm each way", limits::length_mm),
                 "a bare number is in millimetres");
}

std::pair<Setting, Setting> Setting::pair() const {
  const List* items = value_.list();
  if (!items) return {*this, *this};
  if (items->size() != 2) throw mismatch("one value or a list of two", "write [across, down]");
  return {part(items->front()), part(items->back())};
}

Insets Setting::insets(std::optional<double> whole) const {
  auto sides = mapped(items(), [&](const Value& side) { return part(side).length(whole); });
  if (sides.empty() || sides.size() > 4)
    throw mismatch("one to four lengths", "write one for all sides, [down, across] or [top, right, bottom, left]");
  // A side that is left out is like the one opposite.
  while (sides.size() < 4) sides.push_back(double{sides[sides.size() == 3 ? 1 : 0]});
  return {sides[0], sides[1], sides[2], sides[3]};
}

Warnings Setting::warnings() const {
  Warnings named;
  for (const Value& name : items()) {
    if (name.truthy()) named.add(part(name).choice<Warning>(warning_names));
  }
  return named;
}

std::size_t Setting::index_in(std::span<const std::string_view> names) const {
  const std::string wanted = lower(value_.to_text());
  const auto found = std::find(names.begin(), names.end(), wanted);
  if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
  const Names choices(names.begin(), names.end());
  throw mismatch(enumerate(choices, "or"), suggest(wanted, choices));
}

std::optional<double> share_in(const Value& value) {
  const auto length = value.text() ? parse_length(*value.text()) : std::nullopt;
  return length && length->is_share ? std::optional(length->amount) : std::nullopt;
}

std::optional<double> range_length(std::string_view text) {
  const auto dots = text.find("..");
  if (dots == std::string_view::npos || text.find('.', dots + 2) != std::string_view::npos) return std::nullopt;
  const auto first = parse_number(trim(text.substr(0, dots)));
  const auto last = parse_number(trim(text.substr(dots + 2)));
  if (!first || !last || *first != std::floor(*first) || *last != std::floor(*last)) return std::nullopt;
  return *last - *first + 1;
}

std::optional<List> expand_range(std::string_view text, const Location& where) {
  const auto length = range_length(text);
  if (!length) return std::nullopt;
  const double count = *length;
  const auto first = parse_number(trim(text.substr(0, text.find(".."))));
  // 1..0 is empty, so that `1..$n` serves for any n from 0.
  if (count < 0) {
    throw Error(where, fmt::format("the range {} runs backwards", quote(text)), "put the smaller number first");
  }
  if (count > static_cast<double>(limits::values)) {
    throw Error(where, over_limit("the range " + quote(text) + " is", limits::values, "values"), "make it shorter");
  }
  List numbers;
  numbers.reserve(static_cast<std::size_t>(count));
  for (std::size_t i = 0; i < static_cast<std::size_t>(count); ++i) {
    numbers.emplace_back(*first + static_cast<double>(i));
  }
  return numbers;
}

}  // namespace deckle
