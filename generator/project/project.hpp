#pragma once

#include "deck/deck_file.hpp"
#include "deck/generate.hpp"
#include "deck/lock/versions.hpp"
#include "picture/press.hpp"
#include "playtest/plan.hpp"
#include "print/settings.hpp"
#include "project/deck_assets.hpp"
#include "project/translation.hpp"

namespace deckle {

/// Which deck to open, and what to change about it.
struct DeckOptions {
  std::filesystem::path deck;
  Overrides overrides{};
  /// None means the default.
  Located<Names> sets{};
  PrintOptions print{};
  /// Draws the cards as if there were no lock.
  bool fresh = false;
  /// The run is about the printed deck: it needs the lock, and by default means that deck's sets and ink.
  bool as_printed = false;
  /// The printed deck is then this one of the versions, and not the lock.
  std::optional<Setting> since{};
  /// It needs the lock, if only to replace it.
  bool will_lock = false;

  /// Cards will be laid out, so a press's profile is read, and the fonts load during stage 1.
  bool will_draw = false;
  /// They will also be printed, so their pictures are prepared for that as they load.
  bool will_print = false;
  /// How far inside the trim a shop wants all text, if it says.
  std::optional<double> shop_safe_margin{};
  LanguageChoice language{};
  /// Hears of draws that take long.
  Progress progress{};
  /// Of an earlier run, to save loading them again. The project takes them out of here.
  LoadedAssets earlier_assets{};
  /// Likewise the cards of a run that had the same deck, overrides and language.
  std::shared_ptr<const Generated> earlier_cards{};
};

/// A deck on disk, after stage 1.
class Project {
 public:
  /// Throws an Error with every problem in the deck file or its draws.
  Project(DeckOptions options, Files& files);

  [[nodiscard]] const DeckOptions& options() const { return options_; }
  [[nodiscard]] Files& files() const { return files_; }
  [[nodiscard]] DeckAssets& assets() const { return assets_; }
  [[nodiscard]] const Deck& deck() const { return deck_; }
  [[nodiscard]] const PrintSettings& print() const { return print_; }
  /// Of a group, unless it has that of print().
  [[nodiscard]] std::optional<double> own_bleed(const Look& look) const {
    return options_.print.bleed ? std::nullopt : look.bleed;
  }
  /// Its own, for a run that differs only in its sets, its print settings or what it is compared with.
  [[nodiscard]] DeckOptions options_to_vary() const;
  /// Whether `files` would give the same cards again. If so, they note all that those came from.
  [[nodiscard]] bool has_current_cards(Files& files) const {
    return Files(files).still_has(card_sources_) && files.still_has(card_sources_);
  }
  /// Those under `print`.
  [[nodiscard]] const PrintOptions& written_print() const { return written_print_; }
  /// Those under `release`.
  [[nodiscard]] const std::vector<PrintOptions>& editions() const { return editions_; }
  /// Null unless the run will draw, in CMYK.
  [[nodiscard]] const std::shared_ptr<const Press>& press() const { return press_; }
  /// Its `playtest:`, with the options' changes and then the check's. Throws if it has none, or they do not suit it.
  [[nodiscard]] Plan plan(const PlaytestOptions& options = {}, const Check* check = nullptr) const {
    return changed_plan(plan_, deck_, options, check);
  }
  /// What output is named after: the deck file's name without its extension, or its folder's if that name is `deck`,
  /// and any other language's tag.
  [[nodiscard]] std::string name() const;
  /// The deck's `name`, in the run's language.
  [[nodiscard]] std::string title() const { return translation_.of(deck_.name); }
  [[nodiscard]] const Names& sets() const { return sets_; }
  [[nodiscard]] bool has_selected(std::string_view set) const { return has(sets_, set); }
  /// What was last printed in the run's language. Also when the seed or `fresh` kept generation from using it.
  [[nodiscard]] const std::optional<Lock>& latest_lock() const { return other_lock_ ? other_lock_ : whole_lock_; }
  /// What the deck is compared with: that, or the version that the options name.
  [[nodiscard]] const std::optional<Lock>& lock() const { return since_lock_ ? since_lock_ : latest_lock(); }
  [[nodiscard]] const std::optional<Version>& since() const { return since_; }
  /// Whether the cards were drawn from the lock.
  [[nodiscard]] bool keeps_draws() const { return whole_lock_ && !options_.fresh && whole_lock_->seed == deck_.seed; }
  /// The sets that are on the table once the selected ones are printed.
  [[nodiscard]] Names table_sets() const;
  /// As its file has it, with the draws that all languages share.
  [[nodiscard]] const std::optional<Lock>& whole_lock() const { return whole_lock_; }
  [[nodiscard]] const Translation& translation() const { return translation_; }
  /// Whether the selected cards and the ink are those that the lock is compared with.
  [[nodiscard]] bool is_as_printed() const;
  [[nodiscard]] const std::vector<PickNote>& pick_notes() const { return generated_->pick_notes; }
  /// What was assumed, or is in doubt, in the deck and its data files.
  [[nodiscard]] const std::vector<Diagnostic>& notes() const { return generated_->notes; }
  /// The cards of every set, selected or not.
  [[nodiscard]] const std::vector<Card>& all_cards() const { return generated_->cards; }
  /// Of one of all_cards().
  [[nodiscard]] const Origin& origin_of(const Card& card) const {
    return generated_->origins[static_cast<std::size_t>(&card - all_cards().data())];
  }
  /// Empty unless the deck has edits.
  [[nodiscard]] const std::vector<std::pair<Card, Origin>>& unedited() const { return generated_->unedited; }
  /// The sets in the order in which the deck's draws served them.
  [[nodiscard]] const Names& turns() const { return generated_->turns; }
  /// The cards of the selected sets.
  [[nodiscard]] const CardRefs& cards() const { return cards_; }
  /// A selected card's place among cards(), from 1.
  [[nodiscard]] std::size_t position_of(const Card& card) const;

 private:
  [[nodiscard]] Names selected_sets(bool as_printed) const;

  DeckOptions options_;
  Files& files_;
  Deck deck_;
  mutable DeckAssets assets_;
  PrintOptions written_print_;
  PrintSettings print_;
  std::vector<PrintOptions> editions_;
  std::shared_ptr<const Press> press_;
  std::optional<Plan> plan_;

  Names sets_;
  std::optional<Lock> whole_lock_;
  std::optional<Lock> other_lock_;
  std::optional<Version> since_;
  std::optional<Lock> since_lock_;
  Translation translation_;
  std::shared_ptr<const Generated> generated_;
  FileStamps card_sources_;
  CardRefs cards_;
};

/// A project itself, or the same deck with other options.
class ProjectVariant {
 public:
  /// `change` is given options_to_vary(), and says whether it has changed any.
  ProjectVariant(const Project& project, const std::function<bool(DeckOptions&)>& change);

  [[nodiscard]] const Project& get() const { return other_ ? *other_ : project_; }

 private:
  const Project& project_;
  std::optional<Project> other_;
};

/// The complaint of a command that needs at least one card.
Diagnostic no_cards(const Deck& deck);

}  // namespace deckle
