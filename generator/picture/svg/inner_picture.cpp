#include "picture/svg/inner_picture.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/bytes.hpp"
#include "core/hash.hpp"
#include "core/limits.hpp"
#include "core/wording.hpp"
#include "picture/png_encoder.hpp"
#include "picture/svg/canvas.hpp"
#include "picture/svg/librsvg.hpp"

namespace deckle {
namespace {

void note_size(GdkPixbufLoader* loader, int width, int height, gpointer size) {
  const Size stated = *static_cast<Size*>(size) = {static_cast<double>(width), static_cast<double>(height)};
  // This stops the loader before it takes the memory.
  if (has_too_many_pixels(stated)) librsvg().loader_set_size(loader, 0, 0);
}

/// Decodes as librsvg does: with whatever gdk-pixbuf has for the stated type.
Size measure_other(const std::string& type, std::string_view bytes) {
  const Handle<GdkPixbufLoader, g_object_unref> loader(
      type.empty() ? librsvg().loader_new() : librsvg().loader_new_with_mime_type(type.c_str(), nullptr));
  Size size;
  bool is_read = false;
  if (loader) {
    g_signal_connect(loader.get(), "size-prepared", G_CALLBACK(note_size), &size);
    is_read = librsvg().loader_write(loader.get(), unsigned_bytes(bytes), bytes.size(), nullptr) != 0 &&
              librsvg().loader_close(loader.get(), nullptr) != 0 && librsvg().loader_get_pixbuf(loader.get());
  }
  check_pixel_count(size);
  if (!is_read) throw Error({}, "it cannot be read as " + quote(type), "embed it again, as a PNG or JPEG");
  return size;
}

void check_label(Art::Format format, const std::string& type) {
  const std::string right_type = format == Art::Format::png    ? "image/png"
                                 : format == Art::Format::webp ? "image/webp"
                                                               : "image/jpeg";
  if (type.empty() || type == right_type) return;
  throw Error({}, fmt::format("it is {}, but is labelled {}", right_type, quote(type)),
              fmt::format("in a text editor, make its address start with data:{}", right_type));
}

std::string data_address(const std::string& type, std::string_view bytes) {
  const Handle<char, g_free> text(g_base64_encode(unsigned_bytes(bytes), bytes.size()));
  return "data:" + type + ";base64," + text.get();
}

std::string png_address(const Pixels& pixels) {
  constexpr double css_dpi = 96;
  return data_address("image/png", encode_png(pixels.all(), pixels.size().width, false, css_dpi));
}

}  // namespace

InnerPicture::InnerPicture(const std::filesystem::path& path, std::string type, std::string bytes,
                           const SvgSources& sources)
    : art_{path}, type_(std::move(type)), bytes_(std::move(bytes)) {
  const auto format = bitmap_format(bytes_);
  // gdk-pixbuf would hand a compressed SVG to librsvg, past every limit.
  if (!format && (bytes_.starts_with("\x1F\x8B") || type_.find("svg") != std::string::npos ||
                  trim(bytes_).starts_with('<') || bytes_.starts_with("\xEF\xBB\xBF<"))) {
    SvgSources inner = sources;
    ++inner.nesting;
    svg_.emplace(art_, std::exchange(bytes_, {}), "", inner);
    return;
  }
  if (format) {
    check_label(art_.format = *format, type_);
    art_.flaws = bitmap_.emplace(bytes_).check();
    if (!is_upright(bitmap_->upright())) {
      art_.flaws.push_back({Warning::svg_undrawn,
                            "has an EXIF orientation, which editors disagree on, and which is ignored",
                            "save the picture upright, with no orientation"});
    }
  }
  art_.extent = Box::of(bitmap_ ? bitmap_->size().size() : measure_other(type_, bytes_));
  art_.coarsest_pixel = 1;
  art_.digest = Hash().add(bytes_).value();
}

std::string InnerPicture::address(Size drawn) const {
  if (!bitmap_ && !svg_) return data_address(type_, bytes_);
  // Cairo scales it once more, which would blur a picture with no pixels to spare.
  constexpr double spare = 1.4;
  // Rounding fewer would change its proportions.
  constexpr double fewest_across = 64;
  constexpr double most_vector_pixels = 16'000'000;
  const auto [width, height] = size();
  const double most = bitmap_ ? 1
                              : std::min(std::sqrt(most_vector_pixels / (width * height)),
                                         limits::pixels_across / std::max(width, height));
  const double scale = std::min(most, std::max({spare * drawn.width / width, spare * drawn.height / height,
                                                fewest_across / std::min(width, height)}));
  const PixelSize pixels = PixelSize::nearest({width * scale, height * scale});
  return png_address(bitmap_ ? bitmap_->decode(art_.extent, pixels)
                             : draw_pixels(art_.extent, pixels, [&](cairo_t* context) { svg_->draw(context); }));
}

std::string InnerPicture::blank_address() {
  Pixels white_pixel({1, 1});
  white_pixel.all().front() = ~0U;
  return png_address(white_pixel);
}

}  // namespace deckle
