#include "core/limits.hpp"
#include "core/suggest.hpp"
#include "core/wording.hpp"
#include "project/bundled.hpp"
#include "project/deck_files.hpp"
#include "scaffold/starter.hpp"

namespace deckle {
namespace {

namespace fs = std::filesystem;

void note_all_under(const fs::path& folder, Files& files) {
  for (const fs::path& entry : files.list(folder)) {
    files.note(entry);
    note_all_under(entry, files);
  }
}

}  // namespace

Starter starter_like(const std::string& game, const Location& asked_at, Files& files) {
  const Names games = bundled_names(files);
  if (!has(games, game)) throw Error(asked_at, "there is no bundled deck " + quote(game), suggest(game, games));
  const fs::path root = absolute_path(bundled_folder()).parent_path();
  Starter starter{fs::path("decks") / (game + ".yaml"), {}};
  Files read(files);
  read_everything(Project({.deck = root / starter.deck, .fresh = true}, read), read);
  // Another seed or param may choose other art from the game's own folders.
  for (const fs::path& part : bundled_parts()) note_all_under(part / game, read);
  for (const auto& [path, stamp] : read.stamps()) {
    if (!read.is_file(path) || !is_within(path, root) || path == lock_path(root / starter.deck)) continue;
    starter.files[path.lexically_relative(root)] = read.read(path, "the file", limits::asset_bytes, {});
  }
  return starter;
}

}  // namespace deckle
