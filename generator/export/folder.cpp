#include "export/folder.hpp"

#include <set>

#include "core/limits.hpp"
#include "input/tables/json_reader.hpp"

namespace deckle {
namespace {

namespace fs = std::filesystem;

/// A manifest names its images, and a saved object of Tabletop Simulator has their addresses.
void add_listed(std::string_view key, const Value& value, std::set<std::string>& names) {
  if (const List* list = value.list()) {
    for (const Value& item : *list) add_listed(key, item, names);
  } else if (const Map* map = value.map()) {
    for (const auto& [inner, item] : *map) add_listed(inner, item, names);
  } else if (value.text() && (key == "front" || key == "back")) {
    names.insert(*value.text());
  } else if (value.text() && key.ends_with("URL")) {
    names.insert(without_percents(split(*value.text(), '/').back()));
  }
}

/// One that cannot be read lists nothing.
std::set<std::string> listed_in(const fs::path& manifest, const Files& deck_files) {
  Files files(deck_files);
  std::set<std::string> names;
  if (files.is_link(manifest)) return names;
  files.allow(manifest);
  Diagnostics().attempt([&] {
    add_listed("", parse_json(make_source(manifest, files.read(manifest, "the manifest", limits::asset_bytes, {}))),
               names);
  });
  return names;
}

}  // namespace

Leftovers write_export(const ExportPlan& plan, const Pictures& pictures, const Target& folder, const Files& files,
                       Output& output, const Progress& progress) {
  output.enter(folder);
  std::set<std::string> others;
  for (const fs::path& file : files.list(folder.path)) {
    if (file.extension() == ".png") others.insert(file.filename().string());
  }
  for (const ImageJob& image : plan.images) others.erase(image.file);
  const auto listed = others.empty() ? others : listed_in(folder.path / plan.main_file, files);
  for (const std::string& name : others) {
    if (listed.contains(name)) output.remove(folder.path / name);
  }

  draw_all(plan.images, pictures, progress, [&](std::size_t index, const std::string& png) {
    output.add({folder.path / plan.images[index].file}, png);
  });
  output.stream({folder.path / plan.main_file}, plan.write_main);
  output.commit();

  Leftovers leftovers;
  for (const std::string& name : others)
    (files.is_file(folder.path / name) ? leftovers.kept : leftovers.removed).push_back(name);
  return leftovers;
}

}  // namespace deckle
