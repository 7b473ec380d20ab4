#include "picture/bitmap/jpeg_file.hpp"

#include <bit>
#include <cstdio>

#include "core/bytes.hpp"
#include "picture/bitmap/jpeg_block.hpp"

// These need <cstdio> before them, and come in this order.
// clang-format off
#include <jpeglib.h>
#include <jerror.h>
#include <algorithm>
#include <cmath>
// clang-format on

namespace deckle {
namespace {

constexpr J_COLOR_SPACE jpeg_pixels = std::endian::native == std::endian::big ? JCS_EXT_ARGB : JCS_EXT_BGRA;
constexpr int exif_marker = JPEG_APP0 + 1;
constexpr int profile_marker = JPEG_APP0 + 2;

/// libjpeg lets an error leave its handler by any means, so long as the object is then destroyed.
class Reader {
 public:
  explicit Reader(std::string_view bytes) {
    file_->err = jpeg_std_error(&errors_);
    errors_.error_exit = [](j_common_ptr file) { of(file).fail("damaged, or of a kind that cannot be decoded"); };
    errors_.emit_message = [](j_common_ptr file, int level) { of(file).note(level); };
    file_->client_data = this;
    jpeg_create_decompress(file_.get());
    jpeg_mem_src(file_.get(), unsigned_bytes(bytes), static_cast<unsigned long>(bytes.size()));
    for (const int marker : {exif_marker, profile_marker}) jpeg_save_markers(file_.get(), marker, 0xFFFF);
    jpeg_read_header(file_.get(), TRUE);
    check_pixel_count(size().size());
    has_header_ = true;
  }
  Reader(const Reader&) = delete;
  Reader& operator=(const Reader&) = delete;
  ~Reader() = default;

  [[nodiscard]] j_decompress_ptr file() const { return file_.get(); }
  [[nodiscard]] PixelSize size() const { return {file_->image_width, file_->image_height}; }
  [[nodiscard]] bool is_damaged() const { return is_damaged_; }

 private:
  static Reader& of(j_common_ptr file) { return *static_cast<Reader*>(file->client_data); }

  [[noreturn]] void fail(std::string_view how) const {
    check_pixel_count(size().size());
    throw damaged_file(has_header_ ? how : "damaged or cut short");
  }

  void note(int level) {
    const int code = errors_.msg_code;
    if (level >= 0) return;
    if (code == JWRN_JPEG_EOF) fail("cut short");
    // Padding between segments, and the other things that it warns of, do no harm.
    is_damaged_ = is_damaged_ || code == JWRN_HIT_MARKER || code == JWRN_HUFF_BAD_CODE || code == JWRN_MUST_RESYNC;
  }

  jpeg_error_mgr errors_{};
  jpeg_decompress_struct storage_{};
  Handle<jpeg_decompress_struct, jpeg_destroy_decompress> file_{&storage_};
  bool has_header_ = false;
  bool is_damaged_ = false;
};

class Writer {
 public:
  Writer() {
    file_->err = jpeg_std_error(&errors_);
    errors_.error_exit = [](j_common_ptr /*file*/) { throw damaged_file("of a kind that cannot be stored"); };
    errors_.emit_message = [](j_common_ptr /*file*/, int /*level*/) {};
    file_->client_data = this;
    jpeg_create_compress(file_.get());
    // jpeg_mem_dest() would leave its buffer with no owner after an error.
    destination_.init_destination = [](j_compress_ptr file) { grow(file); };
    destination_.empty_output_buffer = grow;
    destination_.term_destination = [](j_compress_ptr /*file*/) {};
    file_->dest = &destination_;
  }
  Writer(const Writer&) = delete;
  Writer& operator=(const Writer&) = delete;
  ~Writer() = default;

  [[nodiscard]] j_compress_ptr file() const { return file_.get(); }

  std::string finish() {
    jpeg_finish_compress(file_.get());
    bytes_.resize(bytes_.size() - destination_.free_in_buffer);
    return std::move(bytes_);
  }

 private:
  static boolean grow(j_compress_ptr file) {
    constexpr std::size_t step = 65'536;
    std::string& bytes = static_cast<Writer*>(file->client_data)->bytes_;
    bytes.resize(bytes.size() + step);
    file->dest->next_output_byte = reinterpret_cast<JOCTET*>(bytes.data() + bytes.size() - step);
    file->dest->free_in_buffer = step;
    return TRUE;
  }

  std::string bytes_;
  jpeg_error_mgr errors_{};
  jpeg_destination_mgr destination_{};
  jpeg_compress_struct storage_{};
  Handle<jpeg_compress_struct, jpeg_destroy_compress> file_{&storage_};
};

/// The whole pixels from `start` to `end`, with some to spare for resampling.
std::pair<JDIMENSION, JDIMENSION> with_margin(double start, double end, JDIMENSION all) {
  constexpr double margin = 4;
  const double first = std::clamp(std::floor(start) - margin, 0.0, all - 1.0);
  return {static_cast<JDIMENSION>(first),
          static_cast<JDIMENSION>(std::clamp<double>(std::ceil(end) + margin, first + 1, all) - first)};
}

/// Which samples of one block show. Each stands for `sample` pixels of the mask.
PixelMask block_mask(const PixelMask& mask, std::size_t column, std::size_t row, PixelSize sample) {
  PixelMask block{{jpeg_block, jpeg_block}};
  const std::size_t left = column * jpeg_block * sample.width;
  const std::size_t top = row * jpeg_block * sample.height;
  const std::size_t width = std::min(jpeg_block * sample.width, mask.size.width - left);
  const std::size_t height = std::min(jpeg_block * sample.height, mask.size.height - top);
  for (std::size_t y = 0; y < height; ++y) {
    const unsigned char* pixels = &mask.cells[(top + y) * mask.size.width + left];
    unsigned char* samples = &block.cells[y / sample.height * jpeg_block];
    for (std::size_t x = 0; x < width; ++samples) {
      for (const std::size_t end = std::min(x + sample.width, width); x < end; ++x) *samples |= pixels[x];
    }
  }
  return block;
}

/// Moves the blocks under the mask to the top left corner, without what it hides.
void crop_channel(j_decompress_ptr file, const jpeg_component_info& channel, jvirt_barray_ptr blocks,
                  const JQUANT_TBL& steps, Point corner, const PixelMask& mask) {
  const PixelSize sample{static_cast<std::size_t>(file->max_h_samp_factor / channel.h_samp_factor),
                         static_cast<std::size_t>(file->max_v_samp_factor / channel.v_samp_factor)};
  const PixelSize block{jpeg_block * sample.width, jpeg_block * sample.height};
  const std::size_t left = static_cast<std::size_t>(corner.x) / block.width;
  const std::size_t top = static_cast<std::size_t>(corner.y) / block.height;
  const auto at = [&](std::size_t column, std::size_t row) {
    return std::span(file->mem->access_virt_barray(reinterpret_cast<j_common_ptr>(file), blocks,
                                                   static_cast<JDIMENSION>(row), 1, TRUE)[0][column]);
  };
  const std::size_t columns = (mask.size.width + block.width - 1) / block.width;
  PixelMask kept{{columns, (mask.size.height + block.height - 1) / block.height}};
  for (std::size_t cell = 0; cell < kept.cells.size(); ++cell) {
    const std::size_t column = cell % columns;
    const std::size_t row = cell / columns;
    const auto frequencies = at(column, row);
    const PixelMask shown = block_mask(mask, column, row, sample);
    if (shown.is_empty()) {
      std::ranges::fill(frequencies, 0);
      continue;
    }
    kept.cells[cell] = 1;
    if (left + top > 0) std::ranges::copy(at(left + column, top + row), frequencies.begin());
    if (!shown.is_full()) fill_hidden_samples(frequencies, steps.quantval, shown);
  }
  // A block's first number is its mean.
  fill_hidden(std::move(kept), [&](std::size_t from, std::size_t to) {
    at(to % columns, to / columns).front() = at(from % columns, from / columns).front();
  });
}

}  // namespace

BitmapHeader read_jpeg_header(std::string_view bytes) {
  using enum ColorSpace::Model;
  const Reader reader(bytes);
  j_decompress_ptr file = reader.file();
  // Adobe's programs store inks inverted, and say so by their marker.
  const ColorSpace::Model inks = file->saw_Adobe_marker != 0 ? inverted_cmyk : cmyk;
  BitmapHeader header{reader.size(), {file->num_components == 1 ? gray : file->num_components == 4 ? inks : rgb}};
  // Its unit is none, the inch or the centimetre.
  header.dpi = file->X_density * (file->density_unit == 1 ? 1 : file->density_unit == 2 ? 2.54 : 0);
  for (jpeg_saved_marker_ptr marker = file->marker_list; marker; marker = marker->next) {
    const std::string_view body(reinterpret_cast<const char*>(marker->data), marker->data_length);
    if (body.starts_with(exif_start)) header.exif = body.substr(exif_start.size());
  }
  JOCTET* profile = nullptr;
  unsigned size = 0;
  jpeg_read_icc_profile(file, &profile, &size);
  const Handle<void, std::free> owner(profile);
  if (profile) header.colors.profile.assign(profile, profile + size);
  return header;
}

DecodedBitmap decode_jpeg(std::string_view bytes, const PixelBox& crop, PixelSize wanted) {
  const Reader reader(bytes);
  j_decompress_ptr file = reader.file();
  // A pixel short is near enough, and often saves resampling.
  const double needed = std::max((wanted.size().width - 1) / crop.width, (wanted.size().height - 1) / crop.height);
  file->scale_denom = 8;
  file->scale_num = static_cast<unsigned>(std::clamp(std::ceil(8 * needed), 1.0, 8.0));
  file->out_color_space = file->num_components == 4 ? JCS_CMYK : jpeg_pixels;
  jpeg_start_decompress(file);

  const double scale = file->scale_num / 8.0;
  const Box window = Transform::scaling(scale, scale).bounds(crop);
  auto [left, width] = with_margin(window.x, window.right(), file->output_width);
  const auto [top, height] = with_margin(window.y, window.bottom(), file->output_height);
  jpeg_crop_scanline(file, &left, &width);
  if (top > 0) jpeg_skip_scanlines(file, top);
  Pixels pixels({width, height});
  for (std::size_t y = 0; y < height; ++y) {
    auto* row = reinterpret_cast<JSAMPROW>(pixels.row(y).data());
    jpeg_read_scanlines(file, &row, 1);
  }
  return {
      std::move(pixels), {window.x - left, window.y - top, window.width, window.height}, false, reader.is_damaged()};
}

std::optional<std::string> cropped_jpeg(std::string_view bytes, Point corner, const PixelMask& mask) {
  const Reader reader(bytes);
  j_decompress_ptr file = reader.file();
  if (std::fmod(corner.x, DCTSIZE * file->max_h_samp_factor) != 0 ||
      std::fmod(corner.y, DCTSIZE * file->max_v_samp_factor) != 0) {
    return std::nullopt;
  }
  jvirt_barray_ptr* channels = jpeg_read_coefficients(file);
  Writer writer;
  j_compress_ptr cropped = writer.file();
  jpeg_copy_critical_parameters(file, cropped);
  if (mask.size != reader.size() || !mask.is_full()) {
    for (int i = 0; i < file->num_components; ++i) {
      const jpeg_component_info& channel = file->comp_info[i];
      crop_channel(file, channel, channels[i], *cropped->quant_tbl_ptrs[channel.quant_tbl_no], corner, mask);
    }
  }
  cropped->image_width = static_cast<JDIMENSION>(mask.size.width);
  cropped->image_height = static_cast<JDIMENSION>(mask.size.height);
  // Since version 7, libjpeg keeps the size twice.
  [](auto& header) {
    if constexpr (requires { header.jpeg_width; }) {
      header.jpeg_width = header.image_width;
      header.jpeg_height = header.image_height;
    }
  }(*cropped);
  cropped->optimize_coding = TRUE;
  jpeg_write_coefficients(cropped, channels);
  return writer.finish();
}

std::optional<std::string> bare_jpeg(std::string_view bytes) {
  constexpr std::size_t start_of_scan = 0xDA;
  const Reader reader(bytes);
  const J_COLOR_SPACE colors = reader.file()->jpeg_color_space;
  if (reader.file()->arith_code != 0 || (colors != JCS_YCbCr && colors != JCS_GRAYSCALE)) return std::nullopt;
  std::string bare(bytes.substr(0, 2));
  for (std::size_t at = 2; number_at(bytes, at, 1) == 0xFF;) {
    const std::size_t marker = number_at(bytes, at + 1, 1);
    if (marker == JPEG_EOI) return bare += bytes.substr(at, 2);
    std::size_t end = at + 2 + number_at(bytes, at + 2, 2);
    // A scan runs on to the next marker that is neither a stuffed byte nor a restart.
    for (; marker == start_of_scan && (end = bytes.find('\xFF', end)) != nowhere; end += 2) {
      if (const std::size_t next = number_at(bytes, end + 1, 1); next != 0 && next / 8 != JPEG_RST0 / 8) break;
    }
    if (marker == 0xFF || end > bytes.size()) break;
    // A JFIF header of this size has no thumbnail.
    if (marker < JPEG_APP0 || (marker == JPEG_APP0 && end - at == 18)) bare += bytes.substr(at, end - at);
    at = end;
  }
  return std::nullopt;
}

std::string encode_jpeg(const Pixels& pixels, bool coarse_color, int quality) {
  Writer writer;
  j_compress_ptr file = writer.file();
  file->image_width = static_cast<JDIMENSION>(pixels.size().width);
  file->image_height = static_cast<JDIMENSION>(pixels.size().height);
  file->input_components = 4;
  file->in_color_space = jpeg_pixels;
  jpeg_set_defaults(file);
  jpeg_set_quality(file, quality, TRUE);
  file->comp_info[0].h_samp_factor = file->comp_info[0].v_samp_factor = coarse_color ? 2 : 1;
  jpeg_start_compress(file, TRUE);
  for (std::size_t y = 0; y < pixels.size().height; ++y) {
    auto* row = reinterpret_cast<JSAMPROW>(pixels.row(y).data());
    jpeg_write_scanlines(file, &row, 1);
  }
  return writer.finish();
}

}  // namespace deckle
