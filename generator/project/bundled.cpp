#include "project/bundled.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/diagnostic.hpp"
#include "core/suggest.hpp"
#include "core/wording.hpp"
#include "deck/deck.hpp"
#include "platform/own_files.hpp"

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

fs::path bundled_folder() { return shortest_path(own_folder("decks")); }

Paths bundled_parts() {
  const fs::path decks = own_folder("decks");
  return {decks, decks.parent_path() / "templates", decks.parent_path() / "art"};
}

Names bundled_names(const Files& files) { return decks_in(bundled_folder(), files); }

fs::path find_deck(const std::string& argument, const Files& files) {
  fs::path path = argument;
  // Its lock and its output are named after it, also where the disk takes any capitals.
  const auto as_stored = [&](const fs::path& file) { return files.respelt(file, file.parent_path()).value_or(file); };
  if (files.is_file(path)) return as_stored(path);
  const fs::path folder_name = real_path(path).filename();
  for (const fs::path& near : {fs::path(argument + ".yaml"), path / (path_text(folder_name) + ".yaml"),
                               path / "deck.yaml", path / portable_name(id_part(path_text(folder_name)) + ".yaml")}) {
    if (files.is_file(near)) return as_stored(normal_path(near));
  }
  // A copy of a bundled game keeps its folders.
  if (const Names decks = decks_in(path / "decks", files); decks.size() == 1) {
    return normal_path(path / "decks" / (decks.front() + ".yaml"));
  }
  const Names names = bundled_names(files);
  if (has(names, argument)) return bundled_folder() / (argument + ".yaml");
  // Reading a path will say what is wrong with it.
  if (path.has_extension() || path.has_parent_path() || files.is_folder(path)) return path;
  throw Error({}, fmt::format("there is no deck {}", quote(argument)),
              suggest_or(argument, names, "name a YAML file, or a bundled deck: " + enumerate(names, "or")));
}

}  // namespace deckle
