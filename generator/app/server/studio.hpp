#pragma once

#include "app/server/served_game.hpp"
#include "scaffold/starter.hpp"

namespace deckle {

/// The games in one folder, and the starting of new ones there. Each request is a POST. Thread-safe.
///
///     /games    those, and the bundled ones
///     /cover    some cards of a `game`, or of one that is `bundled`
///     /upload   keeps the upload in memory as a `file` of the `draft`; a new draft replaces the last. With an
///               `address` it keeps that online sheet, and gives its name
///     /look     what `new` would make of the draft's `data` with the form's options, under that `name`
///     /create   writes that, or a copy of the game that it is `like`
class Studio {
 public:
  /// The data file or folder of pictures, if there is one, is the draft that the page starts with.
  Studio(const std::filesystem::path& folder, const std::filesystem::path& data, const Files& files);

  /// Nothing if there is no such address.
  std::optional<HttpResponse> answer(const HttpRequest& request);
  /// By its deck file's path within the folder. Throws if that is none of the games.
  std::shared_ptr<ServedGame> game(const std::string& id);
  [[nodiscard]] std::shared_ptr<const Drawings> showing(const std::string& name) const;

 private:
  /// A game that is not written yet, as if it were.
  struct Draft {
    std::filesystem::path folder;
    Starter starter;
    std::shared_ptr<Files> files;
  };

  [[nodiscard]] Value describe_games() const;
  /// A few of the deck's cards.
  Value sample(const std::filesystem::path& deck, std::shared_ptr<Files> files);
  Value take_sheet(const Arguments& form);
  void take_upload(const std::string& draft, const std::string& file, std::string_view bytes,
                   const std::string& address = "");
  Draft draft(const Arguments& form);
  Value describe_look(const Arguments& form);
  Value create(const Arguments& form);

  std::filesystem::path folder_;
  std::filesystem::path dropped_;
  Files files_;
  KeptDrawings samples_{64};
  mutable std::mutex mutex_;
  /// The most recently used is last.
  std::vector<std::pair<std::string, std::shared_ptr<ServedGame>>> open_;
  std::string draft_;
  StarterFiles uploads_;
  /// If the one upload is an online sheet.
  std::string address_;
};

/// The deck files in a folder, and in its `decks`.
Paths decks_under(const std::filesystem::path& folder, const Files& files);
/// Those, and the ones of each folder in it.
Paths games_in(const std::filesystem::path& folder, const Files& files);

}  // namespace deckle
