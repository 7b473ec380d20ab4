#pragma once

#include "picture/svg/excerpt.hpp"
#include "text/fonts.hpp"

using cairo_t = struct _cairo;

namespace deckle {

/// Has librsvg draw and measure elements of a tree. Boxes are in the art's own units. Thread-safe.
class SvgRenderer {
 public:
  /// `path` is for errors. `fonts` may be null if there is no text.
  SvgRenderer(const SvgTree& tree, std::filesystem::path path, std::shared_ptr<const Fonts> fonts)
      : tree_(tree), path_(std::move(path)), fonts_(std::move(fonts)) {}

  /// The size that the file states, by its width and height or else its viewBox.
  [[nodiscard]] std::optional<Size> stated_size() const;
  /// Around the shapes and their outlines, whatever clips, masks and filters do. librsvg works at `scale`.
  [[nodiscard]] Box outline(const SvgNodes& nodes, Size viewport, double scale) const;
  /// Around the shapes alone, in the units of the element's parent.
  [[nodiscard]] Box fill_box(const SvgNode& node, Size viewport) const;
  /// Around what is painted of `area`, when that is drawn `pixels` long. Nothing if it stays blank.
  [[nodiscard]] std::optional<Box> painted(const SvgNodes& nodes, const Box& area, double pixels) const;

  /// Draws what lies in `area`. A filter sees nothing beyond it.
  void draw(cairo_t* context, const SvgNodes& nodes, const Box& area, bool has_blank_pictures = false) const;

 private:
  class Document;

  const SvgTree& tree_;
  std::filesystem::path path_;
  std::shared_ptr<const Fonts> fonts_;
};

}  // namespace deckle
