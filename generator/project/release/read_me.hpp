#pragma once

#include "project/pipeline.hpp"

namespace deckle {

/// The other files of a release. A name is empty if there is no such file.
struct ReleaseContents {
  /// A PDF of all the cards.
  struct Edition {
    std::string file;
    PrintSettings settings;
    std::size_t sheets = 0;
    std::optional<Registration> registration{};
    Names cut_files{};
    /// Of those that differ from the version before.
    std::string changed{};
  };

  /// A document, or the box.
  struct Pages {
    std::string file;
    std::string name;
    Size size;
    std::size_t count = 0;
  };

  std::vector<Edition> editions;
  std::vector<Pages> documents;
  std::string table;
  std::string picture;
  std::string changes;
  /// What those are changes from, as in "version 0.2".
  std::string earlier;
};

/// Says what is in the game, which file to print on what paper, and how to cut it. It fits both A4 and Letter.
std::string read_me_pdf(const LaidOutDeck& game, const ReleaseContents& contents);

}  // namespace deckle
