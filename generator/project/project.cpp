#include "project/project.hpp"

#include <algorithm>
#include <utility>

#include "core/limits.hpp"
#include "input/expr/lua.hpp"
#include "input/yaml/parser.hpp"
#include "project/deck_files.hpp"
#include "project/selection.hpp"

namespace deckle {
namespace {

PrintOptions read_print_options(const Node* written, const Deck& deck, Diagnostics& problems) {
  PrintOptions options;
  if (!written) return options;
  problems.attempt([&] {
    Lua lua(deck.script);
    const RootScope scope(lua, deck.globals, deck.random_key());
    const Keys keys(*written, print_keys(), problems);
    for (const Key& key : print_keys().keys) {
      keys.read(key.name, scope, [&](const Setting& setting) { options.set(key.name, setting); });
    }
  });
  return options;
}

std::vector<PrintOptions> read_editions(const Deck& deck, Diagnostics& problems) {
  constexpr std::size_t most = 20;
  const std::vector<NodePtr>& entries = deck.release->as_list("'release'");
  if (entries.empty() || entries.size() > most) {
    throw Error(deck.release->where, "'release' must list from 1 to 20 sets of print settings",
                "write one for each PDF, as in - {paper: a4, layout: duplex}");
  }
  return mapped(entries, [&](const NodePtr& entry) { return read_print_options(entry.get(), deck, problems); });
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

}  // namespace

Project::Project(DeckOptions options, Files& files)
    : options_(std::move(options)),
      files_(confined(files, options_)),
      assets_(files, deck_, load_fonts(options_.will_draw)) {
  Diagnostics problems;
  const NodePtr root = read_yaml(files, options_.deck, "the deck", {});
  if (!options_.fresh || options_.as_printed || options_.will_lock) {
    problems.attempt([&] { whole_lock_ = read_lock(files, lock_path(options_.deck)); });
  }
  Overrides overrides = options_.overrides;
  if (whole_lock_ && !options_.fresh) overrides.lock = &*whole_lock_;
  deck_ = read_deck(*root, overrides, files, problems);
  std::string language;
  if (!problems.has_errors()) problems.attempt([&] { language = chosen_language(deck_, options_.language); });
  if (whole_lock_ && whole_lock_->language != language) other_lock_ = whole_lock_->in_language(language);
  if (options_.since) {
    problems.attempt([&] {
      const Versions versions(files, options_.deck);
      since_lock_ = versions.lock_of(since_.emplace(versions.find(*options_.since))).in_language(language);
    });
  }
  PrintOptions written = written_print_ = read_print_options(deck_.print.get(), deck_, problems);
  if (deck_.release) problems.attempt([&] { editions_ = read_editions(deck_, problems); });
  if (lock() && options_.as_printed) written.ink = lock()->ink;
  print_ = print_settings(options_.print, written);
  if (print_.color == ColorModel::cmyk && options_.will_draw)
    problems.attempt([&] { press_ = load_press(print_.profile, files); });
  if (deck_.playtest) problems.attempt([&] { plan_ = read_plan(deck_, files); });
  for (const Check& check : deck_.checks) {
    if (check.playtest && (plan_ || !deck_.playtest)) problems.attempt([&] { changed_plan(plan_, deck_, {}, &check); });
  }
  Styles styles = read_styles(deck_, problems);
  problems.throw_if_errors();

  // A misspelt set is reported before the draws, which may be slow.
  if (!options_.sets.value.empty()) select_sets(deck_, options_.sets);
  generated_ = std::exchange(options_.earlier_cards, nullptr);
  std::shared_ptr<Generated> own;
  if (!generated_)
    generated_ = own = std::make_shared<Generated>(
        generate(deck_, files, keeps_draws() ? overrides.lock : nullptr, options_.progress));
  sets_ = selected_sets(options_.as_printed);
  for (const Card& card : all_cards()) {
    if (has_selected(card.set)) cards_.push_back(&card);
  }
  Diagnostics notes;
  translation_ = read_translation(deck_, all_cards(), options_.language, files, notes);
  if (own) own->notes = concatenated(std::move(own->notes), notes.all());
  translation_.apply_to(styles);
  card_sources_ = files.stamps();
  assets_.prepare(std::move(styles), std::move(options_.earlier_assets));
}

DeckOptions Project::options_to_vary() const {
  DeckOptions options = options_;
  options.earlier_assets = assets_.loaded();
  options.earlier_cards = generated_;
  return options;
}

std::string Project::name() const {
  std::string name = deck_.path().stem().string();
  const std::string folder = absolute_path(deck_.path()).parent_path().filename().string();
  if (name == "deck" && !folder.empty()) name = folder;
  return portable_name(translation_.tag.empty() ? name : name + "-" + translation_.tag);
}

Names Project::selected_sets(bool as_printed) const {
  if (lock() && as_printed && options_.sets.value.empty()) {
    return select_sets(deck_, {printed_sets(deck_, *lock(), *generated_)});
  }
  return select_sets(deck_, options_.sets);
}

Names Project::table_sets() const {
  const bool has_printed = lock() && lock()->printed_count() > 0;
  const Names printed = has_printed ? printed_sets(deck_, *lock(), *generated_) : Names();
  // A set that is new to the lock is not on the table until it is selected.
  const auto was_printed = [&](const std::string& set) {
    return has(printed, set) &&
           (has(lock()->sets, set) || came_from_printed_sets(set, all_cards(), generated_->origins, *lock()) == true);
  };
  return filtered(mapped(deck_.sets, &Set::name),
                  [&](const std::string& set) { return has_selected(set) || was_printed(set); });
}

bool Project::is_as_printed() const { return lock() && print_.ink == lock()->ink && sets_ == selected_sets(true); }

std::size_t Project::position_of(const Card& card) const {
  return static_cast<std::size_t>(std::lower_bound(cards_.begin(), cards_.end(), &card) - cards_.begin()) + 1;
}

ProjectVariant::ProjectVariant(const Project& project, const std::function<bool(DeckOptions&)>& change)
    : project_(project) {
  DeckOptions options = project.options_to_vary();
  if (change(options)) other_.emplace(std::move(options), project.files());
}

Diagnostic no_cards(const Deck& deck) {
  return {deck.file, "there are no cards", {"look at 'count', 'copies' and 'where', and at ", Choice::sets}};
}

}  // namespace deckle
