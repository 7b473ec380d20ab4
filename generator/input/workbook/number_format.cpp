#include "input/workbook/number_format.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <cmath>
#include <span>
#include <utility>

#include "core/numbers.hpp"
#include "core/strings.hpp"
#include "core/unicode.hpp"
#include "input/workbook/dates.hpp"

namespace deckle {
namespace {

using enum FormatToken::Kind;
using Tokens = std::span<const FormatToken>;

std::size_t count_of(Tokens tokens, FormatToken::Kind kind) {
  return static_cast<std::size_t>(std::ranges::count(tokens, kind, &FormatToken::kind));
}

/// The size of `tokens` if there is none.
std::size_t position_of(Tokens tokens, FormatToken::Kind kind) {
  return static_cast<std::size_t>(std::ranges::find(tokens, kind, &FormatToken::kind) - tokens.begin());
}

struct Digits {
  /// With no zero in front, and none at the end of `decimals`.
  std::string whole;
  std::string decimals;
};

/// `size` times ten to the `shift`. Spreadsheets round the first 15 digits, halves upwards, so 1.005 gives 1.01.
Digits rounded(double size, std::size_t decimals, int shift = 0) {
  const std::string scientific = fmt::format("{:.14e}", size);
  std::string digits = "0" + scientific.substr(0, 1) + scientific.substr(2, 14);
  const int kept = std::stoi(scientific.substr(17)) + shift + 2 + static_cast<int>(decimals);
  if (kept <= 0) return {};
  digits.resize(static_cast<std::size_t>(kept) + 1, '0');
  bool carry = digits.back() >= '5';
  digits.pop_back();
  for (auto place = digits.rbegin(); carry; ++place) {
    carry = *place == '9';
    *place = carry ? '0' : static_cast<char>(*place + 1);
  }
  digits.insert(0, decimals, '0');
  Digits result{digits.substr(0, digits.size() - decimals), digits.substr(digits.size() - decimals)};
  result.whole.erase(0, result.whole.find_first_not_of('0'));
  result.decimals.erase(result.decimals.find_last_not_of('0') + 1);
  return result;
}

/// As in a wide column: decimals up to ten digits in all.
std::string in_general(double size) {
  if (size != 0 && (size < 1e-9 || size >= 1e15)) return fmt::format("{:.6G}", size);
  if (size == std::floor(size)) return format_number(size);
  constexpr std::size_t most = 10;
  const Digits digits =
      rounded(size, most - std::clamp<std::size_t>(rounded(std::floor(size), 0).whole.size(), 1, most));
  return (digits.whole.empty() ? "0" : digits.whole) + (digits.decimals.empty() ? "" : "." + digits.decimals);
}

std::string padding_for(const FormatToken& place) { return place.text == "0" ? "0" : place.text == "?" ? " " : ""; }

/// Fills the places from the right; the first takes all the digits that are left.
std::string fill_whole(Tokens tokens, std::string digits, bool grouped = false) {
  std::string reversed;
  std::size_t written = 0;
  const auto write = [&](char c) {
    if (grouped && is_digit(c) && written > 0 && written % 3 == 0) reversed += ',';
    reversed += c;
    ++written;
  };
  const std::size_t first = position_of(tokens, digit);
  for (std::size_t i = tokens.size(); i-- > 0;) {
    if (tokens[i].kind == comma && i > first) continue;
    if (tokens[i].kind != digit) {
      reversed.append(tokens[i].text.rbegin(), tokens[i].text.rend());
      continue;
    }
    if (digits.empty()) digits = padding_for(tokens[i]);
    for (bool more = true; more && !digits.empty(); more = i == first) {
      write(digits.back());
      digits.pop_back();
    }
  }
  return {reversed.rbegin(), reversed.rend()};
}

std::string as_decimal(Tokens tokens, double size, int shift) {
  const Tokens whole = tokens.first(position_of(tokens, point));
  const Tokens rest = tokens.subspan(whole.size());
  // A comma between places sets thousands apart, and one after the last divides by a thousand.
  bool grouped = false;
  bool follows_place = false;
  for (std::size_t i = 0; i < tokens.size(); ++i) {
    if (tokens[i].kind != comma) follows_place = tokens[i].kind == digit;
    if (tokens[i].kind != comma || !follows_place) continue;
    if (i + 1 < tokens.size() && tokens[i + 1].kind == digit) {
      grouped = true;
    } else {
      shift -= 3;
    }
  }
  const Digits digits = rounded(size, count_of(rest, digit), shift);
  std::string shown = fill_whole(whole, digits.whole, grouped);
  if (count_of(whole, digit) == 0 && count_of(rest, digit) > 0) shown += digits.whole;
  std::size_t used = 0;
  for (const FormatToken& token : rest) {
    if (token.kind == digit) {
      shown += used < digits.decimals.size() ? digits.decimals.substr(used++, 1) : padding_for(token);
    } else if (token.kind != comma) {
      shown += token.text;
    }
  }
  return shown;
}

std::string as_scientific(Tokens tokens, double size) {
  const Tokens mantissa = tokens.first(position_of(tokens, exponent));
  const Tokens whole = mantissa.first(position_of(mantissa, point));
  const auto step = static_cast<int>(std::max<std::size_t>(count_of(whole, digit), 1));
  int power = size == 0 ? 0 : static_cast<int>(std::floor(std::floor(std::log10(size)) / step)) * step;
  if (std::ssize(rounded(size, count_of(mantissa.subspan(whole.size()), digit), -power).whole) > step) power += step;
  const std::string& mark = tokens[mantissa.size()].text;
  return as_decimal(mantissa, size, -power) + mark[0] +
         (power < 0        ? "-"
          : mark[1] == '+' ? "+"
                           : "") +
         fill_whole(tokens.subspan(mantissa.size() + 1), std::to_string(std::abs(power)));
}

/// The denominator, up to `most`, of the continued fraction that comes nearest to `part`.
double denominator_for(double part, double most) {
  double before = 0;
  double last = 1;
  for (double rest = part - std::floor(part); rest > 1e-9;) {
    const double term = std::floor(1 / rest + 1e-9);
    if (term * last + before > most) break;
    before = std::exchange(last, term * last + before);
    rest = 1 / rest - term;
  }
  return last;
}

std::string as_fraction(Tokens tokens, double size) {
  const std::size_t bar = position_of(tokens, slash);
  std::size_t start = bar;
  while (start > 0 && tokens[start - 1].kind == digit) --start;
  std::string below;
  std::size_t end = bar + 1;
  for (; end < tokens.size() && (tokens[end].kind == digit || parse_number(tokens[end].text)); ++end)
    below += tokens[end].text;
  const double fixed = parse_number(below).value_or(0);
  const double denominator =
      fixed >= 1 ? fixed : denominator_for(size, std::pow(10, std::min<std::size_t>(below.size(), 9)) - 1);
  const bool is_mixed = count_of(tokens.first(start), digit) > 0;
  const double parts = std::round(size * denominator);
  if (!std::isfinite(parts)) return in_general(size);
  const double numerator = is_mixed ? std::fmod(parts, denominator) : parts;
  const std::string whole = is_mixed ? rounded((parts - numerator) / denominator, 0).whole : "";
  const bool is_whole = is_mixed && numerator == 0;
  return fill_whole(tokens.first(start), is_whole && whole.empty() ? "0" : whole) +
         (is_whole ? "" : fmt::format("{:.0f}/{:.0f}", numerator, denominator)) + fill_whole(tokens.subspan(end), "");
}

class Moment {
 public:
  /// With this many decimals of a second.
  Moment(double number, std::size_t decimals) {
    const std::int64_t scale = std::llround(std::pow(10, decimals));
    const std::int64_t ticks = std::llround(number * seconds_per_day * static_cast<double>(scale));
    seconds_ = ticks / scale;
    decimals_ = decimals > 0 ? fmt::format("{:0{}}", ticks % scale, decimals) : "";
    day_ =
        std::chrono::sys_days(std::chrono::days(seconds_ / static_cast<std::int64_t>(seconds_per_day) - day_of_1970));
  }

  [[nodiscard]] const std::string& decimals() const { return decimals_; }
  [[nodiscard]] bool is_afternoon() const { return seconds_ / 3600 % 24 >= 12; }

  [[nodiscard]] std::string show(const FormatToken& token, bool has_half_days, std::string_view locale) const {
    const std::size_t size = token.text.size();
    const auto padded = [&](std::int64_t number) {
      return fmt::format("{:0{}}", number, std::min<std::size_t>(size, 2));
    };
    const auto on_clock = [&](std::int64_t number, int turn) {
      return padded(token.kind == elapsed ? number : number % turn);
    };
    const auto named = [&](std::size_t place, std::size_t letters) {
      const std::string_view name = calendar_names(locale).at(place);
      std::size_t end = 0;
      for (; letters > 0 && end < name.size(); --letters) next_code_point(name, end);
      return std::string(name.substr(0, end));
    };
    const std::chrono::year_month_day calendar(day_);
    const auto month = static_cast<unsigned>(calendar.month());
    const int year = static_cast<int>(calendar.year());
    switch (token.text[0]) {
      case 'y': return size > 2 ? std::to_string(year) : fmt::format("{:02}", year % 100);
      case 'm': return size <= 2 ? padded(month) : named(month - 1, size == 5 ? 1 : size == 3 ? 3 : nowhere);
      case 'd':
        return size <= 2 ? padded(static_cast<unsigned>(calendar.day()))
                         : named(12 + std::chrono::weekday(day_).c_encoding(), size == 3 ? 3 : nowhere);
      case 'h': return has_half_days ? padded((seconds_ / 3600 + 11) % 12 + 1) : on_clock(seconds_ / 3600, 24);
      case 'n': return on_clock(seconds_ / 60, 60);
      default: return on_clock(seconds_, 60);
    }
  }

 private:
  std::int64_t seconds_;
  std::string decimals_;
  std::chrono::sys_days day_;
};

std::string as_moment(Tokens tokens, double size, std::string_view locale) {
  constexpr double year_10000 = 2'958'466;
  if (size >= year_10000) return in_general(size);
  const Moment moment(size, std::min<std::size_t>(count_of(tokens, digit), 3));
  const bool has_half_days = count_of(tokens, half_day) > 0;
  std::string shown;
  std::size_t used = 0;
  for (const FormatToken& token : tokens) {
    if (token.kind == date || token.kind == elapsed) {
      shown += moment.show(token, has_half_days, locale);
    } else if (token.kind == half_day) {
      shown += split(token.text, '/').at(moment.is_afternoon() ? 1 : 0);
    } else {
      shown +=
          token.kind == digit && used < moment.decimals().size() ? moment.decimals().substr(used++, 1) : token.text;
    }
  }
  return shown;
}

std::string show_size(const FormatSection& section, double size) {
  const Tokens tokens = section.tokens;
  if (section.has(date) || section.has(elapsed)) return as_moment(tokens, size, section.locale);
  if (section.has(general) || section.has(text)) {
    return sum_of(tokens,
                  [&](auto& one) { return one.kind == general || one.kind == text ? in_general(size) : one.text; });
  }
  if (section.has(exponent)) return as_scientific(tokens, size);
  const std::size_t bar = position_of(tokens, slash);
  if (bar > 0 && bar + 1 < tokens.size() && tokens[bar - 1].kind == digit) return as_fraction(tokens, size);
  return as_decimal(tokens, size, 2 * static_cast<int>(count_of(tokens, percent)));
}

bool holds(const FormatSection::Condition& condition, double number) {
  const char relation = number < condition.bound ? '<' : number > condition.bound ? '>' : '=';
  return condition.comparison.find(relation) != std::string::npos;
}

}  // namespace

bool NumberFormat::shows_date() const {
  return std::ranges::any_of(sections_.front().tokens, [](const FormatToken& token) {
    return token.kind == date && token.text.find_first_of("ymd") == 0;
  });
}

std::string NumberFormat::show(double number) const {
  // Unless they say otherwise, the sections are for positive numbers, negative ones, zero and text.
  const std::size_t count =
      std::min<std::size_t>(sections_.size() - (sections_.size() > 1 && sections_.back().has(text) ? 1 : 0), 3);
  for (std::size_t i = 0; i < count; ++i) {
    const FormatSection& section = sections_[i];
    const bool is_last = i + 1 == count;
    const FormatSection::Condition usual{i == 1 ? "<" : count == 2 ? ">=" : ">", 0};
    const FormatSection::Condition& condition = section.condition ? *section.condition : usual;
    const bool takes_the_rest = is_last && !section.condition && (i != 1 || sections_[0].condition);
    if (!takes_the_rest && !holds(condition, number)) continue;
    const std::string shown = show_size(section, std::abs(number));
    const bool has_own_sign =
        !takes_the_rest && condition.bound <= 0 && condition.comparison.find('>') == std::string::npos;
    // What rounds to zero has no sign.
    return number < 0 && !has_own_sign && shown != show_size(section, 0) ? "-" + shown : shown;
  }
  return (number < 0 ? "-" : "") + in_general(std::abs(number));
}

std::pair<std::string, std::string> NumberFormat::around_text() const {
  const Tokens tokens = sections_.back().tokens;
  const std::size_t at = position_of(tokens, text);
  if (at == tokens.size()) return {};
  return {fill_whole(tokens.first(at), ""), fill_whole(tokens.subspan(at + 1), "")};
}

}  // namespace deckle
