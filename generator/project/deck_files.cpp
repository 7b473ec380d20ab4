#include "project/deck_files.hpp"

#include <fmt/format.h>

#include "platform/shell.hpp"
#include "platform/trust.hpp"
#include "project/box.hpp"
#include "project/bundled.hpp"
#include "project/pipeline.hpp"

namespace deckle {
namespace {

/// Those that the deck file names, and that a run reads only if it needs them.
void note_named_files(const Project& project, Files& files) {
  const Deck& deck = project.deck();
  files.note(lock_path(deck.path()));
  std::vector<Setting> named = concatenated(concatenated(deck.fonts, deck.icons), deck.languages);
  if (const auto& profile = project.print().profile) named.push_back(*profile);
  for (const PrintOptions& edition : project.editions()) {
    if (edition.profile) named.push_back(*edition.profile);
  }
  for (const Setting& file : named) Diagnostics().attempt([&] { files.note(file.path()); });
}

/// The deck's own language, and each other, in both inks, with the run's sets and with all.
std::vector<DeckOptions> variants_of(const Project& project) {
  std::vector<std::optional<Setting>> languages{std::nullopt};
  for (const Setting& language : project.deck().languages) languages.emplace_back(language.part(Value(language.key())));
  std::vector<Names> selections{{"all"}};
  if (project.sets().size() < project.deck().sets.size()) selections.push_back(project.sets());
  std::vector<DeckOptions> variants;
  for (const auto& language : languages) {
    for (const Names& sets : selections) {
      for (const Ink ink : {Ink::full, Ink::low}) {
        const DeckOptions& own = project.options();
        variants.push_back({.deck = own.deck,
                            .overrides = own.overrides,
                            .sets = {sets},
                            .print = {.ink = ink, .color = ColorModel::rgb},
                            .fresh = own.fresh,
                            .language = {language}});
      }
    }
  }
  return variants;
}

/// What `deckle trust` must be given to meet the same files.
Hint trust_flags(const DeckOptions& options) {
  Hint flags;
  if (const Names& sets = options.sets.value; !sets.empty())
    flags.extend({" ", Choice::sets, "=" + shell_quoted(join(sets, ","))});
  if (const auto seed = options.overrides.seed) flags.extend({" ", Choice::seed, fmt::format("={}", *seed)});
  for (const ParamOverride& param : options.overrides.params) {
    flags.extend({" ", Choice::param, " " + shell_quoted(param.name() + "=" + param.written.to_json())});
  }
  if (options.fresh) flags.extend({" ", Choice::fresh});
  return flags;
}

}  // namespace

Files& confined(Files& files, const DeckOptions& options) {
  files.confine_to(options.deck, trust_flags(options));
  for (const auto& folder : bundled_parts()) files.allow(folder);
  return files;
}

Diagnostics read_everything(const Project& project, Files& files) {
  note_named_files(project, files);
  Diagnostics found;
  LoadedAssets assets = project.assets().loaded();
  std::map<std::string, std::shared_ptr<const Generated>> cards_by_language;
  for (DeckOptions& options : variants_of(project)) {
    auto& cards = cards_by_language[options.language.tag ? options.language.tag->text() : ""];
    options.earlier_assets = assets;
    options.earlier_cards = cards;
    found.attempt([&] {
      const Project variant(options, files);
      assets = variant.assets().loaded();
      cards = variant.options_to_vary().earlier_cards;
      found.add_all(LaidOutDeck(variant, variant.cards(), Purpose::list_texts).problems().all());
      if (variant.deck().box) found.add_all(LaidOutBox(variant, variant.cards(), false).problems().all());
    });
  }
  return found;
}

ListInputs inputs_of(const Project& project) {
  return [&project](bool thorough) {
    // A copy, so that a run goes on watching only its own files.
    Files files(project.files());
    note_named_files(project, files);
    if (thorough) read_everything(project, files);
    return mapped(files.stamps(), [](const auto& file) { return file.first; });
  };
}

Trusted trust_deck(const DeckOptions& options, Files& files) {
  files.allow_all();
  Trusted trusted;
  trusted.problems.attempt([&] { trusted.problems = read_everything(Project(options, files), files); });
  trusted.files = files.outside_root();
  if (trusted.files.empty()) return trusted;
  std::set<std::filesystem::path> folders;
  for (const auto& file : trusted.files) folders.insert(file.parent_path());
  trusted.folders.assign(folders.begin(), folders.end());
  trust_with(options.deck, trusted.folders);
  return trusted;
}

}  // namespace deckle
