#include "text/font_choice.hpp"

#include <fmt/format.h>
#include <hb-ot.h>
#include <pango/pangofc-font.h>

#include <algorithm>
#include <cmath>

#include "core/unicode.hpp"
#include "core/wording.hpp"
#include "text/units.hpp"

namespace deckle {
namespace {

int integer_of(FcPattern* pattern, const char* property, int otherwise) {
  FcPatternGetInteger(pattern, property, 0, &otherwise);
  return otherwise;
}

Names families_of(const PangoFontDescription* description) {
  const char* list = pango_font_description_get_family(description);
  return mapped<std::string>(split(list ? list : default_font, ','), trim);
}

std::vector<FontFace::Axis> axes_of(hb_font_t* font) {
  std::vector<hb_ot_var_axis_info_t> infos(hb_ot_var_get_axis_count(hb_font_get_face(font)));
  auto count = static_cast<unsigned>(infos.size());
  hb_ot_var_get_axis_infos(hb_font_get_face(font), 0, &count, infos.data());
  const float* places = hb_font_get_var_coords_design(font, &count);
  std::vector<FontFace::Axis> axes;
  for (const hb_ot_var_axis_info_t& info : infos) {
    std::string tag(4, ' ');
    hb_tag_to_string(info.tag, tag.data());
    axes.push_back(
        {tag, info.min_value, info.max_value, axes.size() < count ? places[axes.size()] : info.default_value});
  }
  return axes;
}

std::optional<hb_variation_t> read_variation(std::string_view written) {
  hb_variation_t variation{};
  if (hb_variation_from_string(written.data(), static_cast<int>(written.size()), &variation) == 0) return std::nullopt;
  return variation;
}

std::string at_least_bold(std::string_view variations) {
  Names bold;
  for (const std::string_view written : split(variations, ',')) {
    const auto asked = read_variation(written);
    const bool is_lighter = asked && asked->tag == HB_OT_TAG_VAR_AXIS_WEIGHT && asked->value < int{PANGO_WEIGHT_BOLD};
    bold.emplace_back(is_lighter ? "wght=700" : written);
  }
  return join(bold, ",");
}

/// Pango passes over a variation that it cannot read or has no axis for, and HarfBuzz stops at the end of an axis.
Names unmet_variations(const FontFace& face) {
  Names unmet;
  for (const std::string_view written : split(face.variations, ',')) {
    const auto asked = read_variation(written);
    const bool is_met = asked && std::ranges::any_of(face.axes, [&](const FontFace::Axis& axis) {
                          return hb_tag_from_string(axis.tag.c_str(), -1) == asked->tag && axis.least <= asked->value &&
                                 asked->value <= axis.most;
                        });
    if (!is_met && !written.empty()) unmet.emplace_back(written);
  }
  return unmet;
}

}  // namespace

LoadedFont::LoadedFont(PangoFont* font) : keep_alive(static_cast<PangoFont*>(g_object_ref(font))) {
  FcPattern* pattern = pango_fc_font_get_pattern(PANGO_FC_FONT(font));
  families = strings_of(pattern, FC_FAMILY);
  FontFace used = face_of(pattern);
  used.axes = axes_of(pango_font_get_hb_font(font));
  used.unmet_variations = unmet_variations(used);
  face = std::make_shared<const FontFace>(std::move(used));
  if (face->has_colors) color_shapes = std::make_unique<GlyphShapes>(*face);
  // The upper bits of the index name an instance.
  if (face->is_shipped)
    shipped_shapes = std::make_unique<GlyphShapes>(FontFace{face->file, face->index & 0xFFFF, "", ""});
  const Handle<PangoFontDescription, pango_font_description_free> described(
      pango_font_describe_with_absolute_size(font));
  size = std::round(1000 * to_ems(pango_font_description_get_size(described.get()))) / 1000;
  FcBool faked_bold = FcFalse;
  FcPatternGetBool(pattern, FC_EMBOLDEN, 0, &faked_bold);
  if (faked_bold == FcFalse) weight = FcWeightToOpenType(integer_of(pattern, FC_WEIGHT, FC_WEIGHT_REGULAR));
  has_normal_width = integer_of(pattern, FC_WIDTH, FC_WIDTH_NORMAL) == FC_WIDTH_NORMAL;
  FcMatrix* skew = nullptr;
  const bool faked_slant = FcPatternGetMatrix(pattern, FC_MATRIX, 0, &skew) == FcResultMatch && skew->xy != 0;
  italic = !faked_slant && integer_of(pattern, FC_SLANT, FC_SLANT_ROMAN) != FC_SLANT_ROMAN;
}

FontChoice::FontChoice(const std::string& written, const Fonts& fonts, bool allow_fallback, const Location& where)
    : description_(pango_font_description_from_string(written.c_str())), families_(families_of(description())) {
  // Pango takes the last word of "Times New Roman" or "Lato Heavy" for a style. A comma ends the family, so try one
  // after each word, from the last back.
  for (std::size_t end = written.size(); end != std::string::npos && end > 0; end = written.rfind(' ', end - 1)) {
    decltype(description_) other(
        pango_font_description_from_string((written.substr(0, end) + "," + written.substr(end)).c_str()));
    const Names families = families_of(other.get());
    if (families.size() != families_.size() || !fonts.has_family(families.back())) continue;
    description_ = std::move(other);
    families_ = families;
    break;
  }
  if (const auto family = written.rfind(families_.back()); family != std::string::npos) {
    style_ = written.substr(family + families_.back().size());
  }
  if (pango_font_description_get_size(description()) != 0) {
    throw Error(where, fmt::format("the font {} has a size in its name", quote(written)),
                "put the size under 'size', as in size: 12pt");
  }
  for (const std::string& family : families_) {
    if (allow_fallback || fonts.has_family(family)) continue;
    const bool has_style = &family != &families_.back() && fonts.has_family(family.substr(0, family.rfind(' ')));
    throw Error(
        where, fmt::format("the font {} is not installed", quote(family)),
        has_style ? "in a list of families the style goes last, as in Lato, DejaVu Sans Bold" : fonts.hint_for(family));
  }
  pango_font_description_set_family(description(), join(families_, ",").c_str());
  pango_font_description_set_weight(bolder_.get(),
                                    std::max(pango_font_description_get_weight(description()), PANGO_WEIGHT_BOLD));
  if (const char* variations = pango_font_description_get_variations(description())) {
    pango_font_description_set_variations(bolder_.get(), at_least_bold(variations).c_str());
  }
  has_color_fallback_ = std::any_of(families_.begin() + 1, families_.end(),
                                    [&](const std::string& family) { return fonts.family_has_colors(family); });
}

bool FontChoice::names(const LoadedFont& font) const {
  return std::ranges::find_first_of(families_, font.families, {}, Fonts::family_key, Fonts::family_key) !=
         families_.end();
}

void FontChoice::check_style(const LoadedFont& font, const Span& span, const Location& where) const {
  // Emoji come in one style.
  if (font.face->has_colors) return;
  const int written = pango_font_description_get_weight(description());
  const int weight = span.bold ? std::max<int>(written, PANGO_WEIGHT_BOLD) : written;
  const bool italic = span.italic || pango_font_description_get_style(description()) != PANGO_STYLE_NORMAL;
  constexpr int one_step = 100;
  const bool lacks_weight = weight != PANGO_WEIGHT_NORMAL &&
                            (std::abs(font.weight - weight) > one_step || font.weight == PANGO_WEIGHT_NORMAL);
  const PangoStretch stretch = pango_font_description_get_stretch(description());
  const bool lacks_width = stretch != PANGO_STRETCH_NORMAL && font.has_normal_width;
  if (!lacks_weight && !lacks_width && (!italic || font.italic)) return;
  const std::string heft = weight == PANGO_WEIGHT_BOLD ? "bold" : fmt::format("weight {}", weight);
  const std::string width = stretch < PANGO_STRETCH_NORMAL ? "condensed" : "expanded";
  const std::string style = lacks_width                     ? width
                            : !italic                       ? heft
                            : weight == PANGO_WEIGHT_NORMAL ? "italic"
                                                            : heft + " italic";
  throw Error(where, fmt::format("the font {} has no {} face", quote(font.families.front()), style),
              "install that face or list its file under 'fonts:', or choose a family that has one");
}

Error FontChoice::missing_glyph(char32_t character, const LoadedFont* found_in, const Location& where) const {
  std::string shown;
  append_utf8(shown, character);
  const std::string list = join(families_, ", ");
  const bool keeps_style =
      found_in && (found_in->face->has_colors || found_in->italic || found_in->weight != PANGO_WEIGHT_NORMAL);
  Diagnostic problem{where,
                     fmt::format("the font {} has no glyph for {} (U+{:04X})", quote(list), quote(shown),
                                 static_cast<std::uint32_t>(character)),
                     found_in ? fmt::format("name a fallback that has it, as in font: {}, {}{}", list,
                                            found_in->families.front(), keeps_style ? style_ : "")
                              : "no installed font has it; list one that does under 'fonts:', and name it in 'font'"};
  problem.cause = "glyph in " + list;
  return Error({problem});
}

}  // namespace deckle
