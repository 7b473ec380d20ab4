#pragma once

#include <isa-l/igzip_lib.h>

#include <array>
#include <cstdint>
#include <functional>
#include <span>
#include <string>

namespace deckle {

/// Compresses a zlib stream piece by piece, with ISA-L. The same pieces give the same bytes. Too large for the stack.
class ZlibWriter {
 public:
  /// Adds the stream to the end of `out`.
  explicit ZlibWriter(std::string& out);

  /// The first piece must not be empty.
  void write(std::span<std::uint8_t> piece, bool is_last);

 private:
  void start(std::uint8_t& first_byte);

  std::string& out_;
  bool has_started_ = false;
  std::uint32_t checksum_ = 1;
  isal_zstream stream_;
  std::array<std::uint8_t, ISAL_DEF_LVL1_DEFAULT> work_;
  std::array<std::uint8_t, 32'768> packed_;
};

/// Adds a zlib stream of `height` rows of `stride` bytes to `packed`. `write_row` may write one byte past its row.
void compress_rows(std::string& packed, std::size_t height, std::size_t stride,
                   const std::function<void(std::size_t y, std::uint8_t* out)>& write_row);

}  // namespace deckle
