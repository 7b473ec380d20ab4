#include <fmt/format.h>

#include <algorithm>

#include "app/console.hpp"
#include "app/deck_options.hpp"
#include "app/watching.hpp"
#include "core/output.hpp"
#include "project/studio.hpp"
#include "render/contact_sheet.hpp"
#include "render/png.hpp"

namespace deckle {
namespace {

constexpr double card_dpi = 300;

/// A contact sheet is for looking at, so by default it stays a size that any viewer opens.
double contact_sheet_dpi(Size size) {
  constexpr double longest_side = 4000;
  return std::min(card_dpi, dpi_to_fit(size, longest_side));
}

void preview(const Arguments& arguments, Files& files) {
  const auto dpi = arguments.get("--dpi");
  const std::optional<double> chosen_dpi = dpi ? std::optional(dpi->number(1, 1e9)) : std::nullopt;

  const Project project(read_request(arguments), files);
  const auto name = arguments.get("CARD");
  const CardRefs cards =
      name ? CardRefs{&project.find_card(name->text(), project.deck().file)} : chosen_cards(project, arguments);
  const Side side = arguments.has("--back") ? Side::back : Side::front;
  const std::filesystem::path path =
      output_path(arguments, fmt::format("{}{}{}.png", project.name(), name ? "-" + file_stem(*cards.front()) : "",
                                         side == Side::back ? "-back" : ""));

  Diagnostics problems;
  Studio studio(project, project.print().ink);
  const std::vector<Faces> faces =
      studio.lay_out(cards, side == Side::back ? Sides::back : Sides::front, problems, progress_bar());
  if (cards.empty()) problems.add(no_cards(project.deck()));
  settle(problems, false);
  std::vector<Contact> contacts;
  for (const Faces& face : faces) {
    if (face.side(side)) contacts.push_back({face.side(side), face.card->id});
  }
  if (contacts.empty()) throw Error(project.deck().file, "there is no back to show", "name a template under 'back:'");

  const double bleed = arguments.has("--guides") ? design_bleed_mm : 0;
  Sheet sheet = name ? face_sheet(*contacts.front().scene, bleed) : contact_sheet(contacts, bleed, studio.typesetter());
  if (arguments.has("--guides")) add_guides(sheet);
  const PixelSize pixels = pixels_for(sheet.size, chosen_dpi.value_or(name ? card_dpi : contact_sheet_dpi(sheet.size)),
                                      dpi ? dpi->where() : project.deck().file);
  write_file(path, Rasterizer().png(sheet, pixels));
  print_line(fmt::format("Wrote {}: {}, {}x{} pixels", path.string(),
                         name ? cards.front()->id : counted(contacts.size(), "card"), pixels.width, pixels.height));
}

}  // namespace

Command preview_command() {
  return {"preview",
          "Draw one card, or all of them, as a PNG",
          {"deckle preview pyrrameds base/patient/1", "deckle preview meadowmight 12 --dpi 600 --guides -o tile.png",
           "deckle preview pyrrameds --sets all"},
          deck_options() +
              Options{{"CARD", "", "A card's id, or its position from 1; without one, a contact sheet"},
                      {"--output", "FILE.png", "Where to write; by default in out/"},
                      {"--dpi", "N", "Pixels per inch; by default 300, or less for a large contact sheet"},
                      {"--back", "", "Draws the back"},
                      {"--guides", "", "Shows the bleed, and the trim and safe lines"},
                      only_option(),
                      watch_option()} +
              print_options({"ink"}),
          [](const Arguments& arguments) { run_or_watch(arguments, preview); }};
}

}  // namespace deckle
