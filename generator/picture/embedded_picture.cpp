#include "picture/embedded_picture.hpp"

#include <fmt/format.h>
#include <gdk-pixbuf/gdk-pixbuf.h>

#include <algorithm>

#include "core/bytes.hpp"
#include "core/diagnostic.hpp"
#include "core/handle.hpp"
#include "core/wording.hpp"
#include "picture/bitmap.hpp"

namespace deckle {
namespace {

/// Undoes an address's `%XX`. GLib's own function refuses a stray percent sign, which librsvg accepts.
std::string unescaped(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string_view rest = text.substr(at + 1, 2);
    const bool is_escape =
        text[at] == '%' && rest.size() == 2 && g_ascii_isxdigit(rest[0]) && g_ascii_isxdigit(rest[1]);
    plain +=
        is_escape ? static_cast<char>(16 * g_ascii_xdigit_value(rest[0]) + g_ascii_xdigit_value(rest[1])) : text[at];
    at += is_escape ? 2 : 0;
  }
  return plain;
}

void note_size(GdkPixbufLoader* loader, int width, int height, gpointer size) {
  const Size stated = *static_cast<Size*>(size) = {static_cast<double>(width), static_cast<double>(height)};
  // This stops the loader before it takes the memory.
  if (has_too_many_pixels(stated)) gdk_pixbuf_loader_set_size(loader, 0, 0);
}

void check_bitmap(Art::Format format, const std::string& type, const std::string& bytes) {
  const std::string right_type = format == Art::Format::png ? "image/png" : "image/jpeg";
  if (!type.empty() && type != right_type) {
    throw Error({}, fmt::format("it is {}, but is labelled {}", right_type, quote(type)),
                fmt::format("in a text editor, make its address start with data:{}", right_type));
  }
  static_cast<void>(Bitmap(bytes).check());
}

/// Decodes as librsvg does: with whatever gdk-pixbuf has for the stated type.
void check_other(const std::string& type, std::string_view bytes) {
  const Handle<GdkPixbufLoader, g_object_unref> loader(
      type.empty() ? gdk_pixbuf_loader_new() : gdk_pixbuf_loader_new_with_mime_type(type.c_str(), nullptr));
  Size size;
  bool is_read = false;
  if (loader) {
    g_signal_connect(loader.get(), "size-prepared", G_CALLBACK(note_size), &size);
    is_read = gdk_pixbuf_loader_write(loader.get(), unsigned_bytes(bytes), bytes.size(), nullptr) != 0 &&
              gdk_pixbuf_loader_close(loader.get(), nullptr) != 0 && gdk_pixbuf_loader_get_pixbuf(loader.get());
  }
  check_pixel_count(size);
  if (!is_read) throw Error({}, "it cannot be read as " + quote(type), "embed it again, as a PNG or JPEG");
}

}  // namespace

EmbeddedPicture::EmbeddedPicture(std::string_view address) {
  address.remove_prefix(address.find(':') + 1);
  const std::string header = lower(address.substr(0, address.find(',')));
  type = trim(split(header, ';').front());
  bytes = unescaped(address.substr(std::min(header.size() + 1, address.size())));
  if (trim(header).ends_with("base64") && bytes.size() > 1) {
    gsize length = 0;
    g_base64_decode_inplace(bytes.data(), &length);
    bytes.resize(length);
  }
}

void EmbeddedPicture::check() const {
  try {
    if (const auto format = bitmap_format(bytes)) {
      check_bitmap(*format, type, bytes);
    } else {
      check_other(type, bytes);
    }
  } catch (const Error& error) {
    const Diagnostic& cause = error.diagnostics().front();
    throw Error({}, "it embeds a bad picture: " + cause.message, cause.hint);
  }
}

}  // namespace deckle
