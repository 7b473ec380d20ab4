#include "scaffold/starter.hpp"

#include "core/diagnostic.hpp"
#include "core/limits.hpp"
#include "platform/files.hpp"
#include "platform/output.hpp"

namespace deckle {

namespace fs = std::filesystem;

void write_starter(const Starter& starter, const fs::path& folder) {
  Output output;
  std::vector<fs::path> missing;
  for (const auto& [name, bytes] : starter.files) {
    const fs::path path = folder / name;
    std::error_code error;
    // The user's own spreadsheet may already be where the deck wants it.
    const bool is_in_place = name == starter.data && fs::is_regular_file(path, error) &&
                             Files().read(path, "the file", limits::csv_bytes, {}) == bytes;
    if (is_in_place) continue;
    if (fs::exists(fs::symlink_status(path, error))) {
      throw Error(Location::of_file(path), "this file exists already, so nothing was written",
                  "choose a new or empty folder");
    }
    missing.push_back(name);
  }
  for (const fs::path& name : missing) output.add(folder / name, starter.files.at(name));
  output.commit();
}

}  // namespace deckle
