#include "text/open_font.hpp"

#include <cairo-ft.h>

#include <mutex>

namespace deckle {
namespace {

std::mutex opening_a_font;

}  // namespace

OpenFont::OpenFont(const std::string& file, int index) {
  const Handle<FcPattern, FcPatternDestroy> pattern(FcPatternCreate());
  FcPatternAddString(pattern.get(), FC_FILE, reinterpret_cast<const FcChar8*>(file.c_str()));
  FcPatternAddInteger(pattern.get(), FC_INDEX, index);
  const Handle<cairo_font_options_t, cairo_font_options_destroy> options(cairo_font_options_create());
  const cairo_matrix_t identity{1, 0, 0, 1, 0, 0};
  const std::lock_guard lock(opening_a_font);
  face_.reset(cairo_ft_font_face_create_for_pattern(pattern.get()));
  held_.reset(cairo_scaled_font_create(face_.get(), &identity, &identity, options.get()));
  // This only counts a user, and keeps no thread out. A file that cannot be read is reported where it is drawn.
  if (!cairo_ft_scaled_font_lock_face(held_.get())) held_.reset();
}

OpenFont::~OpenFont() {
  const std::lock_guard lock(opening_a_font);
  if (held_) cairo_ft_scaled_font_unlock_face(held_.get());
  held_.reset();
  face_.reset();
}

}  // namespace deckle
