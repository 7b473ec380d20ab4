// deckle-serve, which `deckle serve` hands over to, with its options as words of the form name=value.

#include <fmt/format.h>

#include <cerrno>

#include "app/common/console.hpp"
#include "app/common/typed_values.hpp"
#include "app/server/routes.hpp"

namespace deckle {
namespace {

constexpr int highest_port = 65'535;

void serve(const Arguments& arguments) {
  const auto chosen = arguments.get("--port");
  const int wanted = chosen ? static_cast<int>(chosen->integer(0, highest_port)) : default_port;
  Routes routes(arguments);
  const auto answer = [&](const HttpRequest& request) { return routes.answer(request); };
  const auto announce = [&](int port) {
    print_line(fmt::format("Serving at http://127.0.0.1:{}{} until you press Ctrl-C", port, routes.start_page()));
    flush_output();
  };
  int failure = serve_http(wanted, announce, answer);
  if (!chosen) failure = serve_http(0, announce, answer);
  const std::string reason = failure == EADDRINUSE ? "it is in use" : std::generic_category().message(failure);
  throw Error({}, fmt::format("cannot listen on port {}: {}", wanted, reason),
              "choose another, or let --port 0 find a free one");
}

}  // namespace
}  // namespace deckle

int main(int argc, char** argv) {
  deckle::Arguments arguments;
  for (int i = 1; i < argc; ++i) {
    const auto [name, value] = deckle::split_assignment(argv[i]);
    arguments.add(name, std::string(value.value_or("")));
  }
  return deckle::run_program([&] { deckle::serve(arguments); });
}
