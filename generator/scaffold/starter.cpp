#include "scaffold/starter.hpp"

#include "core/limits.hpp"
#include "platform/output.hpp"
#include "platform/trust.hpp"

namespace deckle {

namespace fs = std::filesystem;

void write_starter(const Starter& starter, const fs::path& folder, Files& files) {
  Paths missing;
  for (const auto& [name, bytes] : starter.files) {
    const fs::path path = folder / name;
    // The user's own spreadsheet may already be where the deck wants it.
    if (name == starter.data && files.is_file(path) && files.read(path, "the file", limits::csv_bytes, {}) == bytes)
      continue;
    if (files.exists(path) || files.is_link(path)) {
      throw Error(Location::of_file(path), "this file exists already, so nothing was written",
                  "choose a new or empty folder");
    }
    missing.push_back(name);
  }
  Output output;
  for (const fs::path& name : missing) output.add({folder / name}, starter.files.at(name));
  if (!starter.trusted.empty()) trust_with(folder / starter.deck, starter.trusted);
  output.commit();
}

}  // namespace deckle
