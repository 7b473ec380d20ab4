#include "platform/calendar.hpp"

#include <fmt/format.h>
#include <glib.h>

namespace deckle {

std::string day_of(std::chrono::system_clock::time_point time) {
  GDate date{};
  g_date_set_time_t(&date, std::chrono::system_clock::to_time_t(time));
  return fmt::format("{}-{:02}-{:02}", g_date_get_year(&date), static_cast<int>(g_date_get_month(&date)),
                     static_cast<int>(g_date_get_day(&date)));
}

}  // namespace deckle
