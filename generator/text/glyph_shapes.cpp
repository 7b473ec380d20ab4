#include "text/glyph_shapes.hpp"

#include <ft2build.h>
#include <glib.h>

#include FT_COLOR_H
#include FT_MULTIPLE_MASTERS_H
#include FT_OUTLINE_H
#include FT_TRUETYPE_TABLES_H

#include <cmath>
#include <cstring>
#include <unordered_map>

#include "core/diagnostic.hpp"
#include "core/handle.hpp"
#include "core/wording.hpp"
#include "scene/fingerprint.hpp"

namespace deckle {
namespace {

using Library = Handle<FT_LibraryRec_, FT_Done_FreeType>;
using OpenFace = Handle<FT_FaceRec_, FT_Done_Face>;

/// Outlines are read at this many pixels to the em, in 64ths of a pixel.
constexpr int pixels_per_em = 256;

Library new_library() {
  FT_Library library = nullptr;
  FT_Init_FreeType(&library);
  return Library(library);
}

Point in_ems(const FT_Vector* point) {
  return Point{static_cast<double>(point->x), -static_cast<double>(point->y)} * (1.0 / 64 / pixels_per_em);
}

Path outline_of(FT_Face face, unsigned glyph) {
  Path outline;
  if (FT_Load_Glyph(face, glyph, FT_LOAD_NO_HINTING | FT_LOAD_NO_BITMAP) != 0) return outline;
  if (face->glyph->format != FT_GLYPH_FORMAT_OUTLINE) return outline;
  const FT_Outline_Funcs steps{
      [](const FT_Vector* end, void* to) {
        auto& path = *static_cast<Path*>(to);
        if (!path.segments().empty()) path.close();
        path.move_to(in_ems(end));
        return 0;
      },
      [](const FT_Vector* end, void* to) {
        static_cast<Path*>(to)->line_to(in_ems(end));
        return 0;
      },
      [](const FT_Vector* control, const FT_Vector* end, void* to) {
        auto& path = *static_cast<Path*>(to);
        const auto towards_control = [&](Point from) { return from + (in_ems(control) - from) * (2.0 / 3); };
        path.curve_to(towards_control(path.segments().back().points[2]), towards_control(in_ems(end)), in_ems(end));
        return 0;
      },
      [](const FT_Vector* first, const FT_Vector* second, const FT_Vector* end, void* to) {
        static_cast<Path*>(to)->curve_to(in_ems(first), in_ems(second), in_ems(end));
        return 0;
      },
      0,
      0};
  FT_Outline_Decompose(&face->glyph->outline, &steps, &outline);
  if (!outline.segments().empty()) outline.close();
  return outline;
}

std::vector<GlyphShape::Layer> layers_of(FT_Face face, unsigned glyph) {
  std::vector<GlyphShape::Layer> layers;
  FT_Color* palette = nullptr;
  if (FT_Palette_Select(face, 0, &palette) != 0 || !palette) return layers;
  constexpr FT_UInt text_color = 0xFFFF;
  FT_LayerIterator iterator{};
  for (FT_UInt part = 0, color = 0; FT_Get_Color_Glyph_Layer(face, glyph, &part, &color, &iterator) != 0;) {
    layers.push_back({outline_of(face, part), std::nullopt});
    if (color == text_color) continue;
    const auto [blue, green, red, alpha] = palette[color];
    layers.back().color = Color{red / 255.0, green / 255.0, blue / 255.0, alpha / 255.0};
  }
  return layers;
}

std::optional<GlyphShape::Bitmap> bitmap_of(FT_Face face, unsigned glyph) {
  if (!FT_HAS_COLOR(face) || face->num_fixed_sizes == 0) return std::nullopt;
  const std::span strikes(face->available_sizes, static_cast<std::size_t>(face->num_fixed_sizes));
  const auto finest =
      static_cast<int>(std::ranges::max_element(strikes, {}, &FT_Bitmap_Size::y_ppem) - strikes.begin());
  const bool loaded = FT_Select_Size(face, finest) == 0 && FT_Load_Glyph(face, glyph, FT_LOAD_COLOR) == 0;
  const FT_Bitmap& stored = face->glyph->bitmap;
  if (!loaded || stored.pixel_mode != FT_PIXEL_MODE_BGRA || stored.width == 0 || stored.rows == 0) return std::nullopt;
  const double pixel = 64.0 / static_cast<double>(face->available_sizes[finest].y_ppem);
  GlyphShape::Bitmap bitmap{
      {face->glyph->bitmap_left * pixel, -face->glyph->bitmap_top * pixel, stored.width * pixel, stored.rows * pixel},
      static_cast<int>(stored.width),
      static_cast<int>(stored.rows),
      std::vector<std::uint32_t>(std::size_t{stored.width} * stored.rows)};
  std::memcpy(bitmap.pixels.data(), stored.buffer, bitmap.pixels.size() * sizeof(std::uint32_t));
  return bitmap;
}

}  // namespace

struct GlyphShapes::Face {
  Library library = new_library();
  OpenFace open;
  std::unordered_map<unsigned, GlyphShape> shapes;
  std::unordered_map<unsigned, std::uint64_t> digests;
};

GlyphShapes::GlyphShapes(const FontFace& face) : face_(std::make_unique<Face>()) {
  FT_Face open = nullptr;
  if (FT_New_Face(face_->library.get(), face.file.c_str(), face.index, &open) != 0) {
    throw Error({}, "cannot read the font " + quote(face.file), "if it was moved or changed just now, run this again");
  }
  face_->open.reset(open);
  auto axes = mapped<FT_Fixed>(face.axes, [](const FontFace::Axis& axis) { return std::lround(axis.place * 65536); });
  if (!axes.empty()) FT_Set_Var_Design_Coordinates(open, static_cast<FT_UInt>(axes.size()), axes.data());
}

GlyphShapes::~GlyphShapes() = default;

const GlyphShape& GlyphShapes::of(unsigned glyph) {
  const auto [entry, is_new] = face_->shapes.try_emplace(glyph);
  GlyphShape& shape = entry->second;
  if (!is_new) return shape;
  FT_Face face = face_->open.get();
  shape.bitmap = bitmap_of(face, glyph);
  if (shape.bitmap) shape.advance = shape.bitmap->box.right();
  if (shape.bitmap || FT_Set_Pixel_Sizes(face, 0, pixels_per_em) != 0) return shape;
  shape.outline = outline_of(face, glyph);
  shape.advance = in_ems(&face->glyph->advance).x;
  shape.layers = layers_of(face, glyph);
  if (!shape.layers.empty()) shape.outline = {};
  return shape;
}

std::uint64_t GlyphShapes::digest_of(unsigned glyph) {
  const auto [entry, is_new] = face_->digests.try_emplace(glyph);
  if (!is_new) return entry->second;
  const GlyphShape& shape = of(glyph);
  Hash hash = fingerprint(Shape{shape.outline});
  for (const auto& [path, color] : shape.layers) hash.add(fingerprint(Shape{path, color}).value());
  if (shape.bitmap) {
    for (const std::uint32_t pixel : shape.bitmap->pixels) hash.add(pixel);
  }
  return entry->second = hash.value();
}

bool GlyphShapes::draws(char32_t character) {
  const unsigned glyph = FT_Get_Char_Index(face_->open.get(), character);
  return glyph != 0 && !of(glyph).is_blank();
}

bool can_unpack_woff2() {
  // A FreeType that can defines this name, as nothing.
  return std::string_view(G_STRINGIFY(FT_CONFIG_OPTION_USE_BROTLI)).empty();
}

std::string unpack_web_font(std::string_view bytes) {
  const Library library = new_library();
  FT_Face face = nullptr;
  const auto* data = reinterpret_cast<const FT_Byte*>(bytes.data());
  if (FT_New_Memory_Face(library.get(), data, static_cast<FT_Long>(bytes.size()), 0, &face) != 0) return {};
  const OpenFace open(face);
  // No table has the tag 0, which stands for the whole file.
  FT_ULong length = 0;
  FT_Load_Sfnt_Table(face, 0, 0, nullptr, &length);
  std::string file(length, '\0');
  return FT_Load_Sfnt_Table(face, 0, 0, reinterpret_cast<FT_Byte*>(file.data()), &length) == 0 ? file : std::string();
}

}  // namespace deckle
