#pragma once

#include <cstdint>
#include <memory>
#include <unordered_map>

#include "picture/cairo_handles.hpp"
#include "picture/pictures.hpp"
#include "render/sheets/sheet.hpp"

/// The outer bleed is what a face shows beyond the bleed that its template drew. The colours along the edge of that are
/// drawn out to fill it, as four opaque images one pixel thick, because Poppler scales a whole image to show a sliver.
namespace deckle {

class PixelPainter;

bool has_outer_bleed(const PlacedFace& face);

/// Rows of opaque pixels, each from left to right or from top to bottom.
struct EdgeColors {
  std::vector<std::uint32_t> top;
  std::vector<std::uint32_t> bottom;
  std::vector<std::uint32_t> left;
  std::vector<std::uint32_t> right;
};

/// Keeps art and memory from one scene to the next. One per thread.
class EdgeSampler {
 public:
  EdgeSampler();
  ~EdgeSampler();

  EdgeColors sample(const Scene& scene, const Pictures& pictures);

 private:
  std::unique_ptr<PixelPainter> painter_;
  std::vector<std::uint32_t> pixels_;
};

using SampledEdges = std::unordered_map<const Scene*, EdgeColors>;

/// For every face that has an outer bleed, on all cores.
SampledEdges sample_edges(const std::vector<Sheet>& sheets, const Pictures& pictures);

/// Paints over the face, whose coordinates the context has, as far out as its reach could go.
void paint_outer_bleed(cairo_t* context, const PlacedFace& face, const EdgeColors& colors);

}  // namespace deckle
