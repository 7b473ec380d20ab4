#pragma once

#include <map>

#include "render/art_painter.hpp"
#include "render/sheets/sheet.hpp"

namespace deckle {

/// Draws sheets on a Cairo context whose unit is the millimetre. PDF and PNG both come from here.
class Painter {
 public:
  explicit Painter(ArtPainter& art) : art_(art) {}

  void paint(cairo_t* context, const Sheet& sheet);

 private:
  void paint_face(const PlacedFace& face, const Color& background);
  void paint_beyond_bleed(const Scene& scene, const Box& wanted);
  void paint_items(const std::vector<Item>& items);
  void paint_group(const ItemGroup& group, const Transform& transform);
  void paint_text(const Text& text);
  void select_font(const FontFace& font);

  ArtPainter& art_;
  cairo_t* context_ = nullptr;
  std::map<std::tuple<std::string, int, std::string>, Handle<cairo_font_face_t, cairo_font_face_destroy>, std::less<>>
      fonts_;
};

}  // namespace deckle
