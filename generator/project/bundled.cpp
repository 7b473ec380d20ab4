#include "project/bundled.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/diagnostic.hpp"
#include "core/suggest.hpp"
#include "core/wording.hpp"
#include "deck/deck.hpp"
#include "platform/program.hpp"

namespace deckle {
namespace {

namespace fs = std::filesystem;

Names decks_in(const fs::path& folder, const Files& files) {
  const Paths decks = filtered(files.list(folder), [](const fs::path& file) { return file.extension() == ".yaml"; });
  Names names = mapped(decks, [](const fs::path& file) { return file.stem().string(); });
  std::ranges::sort(names);
  return names;
}

}  // namespace

fs::path bundled_folder() { return shortest_path(own_file(DECKLE_DATA_FROM_BIN, "decks")); }

Paths bundled_parts() {
  const fs::path decks = own_file(DECKLE_DATA_FROM_BIN, "decks");
  return {decks, decks.parent_path() / "templates", decks.parent_path() / "art"};
}

Names bundled_names(const Files& files) { return decks_in(bundled_folder(), files); }

fs::path find_deck(const std::string& argument, const Files& files) {
  fs::path path = argument;
  if (files.is_file(path)) return path;
  const fs::path folder_name = real_path(path).filename();
  for (const fs::path& near : {fs::path(argument + ".yaml"), path / (folder_name.string() + ".yaml"),
                               path / "deck.yaml", path / (id_part(folder_name.string()) + ".yaml")}) {
    if (files.is_file(near)) return near.lexically_normal();
  }
  // A copy of a bundled game keeps its folders.
  if (const Names decks = decks_in(path / "decks", files); decks.size() == 1) {
    return (path / "decks" / (decks.front() + ".yaml")).lexically_normal();
  }
  const Names names = bundled_names(files);
  if (has(names, argument)) return bundled_folder() / (argument + ".yaml");
  // Reading a path will say what is wrong with it.
  if (path.has_extension() || path.has_parent_path() || files.is_folder(path)) return path;
  throw Error({}, fmt::format("there is no deck {}", quote(argument)),
              suggest_or(argument, names, "name a YAML file, or a bundled deck: " + enumerate(names, "or")));
}

}  // namespace deckle
