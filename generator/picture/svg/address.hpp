#pragma once

#include <filesystem>
#include <optional>

namespace deckle {

/// What a `data:` address holds.
struct DataAddress {
  explicit DataAddress(std::string_view address);

  /// Such as "image/png", in lower case; may be empty.
  std::string type;
  std::string bytes;
};

/// The file that a link in `svg` leads to. Nothing if it leads off this computer.
std::optional<std::filesystem::path> linked_file(std::string_view address, const std::filesystem::path& svg);

}  // namespace deckle
