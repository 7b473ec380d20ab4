#pragma once

#include "render/sheets/sheet.hpp"
#include "text/typesetter.hpp"

namespace deckle {

/// What someone who holds an earlier version of a game has to do.
struct ChangeList {
  struct Face {
    /// Null if there is no picture of it; `stand_in` is then written in its place.
    const Scene* scene = nullptr;
    std::string stand_in{};
  };

  /// Some cards that change alike. It has at least one of the two faces.
  struct Entry {
    std::optional<Face> before;
    std::optional<Face> after;
    std::string title{};
    std::size_t cards = 1;
    /// Each is a label, which may be empty, and its words.
    std::vector<std::pair<std::string, std::string>> lines{};
  };

  struct Section {
    std::string heading;
    std::string advice;
    std::vector<Entry> entries{};
  };

  std::string title;
  std::string subtitle;
  /// Each is a label and its words.
  std::vector<std::pair<std::string, std::string>> notes{};
  std::vector<Section> sections{};
};

/// Upright pages, with a box to tick for each entry.
std::vector<Sheet> change_sheets(const ChangeList& list, Size paper, Typesetter& typesetter);

}  // namespace deckle
