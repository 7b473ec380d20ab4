#include "project/reprint/inputs.hpp"

#include <fmt/format.h>

#include <set>

#include "input/expr/references.hpp"

namespace deckle {

Inputs::Inputs(const Project& project) : folder_(absolute_path(project.deck().path()).parent_path()) {
  const Deck& deck = project.deck();
  for (const auto& [name, value] : deck.globals) {
    if (name == reserved_name) continue;
    globals_[name] = (deck.params.find(name) ? "param " : "table ") + name;
    hashes_[globals_[name]] = Hash().add(value.to_json()).hex();
  }
  if (deck.script) {
    const std::string& script = add("script", deck.script->path, Hash().add(deck.script->text));
    for (const std::string& word : words_in(deck.script->text)) {
      if (!is_among(word, "deckle card typed math string table")) globals_.try_emplace(word, script);
    }
  }
  if (deck.fonts.empty()) return;
  // A font that cannot be loaded is reported by whatever needs it.
  Diagnostics().attempt([&] {
    for (const auto& [file, digest] : project.assets().fonts().shipped()) fonts_[file] = add("font", file, digest);
  });
}

Names Inputs::of(const Scene& scene, const CardReads& reads) {
  std::set<std::string> names;
  for (const auto& [source, digest] : scene.templates) names.insert(add("template", source->path, digest));
  for (const std::string& name : reads.others) {
    if (const auto global = globals_.find(name); global != globals_.end()) names.insert(global->second);
  }
  for_each_item(scene.items, [&](const Item& item) {
    if (const auto* picture = std::get_if<Picture>(&item.content)) {
      const Art& art = *picture->art;
      names.insert(add(art.is_restyled ? "restyled art" : "art", art.name(), Hash().add(art.digest)));
      for (const auto& font : fonts_) {
        if (art.fonts_digest) names.insert(font.second);
      }
    } else if (const auto* text = std::get_if<Text>(&item.content)) {
      for (const GlyphRun& run : text->block->runs) {
        if (const auto font = fonts_.find(run.font->file); font != fonts_.end()) names.insert(font->second);
      }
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
  std::string& name = names_[kind + path_text(path)];
  if (name.empty()) {
    name = fmt::format("{} {}", kind, path_text(way_between(folder_, absolute_path(path))));
    hashes_[name] = digest.hex();
  }
  return name;
}

}  // namespace deckle
