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
};

struct Rulebook {
  std::vector<Scene> pages;
  std::vector<Bookmark> bookmarks{};
  /// As in Faces.
  Names texts{};
  /// What preflight found on each page.
  std::vector<std::vector<Diagnostic>> findings{};
};

/// Flows a Markdown file over as many pages as it needs. If a part of it fails, that is recorded in `problems`.
Rulebook set_rulebook(const SourcePtr& markdown, const RulebookDesign& design, const Scope& scope, Composer& composer,
                      Diagnostics& problems);

}  // namespace deckle
