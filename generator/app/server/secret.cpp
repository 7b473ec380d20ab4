#include "app/server/secret.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <random>

#include "core/strings.hpp"

namespace deckle {
namespace {

std::string random_word() {
  std::random_device entropy;
  return fmt::format("{:08x}{:08x}{:08x}{:08x}", entropy(), entropy(), entropy(), entropy());
}

/// It takes as long wherever they differ.
bool is_same(std::string_view given, std::string_view secret) {
  if (given.size() != secret.size()) return false;
  int differences = 0;
  for (std::size_t i = 0; i < secret.size(); ++i) differences |= given[i] ^ secret[i];
  return differences == 0;
}

}  // namespace

Secret::Secret() : key_(random_word()), cookie_value_(random_word()) {}

bool Secret::is_in(const HttpRequest& request) const { return is_same(request.form.text("key"), key_); }

bool Secret::admits(const HttpRequest& request) const {
  // The page keeps the key of its address, so an old one must not get as far as the page.
  if (request.form.has("key")) return is_in(request);
  const std::string wanted = name_and_value(request);
  return std::ranges::any_of(split(request.cookies, ';'),
                             [&](std::string_view cookie) { return is_same(trim(cookie), wanted); });
}

std::string Secret::cookie_for(const HttpRequest& request) const {
  // With Strict, a link to a card from another site would arrive without it.
  return name_and_value(request) + "; Path=/; HttpOnly; SameSite=Lax";
}

std::string Secret::name_and_value(const HttpRequest& request) const {
  // Two servers must not replace each other's cookie. The port is the one that the browser sees, even through a tunnel.
  return fmt::format("deckle-{}={}", split(request.host, ':').back(), cookie_value_);
}

}  // namespace deckle
