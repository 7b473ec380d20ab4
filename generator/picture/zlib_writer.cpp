#include "picture/zlib_writer.hpp"

#include <algorithm>
#include <memory>
#include <stdexcept>
#include <vector>

#include "core/bytes.hpp"

namespace deckle {

ZlibWriter::ZlibWriter(std::string& out) : out_(out) {
  isal_deflate_init(&stream_);
  stream_.level = 1;
  stream_.level_buf = work_.data();
  stream_.level_buf_size = ISAL_DEF_LVL1_DEFAULT;
}

/// With no history, what ISA-L 2.30 writes can depend on the address of its state. So the first byte goes out in an
/// uncompressed block, and is then that history.
void ZlibWriter::start(std::uint8_t& first_byte) {
  out_ += {'\x78', '\x01'};
  out_ += {'\x00', '\x01', '\x00', '\xFE', '\xFF', static_cast<char>(first_byte)};
  isal_deflate_set_dict(&stream_, &first_byte, 1);
  has_started_ = true;
}

void ZlibWriter::write(std::span<std::uint8_t> piece, bool is_last) {
  checksum_ = isal_adler32(checksum_, piece.data(), piece.size());
  if (!has_started_) {
    start(piece.front());
    piece = piece.subspan(1);
  }
  stream_.next_in = piece.data();
  stream_.avail_in = static_cast<std::uint32_t>(piece.size());
  stream_.end_of_stream = is_last ? 1 : 0;
  do {
    stream_.next_out = packed_.data();
    stream_.avail_out = static_cast<std::uint32_t>(packed_.size());
    if (isal_deflate(&stream_) != COMP_OK) throw std::logic_error("the compressor failed");
    out_.append(reinterpret_cast<const char*>(packed_.data()), packed_.size() - stream_.avail_out);
  } while (is_last ? stream_.internal_state.state != ZSTATE_END : stream_.avail_in > 0 || stream_.avail_out == 0);
  if (is_last) out_ += four_bytes(checksum_);
}

void compress_rows(std::string& packed, std::size_t height, std::size_t stride,
                   const std::function<void(std::size_t, std::uint8_t*)>& write_row) {
  // A few rows at a time, so that they are still in the processor's cache.
  constexpr std::size_t batch_bytes = 131'072;
  const std::size_t batch = 1 + batch_bytes / stride;
  std::vector<std::uint8_t> rows(stride * batch + 1);
  const auto writer = std::make_unique<ZlibWriter>(packed);
  for (std::size_t first = 0; first < height; first += batch) {
    const std::size_t count = std::min(batch, height - first);
    for (std::size_t row = 0; row < count; ++row) write_row(first + row, &rows[row * stride]);
    writer->write(std::span(rows).first(count * stride), first + count == height);
  }
}

}  // namespace deckle
