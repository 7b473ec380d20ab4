#include "project/reprint/inputs.hpp"

#include <fmt/format.h>

#include <set>

#include "scene/fingerprint.hpp"

namespace deckle {

std::string look_of(const std::optional<Scene>& scene) { return scene ? fingerprint(*scene).hex() : ""; }

Inputs::Inputs(const Deck& deck) : folder_(absolute_path(deck.path()).parent_path()) {
  for (const auto& [name, value] : deck.globals) {
    if (name == reserved_name) continue;
    globals_.push_back((deck.params.find(name) ? "param " : "table ") + name);
    hashes_[globals_.back()] = Hash().add(value.to_json()).hex();
  }
  if (deck.script) globals_.push_back(add("script", deck.script->path, Hash().add(deck.script->text)));
}

Names Inputs::of(const std::optional<Scene>& scene) {
  std::set<std::string> names;
  if (!scene) return {};
  for (const auto& [source, digest] : scene->templates) names.insert(add("template", source->path, digest));
  for_each_item(scene->items, [&](const Item& item) {
    if (const auto* picture = std::get_if<Picture>(&item.content)) {
      const Art& art = *picture->art;
      names.insert(add(art.is_restyled ? "restyled art" : "art", art.name(), Hash().add(art.digest)));
    }
  });
  return {names.begin(), names.end()};
}

Names Inputs::changed(Names names, const Lock& lock) const {
  std::erase_if(names, [&](const std::string& name) {
    return !lock.inputs.find(name) || lock.inputs.find(name)->to_text() == hashes_.at(name);
  });
  return names;
}

const std::string& Inputs::add(const std::string& kind, const std::filesystem::path& path, const Hash& digest) {
  std::string& name = names_[kind + path.string()];
  if (name.empty()) {
    name = fmt::format("{} {}", kind, absolute_path(path).lexically_relative(folder_).generic_string());
    hashes_[name] = digest.hex();
  }
  return name;
}

}  // namespace deckle
