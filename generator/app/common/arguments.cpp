#include "app/common/arguments.hpp"

#include <fmt/format.h>

namespace deckle {
namespace {

std::string without_dashes(std::string_view name) { return std::string(name.substr(name.starts_with("--") ? 2 : 0)); }

}  // namespace

Options operator+(Options first, const Options& second) { return concatenated(std::move(first), second); }

void Arguments::add(std::string_view name, std::string value) {
  values_.emplace(without_dashes(name), std::move(value));
}

void Arguments::set(std::string_view name, const Names& values) {
  values_.erase(without_dashes(name));
  for (const std::string& value : values) add(name, value);
}

Names Arguments::all(std::string_view name) const {
  Names found;
  for (auto [at, end] = values_.equal_range(without_dashes(name)); at != end; ++at) found.push_back(at->second);
  return found;
}

std::optional<Setting> Arguments::get(const std::string& name) const {
  return has(name) ? std::optional(get_or(name, "")) : std::nullopt;
}

Setting Arguments::get_or(const std::string& name, const std::string& otherwise) const {
  return {Value(has(name) ? text(name) : otherwise), Location::of_flag(name), name};
}

Arguments Arguments::only(const Names& names) const {
  Arguments chosen;
  for (const auto& [name, value] : values_) {
    if (deckle::has(names, name) && !trim(value).empty()) chosen.add(name, value);
  }
  return chosen;
}

void Arguments::forbid_together(const std::string& a, const std::string& b) const {
  if (has(a) && has(b)) throw Error(Location::of_flag(b), fmt::format("{} cannot go with {}", b, a), "choose one");
}

}  // namespace deckle
