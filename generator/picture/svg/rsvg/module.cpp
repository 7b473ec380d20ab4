#include "picture/svg/librsvg.hpp"

namespace deckle {

extern "C" const Librsvg deckle_rsvg{
    g_memory_input_stream_new_from_data,
    rsvg_handle_new_from_stream_sync,
    rsvg_handle_set_dpi,
    rsvg_handle_get_intrinsic_size_in_pixels,
    rsvg_handle_get_intrinsic_dimensions,
    rsvg_handle_get_geometry_for_layer,
    rsvg_handle_render_document,
    {&rsvg_major_version, &rsvg_minor_version, &rsvg_micro_version},
    gdk_pixbuf_loader_new,
    gdk_pixbuf_loader_new_with_mime_type,
    gdk_pixbuf_loader_set_size,
    gdk_pixbuf_loader_write,
    gdk_pixbuf_loader_close,
    gdk_pixbuf_loader_get_pixbuf,
};

}  // namespace deckle
