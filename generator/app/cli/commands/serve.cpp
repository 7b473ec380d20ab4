#include <fmt/format.h>

#include "app/cli/command.hpp"
#include "platform/program.hpp"

namespace deckle {
namespace {

/// The server is a program of its own, because loading its libraries would slow the start of every other command.
void hand_over(const Arguments& arguments, Files& /*files*/) {
  const std::filesystem::path server = program_folder() / "deckle-serve";
  const Names words = mapped(arguments.values(), [](const auto& given) { return given.first + "=" + given.second; });
  const std::string reason = replace_program(server, words);
  throw Error(Location::of_file(server), "cannot start the server: " + reason,
              "it must lie beside the deckle program; install Deckle again");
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
          hand_over};
}

}  // namespace deckle
