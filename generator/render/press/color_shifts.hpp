#pragma once

#include "picture/pictures.hpp"
#include "picture/press.hpp"
#include "scene/scene.hpp"

namespace deckle {

/// Warns of colours that a press cannot come near. It remembers those that it has judged; one per thread.
class ColorShifts {
 public:
  ColorShifts(const Press& press, const Pictures& pictures) : press_(press), pictures_(pictures) {}

  void check(const Scene& scene, Diagnostics& problems);

 private:
  struct Lost {
    /// Of what is painted of a picture.
    double share = 0;
    Color worst;
  };

  bool shifts_badly(const Color& color);
  const Lost& lost_of(const Art& art);

  const Press& press_;
  const Pictures& pictures_;
  std::unordered_map<std::string, bool> colors_;
  std::unordered_map<const Art*, Lost> art_;
};

}  // namespace deckle
