#pragma once

#include "render/art_painter.hpp"
#include "render/sheets/sheet.hpp"
#include "render/text_painter.hpp"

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

  ArtPainter& art_;
  cairo_t* context_ = nullptr;
  TextPainter text_;
};

}  // namespace deckle
