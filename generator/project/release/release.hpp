#pragma once

#include <deque>

#include "platform/scratch_file.hpp"
#include "project/output/export.hpp"
#include "project/output/pdfs.hpp"
#include "project/release/read_me.hpp"

namespace deckle {

/// NAME-VERSION.zip.
std::string release_name(const Project& project);

/// All that a stranger needs to make the game, and nothing of the deck's own files. The same files give the same bytes.
class Release {
 public:
  /// Draws it all. Throws the errors, with the warnings before them. The options' print settings do not count.
  Release(DeckOptions options, Files& files);

  [[nodiscard]] const Project& project() const { return game_.laid_out().project(); }
  /// Its warnings, and notes on what it leaves out.
  [[nodiscard]] const Diagnostics& problems() const { return problems_; }
  [[nodiscard]] std::size_t file_count() const { return files_.size(); }
  void write_zip(const Sink& sink) const;

 private:
  /// Gives the file's name, which is its own among the others.
  std::string add(const std::string& stem, const std::string& ending, const Writer& writer);
  /// Likewise, unless one that would print alike is there already.
  std::string add_once(const std::string& stem, const Printout& printout);
  /// For what a game can do without: if making it fails, that is only noted.
  void add_if_possible(const std::string& what, const std::function<void()>& make);
  [[nodiscard]] std::vector<PrintOptions> editions() const;
  [[nodiscard]] DeckOptions options_for(const PrintOptions& edition) const;
  void add_changes();
  /// Editions that differ only in their sheets share them.
  const std::vector<Faces>& faces_for(const Project& edition);
  void add_edition(const PrintOptions& edition, const std::string& label);
  void add_documents(const LaidOutDeck& laid_out, const std::string& paper);

  Export game_;
  std::deque<Project> variants_;
  std::deque<LaidOutDeck> laid_out_;
  Diagnostics problems_;
  ScratchFile drawn_;
  std::vector<std::pair<std::string, ScratchFile::Extent>> files_;
  /// The name of each PDF, by its look.
  std::map<std::uint64_t, std::string> pdfs_;
  /// The ids of the cards that are new since the version before.
  std::set<std::string> changed_;
  ReleaseContents contents_;
};

}  // namespace deckle
