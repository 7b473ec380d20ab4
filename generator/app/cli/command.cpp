#include "app/cli/command.hpp"

#include <fmt/format.h>

namespace deckle {

Options operator+(Options first, const Options& second) {
  first.insert(first.end(), second.begin(), second.end());
  return first;
}

Names Arguments::all(const std::string& name) const { return has(name) ? values_.at(name) : Names(); }

std::optional<Setting> Arguments::get(const std::string& name) const {
  return has(name) ? std::optional(get_or(name, "")) : std::nullopt;
}

Setting Arguments::get_or(const std::string& name, const std::string& otherwise) const {
  const std::string& text = has(name) ? values_.at(name).back() : otherwise;
  return {Value(text), Location::of_flag(name), name};
}

void Arguments::forbid_together(const std::string& a, const std::string& b) const {
  if (has(a) && has(b)) throw Error(Location::of_flag(b), fmt::format("{} cannot go with {}", b, a), "choose one");
}

std::vector<Command> all_commands() {
  return {build_command(), preview_command(), serve_command(), cards_command(),     check_command(),  stats_command(),
          lock_command(),  diff_command(),    odds_command(),  simulate_command(),  search_command(), export_command(),
          box_command(),   strings_command(), trust_command(), calibrate_command(), new_command(),    schema_command()};
}

}  // namespace deckle
