#pragma once

#include <mutex>

#include "picture/svg/excerpt.hpp"
#include "text/fonts.hpp"

using cairo_t = struct _cairo;

namespace deckle {

/// Has librsvg draw and measure elements of a tree. Boxes are in the art's own units. Thread-safe.
class SvgRenderer {
 public:
  /// `path` is for errors. `fonts` may be null if there is no text.
  SvgRenderer(const SvgTree& tree, std::filesystem::path path, std::shared_ptr<const Fonts> fonts);
  ~SvgRenderer();

  /// The size that the file states, by its width and height or else its viewBox.
  [[nodiscard]] std::optional<Size> stated_size() const;
  /// Around the shapes and their outlines, whatever clips, masks and filters do. librsvg works at `scale`.
  [[nodiscard]] Box outline(const SvgNodes& nodes, Size viewport, double scale) const;
  /// Around the shapes alone, in the units of the element's parent.
  [[nodiscard]] Box fill_box(const SvgNode& node, Size viewport) const;
  /// Around what is painted of `area`, when that is drawn `pixels` long. Nothing if it stays blank.
  [[nodiscard]] std::optional<Box> painted(const SvgNodes& nodes, const Box& area, double pixels,
                                           bool has_blank_pictures = true) const;

  /// Draws what lies in `area`. A filter sees nothing beyond it.
  void draw(cairo_t* context, const SvgNodes& nodes, const Box& area, bool has_blank_pictures = false) const;

  /// Has librsvg read the elements once, for any number of draw_kept(). Throws if it cannot.
  void keep(const SvgNodes& nodes, const Box& extent) const;
  /// Quicker than draw(). In a context that is turned or flipped, it spoils whatever is faded or blended.
  void draw_kept(cairo_t* context, const SvgNodes& nodes, const Box& extent) const;

 private:
  class Document;

  /// Serves one thread, until it is given back.
  [[nodiscard]] std::unique_ptr<Document> take(const SvgNodes& nodes, const Box& extent) const;
  void give_back(const SvgNodes& nodes, std::unique_ptr<Document> document) const;

  const SvgTree& tree_;
  std::filesystem::path path_;
  std::shared_ptr<const Fonts> fonts_;
  mutable std::mutex mutex_;
  mutable std::multimap<SvgNodes, std::unique_ptr<Document>> idle_;
};

}  // namespace deckle
