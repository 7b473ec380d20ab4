#pragma once

#include <functional>

#include "app/common/arguments.hpp"

namespace deckle {

struct HttpRequest {
  bool is_post = false;
  std::string path;
  /// Its query and its form.
  Arguments form;
  /// The Host, Origin, Sec-Fetch-Site and Cookie headers; empty if they were not sent.
  std::string host;
  std::string origin;
  std::string fetch_site;
  std::string cookies;
  /// The file that it brings, if it is no form.
  std::string_view upload{};
};

struct HttpResponse {
  enum Status { ok = 200, unchanged = 204, forbidden = 403, not_found = 404, refused = 422, failed = 500 };

  Status status = ok;
  std::string body{};
  std::string type = "text/plain; charset=utf-8";
  /// The same address will always give the same bytes.
  bool immutable = false;
  /// In place of the body: sends it piece by piece, through a function that is false once nobody listens.
  std::function<void(const std::function<bool(std::string_view)>&)> stream{};
  /// The Set-Cookie header, if it has one.
  std::string cookie{};
};

/// Serves on 127.0.0.1 until the program is interrupted. `announce` is told the port, which for 0 is any free one, and
/// `handler` is called on many threads at once. If it cannot take the port, it returns the reason as an `errno`; if it
/// can accept no more, 0. It is a module, in httplib/, since its libraries would slow the start of every command.
using ServeHttp = int (*)(int port, const std::function<void(int)>& announce,
                          const std::function<HttpResponse(const HttpRequest&)>& handler);

}  // namespace deckle
