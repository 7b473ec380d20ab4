#include <fmt/format.h>

#include <cerrno>

#include "app/cli/command.hpp"
#include "app/server/routes.hpp"
#include "platform/own_files.hpp"

namespace deckle {
namespace {

constexpr int default_port = 6388;
constexpr int highest_port = 65'535;

void serve(const Arguments& arguments, Files& /*files*/) {
  const auto chosen = arguments.get("--port");
  const int wanted = chosen ? static_cast<int>(chosen->integer(0, highest_port)) : default_port;
  const ServeHttp serve_http = *static_cast<const ServeHttp*>(own_module("http", "the server"));
  Routes routes(arguments);
  const auto answer = [&](const HttpRequest& request) { return routes.answer(request); };
  const auto announce = [&](int port) {
    print_line(fmt::format("Serving at http://127.0.0.1:{}{} until you press Ctrl-C", port, routes.start_page()));
    flush_output();
  };
  int failure = serve_http(wanted, announce, answer);
  if (failure != 0 && !chosen) failure = serve_http(0, announce, answer);
  if (failure == 0) throw Error({}, "the server can no longer accept connections");
  const std::string reason = failure == EADDRINUSE ? "it is in use" : std::generic_category().message(failure);
  throw Error({}, fmt::format("cannot listen on port {}: {}", wanted, reason),
              "choose another, or let --port 0 find a free one");
}

}  // namespace

Command serve_command() {
  const Option port{"--port", "N",
                    fmt::format("By default {}, or a free one if that is taken; 0 picks a free one", default_port)};
  return {"serve",
          "Show the cards in a browser, and redraw them as you save",
          {"deckle serve pyrrameds", "deckle serve my-game.yaml --edit --port 8000 --paper letter"},
          drawing_options() +
              Options{port, {"--edit", "", "Lets the page at the printed address change the deck's files"}} +
              print_options(),
          serve};
}

}  // namespace deckle
