#pragma once

#include "layout/rulebook/figures.hpp"
#include "scene/bookmark.hpp"

namespace deckle {

struct RulebookDesign {
  Size size;
  std::optional<Setting> columns{};
  std::optional<Setting> margin{};
  /// Drawn under each page, in place of the page numbers.
  const Template* page = nullptr;
  /// The file is in the run's language already.
  bool is_translated = false;
  /// The ids of the cards that a pattern with `*` or `?` stands for.
  std::function<Names(const std::string& pattern, const Location& where)> cards_matching{};
  /// Deckle wrote it. The deck's styles do not count, and letters that the font lacks come from any other.
  bool is_built_in = false;
};

struct Document {
  std::string name{};
  std::vector<Scene> pages{};
  std::vector<Bookmark> bookmarks{};
  /// As in Faces.
  Names texts{};
  /// What preflight found on each page.
  std::vector<std::vector<Diagnostic>> findings{};
};

/// Flows a Markdown file over as many pages as it needs. If a part of it fails, that is recorded in `problems`.
Document set_rulebook(const SourcePtr& markdown, const RulebookDesign& design, const Scope& scope, Composer& composer,
                      Diagnostics& problems);

}  // namespace deckle
