#include "scaffold/starter.hpp"

#include <set>

#include "core/limits.hpp"
#include "input/yaml/writing.hpp"
#include "platform/disk_cache.hpp"
#include "platform/output.hpp"
#include "platform/trust.hpp"

namespace deckle {

namespace {

namespace fs = std::filesystem;

std::string line_for(const fs::path& name, std::string_view bytes) {
  return Hash().add(bytes).hex() + " " + path_text(name);
}

}  // namespace

void set_up_pulling(Starter& starter, const OnlineSheet& sheet) {
  starter.files[starter.data = sheet.file] = sheet.bytes;
  // So a second start from the same address may replace the file too.
  starter.origin = Hash().add(sheet.address).hex();
  std::string& deck = starter.files.at(starter.deck);
  deck.insert(deck.find("\nprint:"), "\n# 'deckle pull' fetches the sheet again.\nremote:\n  " + sheet.file + ": " +
                                         yaml_string(sheet.address) + "\n");
}

void write_starter(const Starter& starter, const fs::path& folder, Files& files) {
  const auto bytes_of = [&](const fs::path& name) {
    const fs::path path = folder / name;
    return files.is_file(path) ? std::optional(files.read(path, "the file", limits::csv_bytes, {})) : std::nullopt;
  };
  // The cache remembers what a start wrote, so that a guess can be corrected by running it again.
  const Hash key = Hash().add("new").add(path_text(real_path(folder))).add(path_text(starter.origin));
  const Names lines = mapped(starter.files, [](const auto& file) { return line_for(file.first, file.second); });
  const std::string earlier = starter.origin.empty() ? "" : DiskCache().find(key).value_or("");
  std::set<fs::path> untouched;
  for (const std::string_view line : split(earlier == join(lines, "\n") ? "" : std::string_view(earlier), '\n')) {
    const fs::path name = line.substr(line.find(' ') + 1);
    if (const auto bytes = bytes_of(name);
        bytes && line == line_for(name, *bytes) && real_path(folder / name) != starter.origin)
      untouched.insert(name);
  }

  Paths missing;
  for (const auto& [name, bytes] : starter.files) {
    const fs::path path = folder / name;
    if (untouched.erase(name) == 0 && (files.exists(path) || files.is_link(path))) {
      // The user's own spreadsheet may already be where the deck wants it.
      if (name == starter.data && bytes_of(name) == bytes) continue;
      throw Error(Location::of_file(path), "this file exists already, so nothing was written",
                  "choose a new or empty folder");
    }
    missing.push_back(name);
  }
  Output output;
  output.enter({folder, true});
  for (const fs::path& name : missing) output.add({folder / name}, starter.files.at(name));
  for (const fs::path& name : untouched) output.remove(folder / name);
  if (!starter.trusted.empty()) trust_with(folder / starter.deck, starter.trusted);
  output.commit();
  const Names written = mapped(missing, [&](const fs::path& name) { return line_for(name, starter.files.at(name)); });
  if (!starter.origin.empty()) DiskCache().store(key, join(written, "\n"));
}

}  // namespace deckle
