#include "project/reprint/translations.hpp"

#include <fmt/format.h>

#include "core/limits.hpp"
#include "deck/document_files.hpp"
#include "input/encoding.hpp"

namespace deckle {
namespace {

/// Nothing if either file cannot be read.
std::optional<LockedTranslation> as_it_is(const Project& project, const std::filesystem::path& file,
                                          const std::string& tag) {
  const auto hash_of = [&](const std::filesystem::path& path) {
    return Hash()
        .add(decode_text(path, project.files().read(path, "the document", limits::yaml_bytes, {}))->text)
        .hex();
  };
  std::optional<LockedTranslation> found;
  const auto translated = translated_file(file, tag);
  if (project.files().exists(translated)) Diagnostics().attempt([&] { found = {hash_of(file), hash_of(translated)}; });
  return found;
}

std::string key_of(const std::string& tag, const std::string& document) {
  return document == "rules" ? tag : tag + "/" + document;
}

std::optional<LockedTranslation> as_it_was(const Project& project, const std::string& key) {
  return project.whole_lock() ? value_at(project.whole_lock()->translations, key) : std::nullopt;
}

}  // namespace

std::map<std::string, LockedTranslation> translations_to_lock(const Project& project) {
  std::map<std::string, LockedTranslation> all;
  if (project.deck().languages.empty()) return all;
  const auto files = document_files(project.deck());
  for (const Setting& language : project.deck().languages) {
    for (const auto& [name, file] : files) {
      const std::string key = key_of(language.key(), name);
      const auto now = as_it_is(project, file, language.key());
      const auto before = as_it_was(project, key);
      if (now) all[key] = before && before->text == now->text ? *before : *now;
    }
  }
  return all;
}

std::vector<Diagnostic> translations_behind(const Project& project, const Names& tags) {
  if (!project.whole_lock() || project.whole_lock()->translations.empty()) return {};
  const auto files = document_files(project.deck());
  Diagnostics warnings;
  for (const std::string& tag : tags) {
    for (const auto& [name, file] : files) {
      const auto before = as_it_was(project, key_of(tag, name));
      const auto now = before ? as_it_is(project, file, tag) : std::nullopt;
      if (!now || now->text != before->text || now->source == before->source) continue;
      const auto translated = translated_file(file, tag);
      warnings.add({.where = Location::of_file(translated),
                    .message = fmt::format("{} is behind {}, which has changed since it was translated",
                                           translated.filename().string(), file.filename().string()),
                    .hint = "bring it up to date; if it is right as it is, add an empty line at its end",
                    .severity = Severity::warning,
                    .name = Warning::untranslated});
    }
  }
  return warnings.without(project.deck().allowed);
}

}  // namespace deckle
