#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace deckle {

/// An unsigned number of `size` bytes in a binary file, the highest first; 0 where the data ends too soon.
inline std::size_t number_at(std::string_view bytes, std::size_t offset, std::size_t size) {
  if (offset + size > bytes.size()) return 0;
  std::size_t number = 0;
  for (std::size_t i = 0; i < size; ++i) {
    number = number * 256 + static_cast<unsigned char>(bytes[offset + i]);
  }
  return number;
}

/// A number as four bytes, the highest first.
inline std::string four_bytes(std::size_t number) {
  return {static_cast<char>(number >> 24U), static_cast<char>(number >> 16U), static_cast<char>(number >> 8U),
          static_cast<char>(number)};
}

/// Bytes as C libraries take them.
inline const unsigned char* unsigned_bytes(std::string_view bytes) {
  return reinterpret_cast<const unsigned char*>(bytes.data());
}

}  // namespace deckle
