#pragma once

#include <memory>

#include "scene/scene.hpp"
#include "text/text_request.hpp"

namespace deckle {

/// Shapes text with Pango, the same for every output and resolution. One per thread.
class Typesetter {
 public:
  explicit Typesetter(const Fonts& fonts);
  ~Typesetter();

  /// A font or style that is missing is an error at `font_at`; a glyph that is missing, at `text_at`.
  std::shared_ptr<const TextBlock> set(const TextRequest& request, const Location& font_at, const Location& text_at);

 private:
  class Engine;
  std::unique_ptr<Engine> engine_;
};

}  // namespace deckle
