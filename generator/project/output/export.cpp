#include "project/output/export.hpp"

#include "export/images.hpp"
#include "export/shop_pdf.hpp"
#include "export/tabletop.hpp"
#include "export/virtual_tabletop.hpp"
#include "project/output/pdfs.hpp"
#include "project/output/shown.hpp"

namespace deckle {

std::string_view single_file_ending(ExportTarget target) {
  return target == ExportTarget::drivethrucards ? ".pdf" : target == ExportTarget::vtt ? ".vtt" : "";
}

void choose_colors(ExportTarget target, PrintOptions& print) {
  print.color = target == ExportTarget::drivethrucards ? ColorModel::cmyk : ColorModel::rgb;
  // The deck's own profile is for another press, and may lay more ink than that shop takes.
  print.profile = Setting({}, {}, "profile");
}

ExportPlan plan_export(const LaidOutDeck& laid_out, const ExportOptions& options, const std::filesystem::path& folder,
                       const Progress& progress) {
  const Project& project = laid_out.project();
  // Plain images are for the designer, who knows the cards by their own ids.
  const bool keeps_ids = options.target == ExportTarget::png;
  std::vector<ExportCard> cards;
  for (const Faces& faces : laid_out.faces()) {
    const Look& look = project.deck().group_of(*faces.card).look;
    const auto id = [&](Sides sides) { return keeps_ids ? faces.card->id : shown_id(project, faces, sides); };
    cards.push_back({faces.card, faces.side(Side::front), faces.side(Side::back), look.size_at, look.split,
                     id(Sides::both), id(Sides::back), shown_name(faces, Side::front), shown_name(faces, Side::back)});
  }
  const std::string file = project.name() + std::string(single_file_ending(options.target));
  switch (options.target) {
    case ExportTarget::png: break;
    case ExportTarget::tts:
      return plan_tabletop_export(Catalog(cards), {project.title(), id_part(project.name()),
                                                   options.url_base.value_or(file_url(folder)), options.dpi.value});
    case ExportTarget::thegamecrafter: return plan_shop_images(Catalog(cards), the_game_crafter());
    case ExportTarget::makeplayingcards: return plan_shop_images(Catalog(cards), make_playing_cards());
    case ExportTarget::drivethrucards:
      return {{}, file, shop_pdf(cards, drive_thru_cards(), laid_out.pictures(), pdf_options(project, ""), progress)};
    case ExportTarget::vtt:
      return {{},
              file,
              virtual_tabletop_file(Catalog(cards), project.title(), options.dpi.value, laid_out.pictures(), progress)};
  }
  return plan_png_export(Catalog(cards), options.dpi.value, options.dpi.where, options.bleed);
}

}  // namespace deckle
