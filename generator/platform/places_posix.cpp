#include "platform/places.hpp"

namespace deckle {

namespace fs = std::filesystem;

fs::path from_top(const fs::path& path) { return fs::absolute(path); }

fs::path without_links(const fs::path& path) {
  std::error_code error;
  const fs::path real = fs::weakly_canonical(path, error);
  return error ? path : real;
}

const UserPlace home_place{"HOME", "."};
const UserPlace cache_place{"HOME", ".cache/deckle"};
const UserPlace settings_place{"HOME", ".config/deckle"};

}  // namespace deckle
