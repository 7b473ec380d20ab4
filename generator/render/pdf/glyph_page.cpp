#include "render/pdf/glyph_page.hpp"

#include <map>
#include <unordered_map>

namespace deckle {

Sheet glyph_page(const std::vector<Sheet>& sheets) {
  using Seen = std::vector<bool>;
  // Each thread that laid out cards has its own FontFace for a font.
  std::map<FontFace, Seen> by_font;
  std::unordered_map<const FontFace*, Seen*> by_face;
  TextBlock all_glyphs;
  const auto add = [&](const GlyphRun& run) {
    Seen*& seen = by_face[run.font.get()];
    if (!seen) seen = &by_font[*run.font];
    bool adds_a_glyph = false;
    for (const GlyphRun::Glyph& glyph : run.glyphs) {
      if (glyph.index >= seen->size()) seen->resize(glyph.index + 1);
      adds_a_glyph = adds_a_glyph || !(*seen)[glyph.index];
      (*seen)[glyph.index] = true;
    }
    if (!adds_a_glyph) return;
    // The whole run goes in, since its text tells Cairo what each glyph stands for.
    for (GlyphRun::Glyph& glyph : all_glyphs.runs.emplace_back(run).glyphs) glyph.position = {};
  };
  for_each_item(sheets, [&](const Item& item, const Scene* /*scene*/) {
    if (const auto* text = std::get_if<Text>(&item.content)) {
      for (const GlyphRun& run : text->block->runs) add(run);
    }
  });
  Sheet sheet{{100, 100}};
  sheet.overlay.push_back({Text{std::make_shared<const TextBlock>(std::move(all_glyphs)), black},
                           Transform::translation(Box::of(sheet.size).center())});
  return sheet;
}

}  // namespace deckle
