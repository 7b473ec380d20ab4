#pragma once

#include <mutex>

#include "app/common/requests.hpp"
#include "render/sheets/sheet.hpp"

namespace deckle {

/// What a tab has set. Nothing else in its form counts, so a request cannot choose the deck or a file. A `param` is
/// `name=value` in YAML, and the form may have one as `text`, with a value that is taken as it stands.
Arguments controls_in(const Arguments& form);

/// A project with the files that it read.
struct OpenProject {
  OpenProject(DeckOptions options, std::shared_ptr<Files> read)
      : files(std::move(read)), project(std::move(options), *files) {}

  std::shared_ptr<Files> files;
  Project project;
};

/// Faces or sheets that the page may ask for a picture of.
struct Drawings {
  /// By a name that only those which look alike share.
  std::unordered_map<std::string, Sheet> by_name;
  /// For sheets that no ShownDeck holds, it also keeps alive what their scenes belong to.
  std::shared_ptr<const Pictures> pictures;
  /// They are shown as this would print them.
  std::shared_ptr<const Press> press{};
};

/// A deck with at least some faces to show.
struct ShownDeck {
  ShownDeck(DeckOptions options, std::shared_ptr<Files> files,
            const std::function<CardRefs(const Project&)>& choose = &Project::cards,
            Purpose purpose = Purpose::print_all)
      : open(std::move(options), std::move(files)), laid_out(open.project, choose(open.project), purpose) {}

  OpenProject open;
  LaidOutDeck laid_out;
  /// Held while a face is laid out again.
  mutable std::mutex tracing;
  /// For the page: the cards that were laid out, and those with its controls, statistics and changes.
  List cards;
  Value description;
  Drawings faces;
  /// Those of its Snapshot, if it has one.
  Arguments controls;
};

/// What one reading of the deck's files came to, with one tab's controls. Threads share it.
struct Snapshot {
  Arguments controls;
  FileStamps stamps;
  std::vector<Diagnostic> problems;
  /// No card could be laid out.
  bool is_broken = false;
  /// That of an earlier snapshot if this one is broken, or none.
  std::shared_ptr<const ShownDeck> shown;
  /// What the page is sent, and a hash of the rest of that.
  std::string json;
  std::string version;

  [[nodiscard]] bool is_outdated() const { return has_changed(stamps); }
};

using SnapshotPtr = std::shared_ptr<const Snapshot>;

/// The deck that `serve` was started with, or a game that is open in the studio.
class ServedDeck {
 public:
  /// Throws if there is no such deck, or a flag is wrong.
  ServedDeck(Arguments arguments, bool is_in_studio);

  /// Then no file outside its folder is changed.
  [[nodiscard]] bool is_in_studio() const { return is_in_studio_; }

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }
  /// For one request. Nothing has been read through them yet.
  [[nodiscard]] std::shared_ptr<Files> files() const { return std::make_shared<Files>(files_); }
  /// Those that `serve` was started with, and the controls over them.
  [[nodiscard]] Arguments arguments(const Arguments& controls) const;
  /// Throws for a value that makes no sense.
  [[nodiscard]] DeckOptions options(const Arguments& controls) const;

  /// For the user to copy: the command that writes a form's `what`. `shown` may be null.
  [[nodiscard]] std::string command_for(const Arguments& form, const ShownDeck* shown) const;

  /// Runs both stages. A fault in the deck or the controls goes into the snapshot, which then keeps `last_good`.
  [[nodiscard]] SnapshotPtr snapshot(const Arguments& controls, std::shared_ptr<const ShownDeck> last_good) const;

 private:
  Arguments arguments_;
  /// They allow the files that the command line names, and so not those that a request does.
  Files files_;
  std::filesystem::path path_;
  bool is_in_studio_;
};

}  // namespace deckle
