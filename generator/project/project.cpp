#include "project/project.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/limits.hpp"
#include "core/numbers.hpp"
#include "core/suggest.hpp"
#include "core/wording.hpp"
#include "deck/generate.hpp"
#include "input/expr/lua.hpp"
#include "input/yaml/parser.hpp"
#include "platform/shell.hpp"
#include "playtest/plan.hpp"
#include "project/bundled.hpp"

namespace deckle {

namespace {

/// The printed sets that the deck still has, under any name, and the default ones that it has gained.
Names printed_sets(const Deck& deck, const Lock& lock, const Generated& generated) {
  Names sets;
  for (const Set& set : deck.sets) {
    const bool is_new = std::none_of(lock.cards.begin(), lock.cards.end(),
                                     [&](const LockedCard& card) { return card.set == set.name; });
    const auto printed = is_new ? came_from_printed_sets(set.name, generated.cards, generated.origins, lock) : false;
    if (has(lock.sets, set.name) || printed.value_or(!set.optional)) sets.push_back(set.name);
  }
  return sets;
}

PrintOptions read_print_options(const Deck& deck, Diagnostics& problems) {
  PrintOptions options;
  if (!deck.print) return options;
  problems.attempt([&] {
    Lua lua(deck.script);
    const RootScope scope(lua, deck.globals, deck.random_key());
    const Keys keys(*deck.print, print_keys(), problems);
    for (const Key& key : print_keys().keys) {
      keys.read(key.name, scope, [&](const Setting& setting) { options.set(key.name, setting); });
    }
  });
  return options;
}

Styles read_styles(const Deck& deck, Diagnostics& problems) {
  Styles styles{{}, {}, deck.language};
  styles.vocabulary.icons = deck.icon_names();
  Lua lua(deck.script);
  if (deck.styles)
    problems.attempt([&] { styles.read(*deck.styles, RootScope(lua, deck.globals, deck.random_key()), problems); });
  return styles;
}

std::shared_ptr<const Press> load_press(const std::optional<Setting>& profile, Files& files) {
  if (!profile || profile->value().is_nil()) return std::make_shared<const Press>();
  return std::make_shared<const Press>(
      files.read(profile->path(), "the profile", limits::asset_bytes, profile->where()), profile->where());
}

std::future<FontConfig> load_fonts(bool at_once) {
  return std::async(at_once ? std::launch::async | std::launch::deferred : std::launch::deferred, installed_fonts);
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

Project::Project(DeckOptions options, Files& files)
    : options_(std::move(options)),
      files_(confined(files, options_)),
      assets_(files, deck_, load_fonts(options_.will_draw), std::move(options_.earlier_assets)) {
  const Overrides& overrides = options_.overrides;
  Diagnostics problems;
  const NodePtr root = read_yaml(files, options_.deck, "the deck", {});
  if (!options_.fresh || options_.as_printed) {
    problems.attempt([&] { whole_lock_ = read_lock(files, lock_path(options_.deck)); });
  }
  const Lock* in_force = whole_lock_ && !options_.fresh ? &*whole_lock_ : nullptr;
  deck_ = read_deck(*root, overrides, files, problems);
  // A lock that was made with another seed keeps that seed in force, until the deck's own is edited.
  if (in_force && !overrides.seed && in_force->deck_seed == deck_.seed && in_force->seed != deck_.seed &&
      !problems.has_errors()) {
    deck_ = read_deck(*root, {in_force->seed, overrides.params}, files, problems);
  }
  std::string language;
  if (!problems.has_errors()) problems.attempt([&] { language = chosen_language(deck_, options_.language); });
  if (whole_lock_ && whole_lock_->language != language) other_lock_ = whole_lock_->in_language(language);
  PrintOptions written = read_print_options(deck_, problems);
  if (lock() && options_.as_printed) written.ink = lock()->ink;
  print_ = print_settings(options_.print, written);
  if (print_.color == ColorModel::cmyk && options_.will_draw)
    problems.attempt([&] { press_ = load_press(print_.profile, files); });
  if (deck_.playtest) problems.attempt([&] { read_plan(deck_, files); });
  for (const Check& check : deck_.checks) {
    if (check.playtest) problems.attempt([&] { read_plan(deck_, files, {}, &check); });
  }
  Styles styles = read_styles(deck_, problems);
  problems.throw_if_errors();

  // A misspelt set is reported before the draws, which may be slow.
  if (!options_.sets.value.empty()) select_sets(deck_, options_.sets);
  generated_ = generate(deck_, files, in_force && in_force->seed == deck_.seed ? in_force : nullptr, options_.progress);
  sets_ = selected_sets(options_.as_printed);
  for (const Card& card : all_cards()) {
    if (has_selected(card.set)) cards_.push_back(&card);
  }
  Diagnostics notes;
  translation_ = read_translation(deck_, all_cards(), options_.language, files, notes);
  generated_.notes.insert(generated_.notes.end(), notes.all().begin(), notes.all().end());
  translation_.apply_to(styles);
  assets_.set_styles(std::move(styles));
}

std::string Project::name() const {
  std::string name = deck_.path().stem().string();
  const std::string folder = absolute_path(deck_.path()).parent_path().filename().string();
  if (name == "deck" && !folder.empty()) name = folder;
  return translation_.tag.empty() ? name : name + "-" + translation_.tag;
}

Names Project::selected_sets(bool as_printed) const {
  if (lock() && as_printed && options_.sets.value.empty()) {
    return select_sets(deck_, {printed_sets(deck_, *lock(), generated_)});
  }
  return select_sets(deck_, options_.sets);
}

bool Project::is_as_printed() const { return lock() && print_.ink == lock()->ink && sets_ == selected_sets(true); }

std::size_t Project::position_of(const Card& card) const {
  return static_cast<std::size_t>(std::lower_bound(cards_.begin(), cards_.end(), &card) - cards_.begin()) + 1;
}

Hint Project::hint_for_card(const std::string& pattern) const {
  for (const Card& card : all_cards()) {
    if (matches_glob(pattern, card.id)) return {"its set is not selected; add ", Choice::sets, " " + card.set};
  }
  Names ids;
  for (const Card* card : cards_) ids.push_back(card->id);
  if (nearest(pattern, ids)) return suggest(pattern, ids);
  return ids.empty() ? "the deck has no cards"
                     : fmt::format("ids look like {}; 'deckle cards' lists them", ids.front());
}

const Card& Project::find_card(const std::string& name) const {
  if (const auto position = parse_number(name)) {
    if (*position < 1 || *position > static_cast<double>(cards_.size()) || *position != std::floor(*position)) {
      throw Error(deck_.file, fmt::format("there is no card at position {}", name),
                  fmt::format("the deck has {}, counted from 1", counted(cards_.size(), "card")));
    }
    return *cards_[static_cast<std::size_t>(*position) - 1];
  }
  for (const Card* card : cards_) {
    if (card->id == name) return *card;
  }
  throw Error(deck_.file, "there is no card " + quote(name), hint_for_card(name));
}

CardRefs Project::matching(const Names& patterns) const {
  for (const std::string& pattern : patterns) {
    if (std::any_of(cards_.begin(), cards_.end(), [&](const Card* card) { return matches_glob(pattern, card->id); })) {
      continue;
    }
    throw Error(deck_.file, "no card's id matches " + quote(pattern), hint_for_card(pattern));
  }
  CardRefs matches = cards_;
  if (patterns.empty()) return matches;
  std::erase_if(matches, [&](const Card* card) {
    return std::none_of(patterns.begin(), patterns.end(),
                        [&](const std::string& pattern) { return matches_glob(pattern, card->id); });
  });
  return matches;
}

Diagnostic no_cards(const Deck& deck) {
  return {deck.file, "there are no cards", {"look at 'count', 'copies' and 'where', and at ", Choice::sets}};
}

}  // namespace deckle
