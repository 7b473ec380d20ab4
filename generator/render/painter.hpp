#pragma once

#include <span>

#include "render/art_painter.hpp"
#include "render/outer_bleed.hpp"
#include "render/shadow_painter.hpp"
#include "render/sheets/sheet.hpp"
#include "render/text_painter.hpp"

namespace deckle {

/// Draws sheets on a Cairo context whose unit is the millimetre. PDF and PNG both come from here.
class Painter {
 public:
  /// Without `edges`, it samples those of each face that has an outer bleed as it comes to it.
  explicit Painter(ArtPainter& art, const SampledEdges* edges = nullptr) : art_(art), edges_(edges) {}

  void paint(cairo_t* context, const Sheet& sheet);
  /// All that is in the scene, whatever its cut.
  void paint(cairo_t* context, const Scene& scene) { paint(context, scene.items); }
  void paint(cairo_t* context, std::span<const Item> items);

 private:
  void paint_face(const PlacedFace& face, const Color& background);
  void paint_items(std::span<const Item> items);
  void paint_clipped(std::span<const Item> items, const Path& clip);
  void paint_group(const ItemGroup& group, const Transform& transform);

  ArtPainter& art_;
  const SampledEdges* edges_;
  std::optional<EdgeSampler> sampler_;
  cairo_t* context_ = nullptr;
  TextPainter text_;
  ShadowPainter shadows_;
};

}  // namespace deckle
