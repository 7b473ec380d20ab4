#pragma once

#include "app/server/http.hpp"

namespace deckle {

/// Keeps out the machine's other users. The printed address holds a key, for which a browser is given a cookie.
///
/// A browser sends its cookies to every port of a host, and so to any other user's server that it visits. The cookie
/// therefore has a value of its own, which is enough to look, but not to write.
class Secret {
 public:
  Secret();

  [[nodiscard]] const std::string& key() const { return key_; }
  /// Whether the request has the key, as `key` in its query or form.
  [[nodiscard]] bool is_in(const HttpRequest& request) const;
  /// Whether it has that, or no key and the cookie.
  [[nodiscard]] bool admits(const HttpRequest& request) const;
  /// The Set-Cookie header for its sender.
  [[nodiscard]] std::string cookie_for(const HttpRequest& request) const;

 private:
  [[nodiscard]] std::string name_and_value(const HttpRequest& request) const;

  std::string key_;
  std::string cookie_value_;
};

}  // namespace deckle
