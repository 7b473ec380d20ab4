#include "input/workbook/dates.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <chrono>

#include "core/numbers.hpp"
#include "core/strings.hpp"

namespace deckle {
namespace {

std::optional<double> duration_in(std::string_view text) {
  constexpr std::string_view units = "DHMS";
  constexpr std::array<double, 4> seconds_in{seconds_per_day, 3600, 60, 1};
  double seconds = 0;
  while (!text.empty()) {
    if (text[0] == 'T') text.remove_prefix(1);
    const auto number = take_number(text);
    const auto unit = number && !text.empty() ? units.find(text[0]) : std::string_view::npos;
    if (!number || unit == std::string_view::npos) return std::nullopt;
    seconds += *number * seconds_in.at(unit);
    text.remove_prefix(1);
  }
  return seconds < 1e15 && seconds >= 0 ? std::optional(seconds / seconds_per_day) : std::nullopt;
}

/// Three numbers with `separator` between them.
std::optional<std::array<double, 3>> take_three(std::string_view& text, char separator) {
  std::array<double, 3> numbers{};
  for (double& number : numbers) {
    const auto taken = take_number(text);
    if (!taken || *taken < 0 || *taken > 32'767) return std::nullopt;
    number = *taken;
    if (text.starts_with(separator)) text.remove_prefix(1);
  }
  return numbers;
}

}  // namespace

std::vector<std::string_view> calendar_names(std::string_view locale) {
  struct Language {
    std::string_view tag;
    /// The lowest ten bits of Windows' numbers for its locales.
    unsigned number;
    std::string_view names;
  };
  static constexpr std::array<Language, 7> languages{
      {{"en", 0x09,
        "January February March April May June July August September October November December "
        "Sunday Monday Tuesday Wednesday Thursday Friday Saturday"},
       {"de", 0x07,
        "Januar Februar März April Mai Juni Juli August September Oktober November Dezember "
        "Sonntag Montag Dienstag Mittwoch Donnerstag Freitag Samstag"},
       {"es", 0x0A,
        "enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre diciembre "
        "domingo lunes martes miércoles jueves viernes sábado"},
       {"fr", 0x0C,
        "janvier février mars avril mai juin juillet août septembre octobre novembre décembre "
        "dimanche lundi mardi mercredi jeudi vendredi samedi"},
       {"it", 0x10,
        "gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre dicembre "
        "domenica lunedì martedì mercoledì giovedì venerdì sabato"},
       {"nl", 0x13,
        "januari februari maart april mei juni juli augustus september oktober november december "
        "zondag maandag dinsdag woensdag donderdag vrijdag zaterdag"},
       {"pt", 0x16,
        "janeiro fevereiro março abril maio junho julho agosto setembro outubro novembro dezembro "
        "domingo segunda-feira terça-feira quarta-feira quinta-feira sexta-feira sábado"}}};
  unsigned number = 0;
  std::from_chars(locale.data(), locale.data() + locale.size(), number, 16);
  const Language* language = find_by(languages, locale.substr(0, locale.find_first_of("-,")), &Language::tag);
  if (!language && locale.find('-') == nowhere) language = find_by(languages, number & 0x3FFU, &Language::number);
  return split((language ? *language : languages.front()).names, ' ');
}

std::optional<double> days_in(std::string_view text) {
  if (text.starts_with('P')) return duration_in(text.substr(1));
  if (text.starts_with("-P")) {
    const auto days = duration_in(text.substr(2));
    return days ? std::optional(-*days) : std::nullopt;
  }
  double days = 0;
  if (text.find('-') < text.find(':')) {
    using namespace std::chrono;
    const auto parts = take_three(text, '-');
    if (!parts) return std::nullopt;
    const auto [y, m, d] = *parts;
    const year_month_day date{year(static_cast<int>(y)), month(static_cast<unsigned>(std::min(m, 99.0))),
                              day(static_cast<unsigned>(std::min(d, 99.0)))};
    if (!date.ok()) return std::nullopt;
    days = static_cast<double>(sys_days(date).time_since_epoch().count()) + day_of_1970;
    if (!text.starts_with('T')) return days;
    text.remove_prefix(1);
  }
  const auto time = take_three(text, ':');
  if (!time) return std::nullopt;
  const auto [hours, minutes, seconds] = *time;
  return days + (hours * 3600 + minutes * 60 + seconds) / seconds_per_day;
}

}  // namespace deckle
