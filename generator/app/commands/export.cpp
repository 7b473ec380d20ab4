#include <fmt/format.h>

#include "app/console.hpp"
#include "app/deck_options.hpp"
#include "deck/checks.hpp"
#include "export/images.hpp"
#include "export/tabletop.hpp"
#include "project/studio.hpp"

namespace deckle {
namespace {

enum class Target { png, tts, thegamecrafter, makeplayingcards };
constexpr std::array<std::string_view, 4> target_names{"png", "tts", "thegamecrafter", "makeplayingcards"};

void refuse_unless(bool applies, const Arguments& arguments, const std::string& flag, std::string hint) {
  if (applies || !arguments.has(flag)) return;
  throw Error(Location::of_flag(flag),
              fmt::format("{} does not apply to --to {}", flag, arguments.get_or("--to", "").text()), std::move(hint));
}

void run_export(const Arguments& arguments) {
  const auto target = arguments.get_or("--to", "").choice<Target>(target_names);
  refuse_unless(target == Target::png, arguments, "--bleed", "the target fixes the bleed");
  refuse_unless(target == Target::png || target == Target::tts, arguments, "--dpi",
                "the service fixes the pixel sizes");
  refuse_unless(target == Target::tts, arguments, "--url-base", "it is for --to tts");
  const Setting dpi = arguments.get_or("--dpi", "300");
  const double dots = dpi.number(1, 1e9);
  const double bleed = arguments.get_or("--bleed", "0").length();

  if (const auto url = arguments.get("--url-base"); url && url->text().find("://") == std::string::npos) {
    throw url->mismatch("a full address", "start it with https://");
  }

  Fonts::preload();
  Files files;
  const Project project(read_request(arguments), files);
  const std::filesystem::path folder =
      arguments.get_or("--output", fmt::format("out/{}-{}", project.name(), name_of(target, target_names))).path();
  const Progress progress = progress_bar();
  Diagnostics problems;
  run_required_checks(project.deck(), project.all_cards(), problems);
  Studio studio(project, project.print().ink);
  const std::vector<Faces> faces = studio.lay_out(chosen_cards(project, arguments), Sides::both, problems, progress);
  if (faces.empty()) problems.add(no_cards(project.deck()));
  settle(problems, arguments.has("--strict"));

  std::vector<ExportCard> cards;
  cards.reserve(faces.size());
  for (const Faces& card : faces) {
    cards.push_back(
        {card.card, card.side(Side::front), card.side(Side::back), project.deck().group_of(*card.card).look.size_at});
  }
  const Catalog catalog(cards);
  const ExportPlan plan =
      target == Target::png ? plan_png_export(catalog, dots, dpi.where(), bleed)
      : target == Target::tts
          ? plan_tabletop_export(catalog, {project.deck().name, id_part(project.name()),
                                           arguments.get_or("--url-base", file_url(folder)).text(), dots})
          : plan_service_export(catalog, target == Target::thegamecrafter ? PrintService::the_game_crafter
                                                                          : PrintService::make_playing_cards);
  write_export(plan, folder, progress);
  print_line(fmt::format("Wrote {}: {} in {}, and {}", folder.string(), counted(cards.size(), "card"),
                         counted(plan.images.size(), "image"), plan.index_file));
  if (const Names others = other_images(plan, folder); !others.empty()) {
    print_line(fmt::format("The folder also holds {} that this export did not write, such as {}",
                           counted(others.size(), "image"), printable(others.front())));
  }
}

}  // namespace

Command export_command() {
  return {"export",
          "Write images, or files for a print service or a virtual table",
          {"deckle export pyrrameds --to png -o cards", "deckle export pyrrameds --to thegamecrafter",
           "deckle export meadowmight --to tts --url-base https://example.org/tiles/"},
          deck_options() +
              Options{{"--to", "TARGET", "png, tts, thegamecrafter or makeplayingcards", Option::Use::required},
                      {"--output", "DIR", "Where to write; by default out/NAME-TARGET"},
                      {"--dpi", "N", "Pixels per inch; 300 by default"},
                      {"--bleed", "LENGTH", "Art beyond the trim, for png; 0 by default"},
                      {"--url-base", "URL", "Where the tts images will be hosted; by default they are local files"},
                      only_option(),
                      strict_option()} +
              print_options({"ink"}),
          run_export};
}

}  // namespace deckle
