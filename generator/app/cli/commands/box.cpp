#include <fmt/format.h>

#include "app/cli/command.hpp"
#include "core/wording.hpp"
#include "project/output/pdfs.hpp"

namespace deckle {
namespace {

void make_box(const Arguments& arguments, Files& files) {
  const Project project = open_to_draw(arguments, files);
  const Target target = output_file(arguments, project.name() + "-box.pdf", files);
  const CardRefs cards = chosen_cards(project, arguments);
  const LaidOutBox box(project, cards, arguments.has("--sleeved"));
  settle(box.problems(), arguments.has("--strict"));

  const Printout printout = box_printout(box);
  write_file(target, printout.pdf(), inputs_of(project));
  const auto [width, height, depth] = box.size();
  print_line(fmt::format("Wrote {}: a box of {}x{}x{} mm for {}, {}", path_text(target.path), format_rounded(width),
                         format_rounded(height), format_rounded(depth),
                         counted(box.cards().size(), arguments.has("--sleeved") ? "sleeved card" : "card"),
                         printout.sheets.size() == 1 ? "on 1 sheet" : "in two parts on 2 sheets"));
  if (const std::size_t left_out = cards.size() - box.cards().size(); left_out > 0) {
    print_line(fmt::format("It has no room for {}", counted(left_out, "split piece")));
  }
}

}  // namespace

Command box_command() {
  return {"box",
          "Write a tuck box that fits the cards",
          {"deckle box pyrrameds", "deckle box my-game.yaml --sleeved --only \"base/card/*\" --paper letter"},
          drawing_options() +
              Options{{"--output", "FILE.pdf", "Where to write; by default out/NAME-box.pdf"},
                      {"--sleeved", "", "Makes room for sleeves"},
                      only_option(),
                      strict_option(),
                      watch_option()} +
              box_print_options(),
          make_box};
}

}  // namespace deckle
