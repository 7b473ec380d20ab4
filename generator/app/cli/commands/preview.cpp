#include "project/output/preview.hpp"

#include <fmt/format.h>

#include "app/cli/command.hpp"
#include "app/common/locking.hpp"
#include "core/wording.hpp"
#include "project/selection.hpp"

namespace deckle {
namespace {

void preview(const Arguments& arguments, Files& files) {
  const auto name = arguments.get("CARD");
  const bool back = arguments.has("--back");
  PreviewOptions options{!name, arguments.has("--guides")};
  if (const auto dpi = arguments.get("--dpi")) options.dpi = {dpi->number(1, 1e9), dpi->where()};
  for (const char* flag : {"--changed", "--since"}) arguments.forbid_together("CARD", flag);
  const bool only_changed = wants_changes(arguments);
  const Project project = open_to_draw(arguments, files, only_changed);
  CardRefs cards = name ? CardRefs{&find_card(project, name->text())} : chosen_cards(project, arguments);
  if (only_changed) cards = changed_among(cards, ComparedDeck(project, progress_bar()).changes());
  if (only_changed && cards.empty()) {
    print_line(
        printable(fmt::format("No card has to be printed since {}, so there is none to show", compared_with(project))));
    return;
  }
  const std::string part = name ? "-" + file_stem(*cards.front()) : only_changed ? "-changed" : "";
  const Target target = output_file(arguments, project.name() + part + (back ? "-back.png" : ".png"), files);

  const LaidOutDeck laid_out(project, cards, back ? Purpose::show_backs : Purpose::show_fronts, progress_bar());
  settle(laid_out.problems(), false);
  const Preview drawn = draw_preview(laid_out, options);
  write_file(target, drawn.png, inputs_of(project));
  print_line(fmt::format("Wrote {}: {}, {}x{} pixels", path_text(target.path),
                         name ? cards.front()->id : counted(drawn.faces, "card"), drawn.pixels.width,
                         drawn.pixels.height));
}

}  // namespace

Command preview_command() {
  return {"preview",
          "Draw one card, or all of them, as a PNG",
          {"deckle preview pyrrameds base/patient/1", "deckle preview meadowmight 12 --dpi 600 --guides -o tile.png",
           "deckle preview pyrrameds --sets all"},
          drawing_options() +
              Options{{"CARD", "", "A card's id, or its position from 1; without one, a contact sheet"},
                      {"--output", "FILE.png", "Where to write; by default in out/"},
                      {"--dpi", "N", "Pixels per inch; by default 300, or less for a large contact sheet"},
                      {"--back", "", "Draws the back"},
                      {"--guides", "", "Shows the bleed, and the trim and safe lines"},
                      only_option(),
                      {"--changed", "", "A contact sheet of the cards that differ from the lock"},
                      since_option(),
                      watch_option()} +
              print_options({"ink", "color", "profile"}),
          preview};
}

}  // namespace deckle
