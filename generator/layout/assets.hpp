#pragma once

#include "core/face.hpp"
#include "layout/styles.hpp"
#include "layout/template.hpp"
#include "scene/art.hpp"
#include "text/fonts.hpp"
#include "text/hyphenator.hpp"

namespace deckle {

/// All that layout can ask of the world outside a card. It is asked on many threads at once.
class Assets {
 public:
  virtual ~Assets() = default;

  virtual const Template& load_template(const Setting& file) = 0;
  /// That of the cards which a template, at this size, stands for. A rectangle if there are none.
  virtual Cut cut_for(const Setting& file, Size size) = 0;
  virtual ArtPtr art(const Setting& file, const std::optional<Setting>& stylesheet) = 0;
  /// One of the deck's `icons:`. An unknown name is an error at `used_at`.
  virtual ArtPtr icon(const std::string& name, const Location& used_at) = 0;
  /// Roughly. `point` is in the art's own units; outside them the picture is transparent.
  virtual Color color_at(const Art& art, Point point) = 0;
  virtual const Fonts& fonts() = 0;
  virtual const Styles& styles() = 0;
  /// For the language of the styles. If it has no patterns, that is an error at `used_at`.
  virtual const Hyphenator& hyphenator(const Location& used_at) = 0;
};

}  // namespace deckle
