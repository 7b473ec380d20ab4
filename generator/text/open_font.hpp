#pragma once

#include <cairo.h>

#include <string>

#include "core/handle.hpp"

namespace deckle {

/// Keeps a font's file open in Cairo. Left to itself, Cairo opens files with no lock, and once ten are open it closes
/// one, which another thread may be just taking. So whatever lets Cairo read a font holds one of these meanwhile.
class OpenFont {
 public:
  OpenFont(const std::string& file, int index);
  OpenFont(const OpenFont&) = delete;
  OpenFont& operator=(const OpenFont&) = delete;
  ~OpenFont();

  [[nodiscard]] cairo_font_face_t* face() const { return face_.get(); }

 private:
  Handle<cairo_font_face_t, cairo_font_face_destroy> face_;
  Handle<cairo_scaled_font_t, cairo_scaled_font_destroy> held_;
};

}  // namespace deckle
