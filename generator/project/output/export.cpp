#include "project/output/export.hpp"

#include "export/images.hpp"
#include "export/tabletop.hpp"

namespace deckle {
namespace {

ExportPlan plan_export(const Catalog& catalog, const Project& project, const ExportOptions& options,
                       const std::filesystem::path& folder) {
  switch (options.target) {
    case ExportTarget::png: break;
    case ExportTarget::tts:
      return plan_tabletop_export(catalog, {project.title(), id_part(project.name()),
                                            options.url_base.value_or(file_url(folder)), options.dpi.value});
    case ExportTarget::thegamecrafter: return plan_service_export(catalog, PrintService::the_game_crafter);
    case ExportTarget::makeplayingcards: return plan_service_export(catalog, PrintService::make_playing_cards);
  }
  return plan_png_export(catalog, options.dpi.value, options.dpi.where, options.bleed);
}

}  // namespace

ExportPlan export_cards(const LaidOutDeck& laid_out, const ExportOptions& options, const std::filesystem::path& folder,
                        const Progress& progress) {
  const Project& project = laid_out.project();
  std::vector<ExportCard> cards;
  for (const Faces& faces : laid_out.faces()) {
    cards.push_back({faces.card, faces.side(Side::front), faces.side(Side::back),
                     project.deck().group_of(*faces.card).look.size_at});
  }
  ExportPlan plan = plan_export(Catalog(cards), project, options, folder);
  write_export(plan, laid_out.pictures(), folder, progress);
  return plan;
}

}  // namespace deckle
