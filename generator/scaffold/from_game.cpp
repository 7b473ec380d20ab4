#include "core/diagnostic.hpp"
#include "core/limits.hpp"
#include "core/suggest.hpp"
#include "core/wording.hpp"
#include "platform/files.hpp"
#include "project/bundled.hpp"
#include "scaffold/starter.hpp"

namespace deckle {

namespace fs = std::filesystem;

Starter starter_like(const std::string& game, const Location& asked_at) {
  if (!has(bundled_names(), game)) {
    throw Error(asked_at, "there is no bundled deck " + quote(game), suggest(game, bundled_names()));
  }
  const fs::path root = fs::absolute(bundled_folder()).parent_path();
  Files files;
  Starter starter{fs::path("decks") / (game + ".yaml"), {}};
  const auto copy = [&](const fs::path& path) {
    starter.files[path.lexically_relative(root)] = files.read(path, "the file", limits::asset_bytes, {});
  };
  copy(root / starter.deck);
  for (const char* part : {"decks", "templates", "art"}) {
    std::error_code absent;
    for (const auto& entry : fs::recursive_directory_iterator(root / part / game, absent)) {
      if (entry.is_regular_file()) copy(entry.path());
    }
  }
  return starter;
}

}  // namespace deckle
