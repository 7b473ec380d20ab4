#include "project/reprint/translations.hpp"

#include <fmt/format.h>

#include "core/limits.hpp"
#include "deck/rules_files.hpp"
#include "input/encoding.hpp"

namespace deckle {
namespace {

/// Nothing if either file cannot be read.
std::optional<LockedTranslation> as_it_is(const Project& project, const std::filesystem::path& rules,
                                          const std::string& tag) {
  const auto hash_of = [&](const std::filesystem::path& path) {
    return Hash().add(decode_text(path, project.files().read(path, "the rules", limits::yaml_bytes, {}))->text).hex();
  };
  std::optional<LockedTranslation> found;
  const auto translated = translated_file(rules, tag);
  if (project.files().exists(translated)) Diagnostics().attempt([&] { found = {hash_of(rules), hash_of(translated)}; });
  return found;
}

std::optional<LockedTranslation> as_it_was(const Project& project, const std::string& tag) {
  return project.whole_lock() ? value_at(project.whole_lock()->translations, tag) : std::nullopt;
}

}  // namespace

std::map<std::string, LockedTranslation> translations_to_lock(const Project& project) {
  std::map<std::string, LockedTranslation> all;
  const auto rules = project.deck().languages.empty() ? std::nullopt : rules_file(project.deck());
  for (const Setting& language : project.deck().languages) {
    const auto now = rules ? as_it_is(project, *rules, language.key()) : std::nullopt;
    const auto before = as_it_was(project, language.key());
    if (now) all[language.key()] = before && before->text == now->text ? *before : *now;
  }
  return all;
}

std::vector<Diagnostic> translations_behind(const Project& project, const Names& tags) {
  Diagnostics warnings;
  for (const std::string& tag : tags) {
    const auto before = as_it_was(project, tag);
    const auto rules = before ? rules_file(project.deck()) : std::nullopt;
    const auto now = rules ? as_it_is(project, *rules, tag) : std::nullopt;
    if (!now || now->text != before->text || now->source == before->source) continue;
    const auto translated = translated_file(*rules, tag);
    warnings.add({.where = Location::of_file(translated),
                  .message = fmt::format("{} is behind {}, which has changed since it was translated",
                                         translated.filename().string(), rules->filename().string()),
                  .hint = "bring it up to date; if it is right as it is, add an empty line at its end",
                  .severity = Severity::warning,
                  .name = Warning::untranslated});
  }
  return warnings.without(project.deck().allowed);
}

}  // namespace deckle
