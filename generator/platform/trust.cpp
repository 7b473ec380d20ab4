#include "platform/trust.hpp"

#include <set>

#include "core/diagnostic.hpp"
#include "core/hash.hpp"
#include "core/limits.hpp"
#include "platform/disk.hpp"
#include "platform/output.hpp"

namespace deckle {
namespace {

namespace fs = std::filesystem;

/// A record has a line for its deck, and then one for each place. without_percents() reads one back.
std::string record_line(const fs::path& path) {
  std::string line;
  for (const char c : path_text(path)) line += c == '%' ? "%25" : c == '\n' ? "%0A" : std::string(1, c);
  return line + '\n';
}

bool holds_home(const fs::path& folder) {
  return !home_folder().empty() && is_within(real_path(home_folder()), folder);
}

}  // namespace

fs::path root_of(const fs::path& deck) {
  const fs::path folder = real_path(deck.parent_path());
  return folder.filename() == "decks" && !holds_home(folder.parent_path()) ? folder.parent_path() : folder;
}

bool place_covers(const fs::path& place, const fs::path& file, const fs::path& root) {
  if (file == place || file.parent_path() == place) return true;
  return is_within(file, place) && !is_within(root, place) && !holds_home(place);
}

fs::path trust_record(const fs::path& deck) {
  const fs::path folder = settings_folder();
  return folder.empty() ? folder : folder / "trusted" / Hash().add(path_text(real_place(deck))).hex();
}

Paths trusted_places(const fs::path& deck) {
  std::error_code absent;
  const std::string record = read_bytes(trust_record(deck), limits::yaml_bytes, absent);
  const std::string heading = record_line(real_place(deck));
  Paths places;
  if (!record.starts_with(heading)) return places;
  for (const std::string_view line : split(std::string_view(record).substr(heading.size()), '\n')) {
    if (!line.empty()) places.emplace_back(without_percents(line));
  }
  return places;
}

void trust_with(const fs::path& deck, const Paths& places) {
  const fs::path record = trust_record(deck);
  if (record.empty()) throw Error({}, "there is no folder for your settings", "set HOME or XDG_CONFIG_HOME");
  std::set<fs::path> all(places.begin(), places.end());
  for (const fs::path& place : trusted_places(deck)) all.insert(place);
  std::string text = record_line(real_place(deck));
  for (const fs::path& place : all) text += record_line(place);
  write_file({record}, text);
}

void revoke_trust(const fs::path& deck) {
  Output output;
  output.remove(trust_record(deck));
  output.commit();
}

}  // namespace deckle
