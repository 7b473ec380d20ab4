#include "project/output/preview.hpp"

#include <algorithm>

#include "render/sheets/contact_sheet.hpp"

namespace deckle {

Preview draw_preview(const LaidOutDeck& laid_out, const PreviewOptions& options) {
  constexpr double card_dpi = 300;
  // A contact sheet is for looking at, so by default it stays a size that any viewer opens.
  constexpr double longest_side = 4000;
  const Location& deck = laid_out.project().deck().file;
  std::vector<CaptionedFace> faces;
  for (const Faces& own : laid_out.faces()) {
    if (const auto& scene = own.front ? own.front : own.back) faces.push_back({scene.get(), own.card->id});
  }
  if (faces.empty()) throw Error(deck, "there is no back to show", "name a template under 'back:'");

  const double bleed = options.guides ? design_bleed_mm : 0;
  Sheet sheet = options.is_contact_sheet ? contact_sheet(faces, bleed, laid_out.typesetter())
                                         : face_sheet(*faces.front().scene, bleed);
  if (options.guides) add_guides(sheet);
  const double usual_dpi =
      options.is_contact_sheet ? std::min(card_dpi, dpi_to_fit(sheet.size, longest_side)) : card_dpi;
  const Located<double> dpi = options.dpi.value_or(Located<double>{usual_dpi, deck});
  const PixelSize pixels = pixels_for(sheet.size, dpi.value, dpi.where);
  return {draw_png(sheet, pixels, laid_out.pictures(), laid_out.project().press().get()), pixels, faces.size()};
}

}  // namespace deckle
