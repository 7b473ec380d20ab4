#pragma once

#include <cairo.h>

#include "core/diagnostic.hpp"
#include "core/geometry.hpp"
#include "core/handle.hpp"

namespace deckle {

using Context = Handle<cairo_t, cairo_destroy>;
using Surface = Handle<cairo_surface_t, cairo_surface_destroy>;

/// Restores a context's state at the end of a block.
class SavedState {
 public:
  explicit SavedState(cairo_t* context) : context_(context) { cairo_save(context); }
  SavedState(const SavedState&) = delete;
  SavedState& operator=(const SavedState&) = delete;
  ~SavedState() { cairo_restore(context_); }

 private:
  cairo_t* context_;
};

inline void apply(cairo_t* context, const Transform& transform) {
  const cairo_matrix_t matrix{transform.xx, transform.yx, transform.xy, transform.yy, transform.dx, transform.dy};
  cairo_transform(context, &matrix);
}

/// After a failure Cairo silently draws nothing more, so its status must be checked.
inline void check_status(cairo_status_t status, const Location& where = {}) {
  if (status == CAIRO_STATUS_SUCCESS) return;
  throw Error(where, std::string("cannot draw this: ") + cairo_status_to_string(status),
              "look for an extreme size or scale, or a damaged font");
}

}  // namespace deckle
