#include "project/output/export.hpp"

#include "export/cricut.hpp"
#include "export/images.hpp"
#include "export/shops.hpp"
#include "export/tabletop.hpp"
#include "export/virtual_tabletop.hpp"
#include "project/output/pdfs.hpp"
#include "project/output/shown.hpp"

namespace deckle {
namespace {

DeckOptions for_target(DeckOptions deck, ExportTarget target) {
  deck.will_draw = true;
  deck.print.color = target == ExportTarget::drivethrucards ? ColorModel::cmyk : ColorModel::rgb;
  if (target == ExportTarget::drivethrucards) deck.shop_safe_margin = drive_thru_cards().safe_margin;
  // The deck's own profile is for another press, and may lay more ink than that shop takes.
  deck.print.profile = Setting({}, {}, "profile");
  return deck;
}

TableDocuments for_table(const std::vector<Document>& documents) {
  return mapped(documents, [](const Document& each) { return TableDocuments::value_type(each.name, each.pages); });
}

}  // namespace

std::string_view single_file_ending(ExportTarget target) {
  return target == ExportTarget::drivethrucards ? ".pdf" : target == ExportTarget::vtt ? ".vtt" : "";
}

Export::Export(DeckOptions deck, ExportOptions options, Files& files,
               const std::function<CardRefs(const Project&)>& choose_cards)
    : options_(std::move(options)),
      project_(for_target(std::move(deck), options_.target), files),
      laid_out_(project_, choose_cards(project_),
                options_.target == ExportTarget::vtt ? Purpose::export_game : Purpose::export_images,
                project_.options().progress) {}

ExportPlan Export::plan(const std::filesystem::path& folder) const {
  const Progress& progress = project_.options().progress;
  // Plain images are for the designer, who knows the cards by their own ids.
  const bool keeps_ids = options_.target == ExportTarget::png;
  std::vector<ExportCard> cards;
  for (const Faces& faces : laid_out_.faces()) {
    const Look& look = project_.deck().group_of(*faces.card).look;
    const auto id = [&](Sides sides) { return keeps_ids ? faces.card->id : shown_id(project_, faces, sides); };
    cards.push_back({faces.card, faces.side(Side::front), faces.side(Side::back), look.size_at, look.split,
                     id(Sides::both), id(Sides::back), shown_name(faces, Side::front), shown_name(faces, Side::back),
                     look.on_table});
  }
  const std::string file = project_.name() + std::string(single_file_ending(options_.target));
  switch (options_.target) {
    case ExportTarget::png: break;
    case ExportTarget::cricut: return plan_cricut_export(cards, options_.dpi);
    case ExportTarget::tts:
      return plan_tabletop_export(Catalog(cards), {project_.title(), id_part(project_.name()),
                                                   options_.url_base.value_or(file_url(folder)), options_.dpi.value});
    case ExportTarget::thegamecrafter: return plan_shop_images(Catalog(cards), the_game_crafter());
    case ExportTarget::makeplayingcards: return plan_shop_images(Catalog(cards), make_playing_cards());
    case ExportTarget::drivethrucards:
      return {{}, file, shop_pdf(cards, drive_thru_cards(), laid_out_.pictures(), pdf_options(project_, ""), progress)};
    case ExportTarget::vtt:
      return {{},
              file,
              virtual_tabletop_file(Catalog(cards), for_table(laid_out_.documents()), project_.title(),
                                    options_.dpi.value, laid_out_.pictures(), progress)};
  }
  return plan_png_export(Catalog(cards), options_.dpi.value, options_.dpi.where, options_.bleed);
}

}  // namespace deckle
