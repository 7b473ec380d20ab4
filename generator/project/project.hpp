#pragma once

#include "deck/deck_file.hpp"
#include "deck/generate.hpp"
#include "print/settings.hpp"

namespace deckle {

/// Which deck to open, and what to change about it.
struct Request {
  std::filesystem::path deck;
  Overrides overrides{};
  /// As given to --sets; none means the default.
  Names sets{};
  /// Print flags, each with its key under `print:`.
  std::vector<std::pair<std::string, Setting>> print{};
  /// Draws the cards as if there were no lock.
  bool fresh = false;
  /// The command needs the lock, and by default means the sets that were printed.
  bool about_printed_deck = false;
};

/// A deck on disk, after stage 1.
class Project {
 public:
  /// Throws an Error with every problem in the deck file or its draws.
  Project(const Request& request, Files& files);
  Project(const Project&) = delete;
  Project& operator=(const Project&) = delete;
  ~Project() = default;

  [[nodiscard]] Files& files() const { return files_; }
  [[nodiscard]] const Deck& deck() const { return deck_; }
  [[nodiscard]] const PrintSettings& print() const { return print_; }
  /// The deck file's name without its extension.
  [[nodiscard]] std::string name() const { return deck_.path().stem().string(); }
  [[nodiscard]] const Names& sets() const { return sets_; }
  [[nodiscard]] bool has_selected(std::string_view set) const { return has(sets_, set); }
  /// Also when the seed or --fresh kept generation from using it.
  [[nodiscard]] const std::optional<Lock>& lock() const { return lock_; }
  /// The ink of the printed deck, unless --ink was given.
  [[nodiscard]] Ink printed_ink() const { return lock_ && !ink_was_chosen_ ? lock_->ink : print_.ink; }
  [[nodiscard]] const std::vector<PickNote>& pick_notes() const { return generated_.pick_notes; }
  /// The cards of every set, selected or not.
  [[nodiscard]] const std::vector<Card>& all_cards() const { return generated_.cards; }
  /// The cards of the selected sets.
  [[nodiscard]] const CardRefs& cards() const { return cards_; }
  /// A selected card's place among cards(), from 1.
  [[nodiscard]] std::size_t position_of(const Card& card) const;

  /// A selected card by its id or its position. `asked_at` is where the name came from.
  [[nodiscard]] const Card& find_card(const std::string& name, const Location& asked_at) const;
  /// The selected cards whose ids match any of the patterns; all of them if there is none. Each must match some.
  [[nodiscard]] CardRefs matching(const Names& patterns, const Location& asked_at) const;

 private:
  void read_print_settings(const Request& request, Diagnostics& problems);
  [[nodiscard]] std::string hint_for_card(const std::string& pattern) const;

  Files& files_;
  Deck deck_;
  PrintSettings print_;
  bool ink_was_chosen_ = false;
  Names sets_;
  std::optional<Lock> lock_;
  Generated generated_;
  CardRefs cards_;
};

/// The complaint of a command that needs at least one card.
Diagnostic no_cards(const Deck& deck);

}  // namespace deckle
