#pragma once

#include "export/catalog.hpp"
#include "project/pipeline.hpp"

namespace deckle {

enum class ExportTarget { png, tts, thegamecrafter, makeplayingcards };
inline constexpr std::array<std::string_view, 4> export_target_names{"png", "tts", "thegamecrafter",
                                                                     "makeplayingcards"};

struct ExportOptions {
  ExportTarget target = ExportTarget::png;
  /// For png and tts.
  Located<double> dpi{};
  /// For png.
  double bleed = 0;
  /// For tts: where the images will be hosted. Without it they are local files.
  std::optional<std::string> url_base{};
};

/// Writes the files into `folder`, and says which they are.
ExportPlan export_cards(const LaidOutDeck& laid_out, const ExportOptions& options, const std::filesystem::path& folder,
                        const Progress& progress = {});

}  // namespace deckle
