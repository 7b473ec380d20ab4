#pragma once

#include <gdk-pixbuf/gdk-pixbuf.h>
#include <librsvg/rsvg.h>

#include <array>

namespace deckle {

/// What Deckle calls of librsvg and gdk-pixbuf. They are linked to a module, since loading them and what they need
/// would add a third to the start of every command.
struct Librsvg {
  decltype(&g_memory_input_stream_new_from_data) stream_from_data;
  decltype(&rsvg_handle_new_from_stream_sync) new_from_stream;
  decltype(&rsvg_handle_set_dpi) set_dpi;
  decltype(&rsvg_handle_get_intrinsic_size_in_pixels) get_intrinsic_size;
  decltype(&rsvg_handle_get_intrinsic_dimensions) get_intrinsic_dimensions;
  decltype(&rsvg_handle_get_geometry_for_layer) get_geometry_for_layer;
  decltype(&rsvg_handle_render_document) render_document;
  std::array<const guint*, 3> version;

  decltype(&gdk_pixbuf_loader_new) loader_new;
  decltype(&gdk_pixbuf_loader_new_with_mime_type) loader_new_with_mime_type;
  decltype(&gdk_pixbuf_loader_set_size) loader_set_size;
  decltype(&gdk_pixbuf_loader_write) loader_write;
  decltype(&gdk_pixbuf_loader_close) loader_close;
  decltype(&gdk_pixbuf_loader_get_pixbuf) loader_get_pixbuf;
};

/// Loads the module the first time. Throws an Error if it cannot.
const Librsvg& librsvg();

}  // namespace deckle
