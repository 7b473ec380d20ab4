#include <fmt/format.h>

#include <cerrno>

#include "app/cli/command.hpp"
#include "app/server/routes.hpp"
#include "input/tables/picture_folder.hpp"
#include "platform/desktop.hpp"
#include "platform/own_files.hpp"
#include "platform/trust.hpp"

namespace deckle {
namespace {

constexpr int default_port = 6388;
constexpr int highest_port = 65'535;

/// `opens` a browser on the page.
void listen(const Arguments& arguments, const std::function<std::unique_ptr<Routes>()>& make_routes, bool opens) {
  const auto chosen = arguments.get("--port");
  const int wanted = chosen ? static_cast<int>(chosen->integer(0, highest_port)) : default_port;
  const ServeHttp serve_http = *static_cast<const ServeHttp*>(own_module("http", "the server"));
  const std::unique_ptr<Routes> routes = make_routes();
  const auto answer = [&](const HttpRequest& request) { return routes->answer(request); };
  const auto announce = [&](int port) {
    const std::string address = fmt::format("http://127.0.0.1:{}{}", port, routes->start_page());
    print_line(fmt::format("Serving at {} until you press Ctrl-C", address));
    if (opens && !open_in_browser(address)) print_line("No browser could be started, so open that address yourself");
    flush_output();
  };
  int failure = serve_http(wanted, announce, answer);
  if (failure != 0 && !chosen) failure = serve_http(0, announce, answer);
  if (failure == 0) throw Error({}, "the server can no longer accept connections");
  const std::string reason = failure == EADDRINUSE ? "it is in use" : std::generic_category().message(failure);
  throw Error({}, fmt::format("cannot listen on port {}: {}", wanted, reason),
              "choose another, or let --port 0 find a free one");
}

void serve(const Arguments& arguments, Files& /*files*/) {
  listen(
      arguments, [&] { return std::make_unique<Routes>(arguments); }, false);
}

void run_studio(const Arguments& arguments, Files& files) {
  const std::filesystem::path named = arguments.text("FOLDER");
  const bool is_source = files.is_file(named) || (!pictures_in(named, files).empty() && games_in(named, files).empty());
  const Paths beside = is_source ? decks_under(real_place(named).parent_path(), files) : Paths();
  const bool is_deck = std::ranges::count(beside, real_place(named)) > 0;
  const std::filesystem::path usual =
      decks_under(".", files).empty() || is_source ? documents_folder() / "Deckle" : ".";
  const std::filesystem::path folder = is_deck ? root_of(named) : named.empty() || is_source ? usual : named;
  listen(
      arguments,
      [&] {
        return std::make_unique<Routes>(
            std::make_unique<Studio>(folder, is_source && !is_deck ? absolute_path(named) : "", files));
      },
      !arguments.has("--no-open"));
}

Option port_option() {
  return {"--port", "N",
          fmt::format("By default {}, or a free one if that is taken; 0 picks a free one", default_port)};
}

}  // namespace

Command studio_command() {
  return {"studio",
          "Make and change games by pointing, in a browser",
          {"deckle studio", "deckle studio my-games --no-open", "deckle studio cards.xlsx"},
          {{"FOLDER", "",
            "The folder of your games, or a data file or a folder of pictures to start one from; by default this "
            "folder if it has a deck, or "
            "else Deckle in your documents"},
           port_option(),
           {"--no-open", "", "Only prints the address"}},
          run_studio};
}

Command serve_command() {
  return {"serve",
          "Show the cards in a browser, and redraw them as you save",
          {"deckle serve pyrrameds", "deckle serve my-game.yaml --edit --port 8000 --paper letter"},
          drawing_options() +
              Options{port_option(), {"--edit", "", "Lets the page at the printed address change the deck's files"}} +
              print_options(),
          serve};
}

}  // namespace deckle
