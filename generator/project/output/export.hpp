#pragma once

#include "export/catalog.hpp"
#include "project/pipeline.hpp"

namespace deckle {

enum class ExportTarget { png, tts, thegamecrafter, makeplayingcards, drivethrucards, vtt };
inline constexpr std::array<std::string_view, 6> export_target_names{
    "png", "tts", "thegamecrafter", "makeplayingcards", "drivethrucards", "vtt"};

/// If the target is one file: how its name ends. Otherwise empty.
std::string_view single_file_ending(ExportTarget target);

/// Makes the run print in the colours that the target takes.
void choose_colors(ExportTarget target, PrintOptions& print);

struct ExportOptions {
  ExportTarget target = ExportTarget::png;
  /// For png, tts and vtt.
  Located<double> dpi{};
  /// For png.
  double bleed = 0;
  /// For tts: where the images will be hosted. Without it they are local files.
  std::optional<std::string> url_base{};
};

/// Of its folder in out/.
inline std::string export_name(const Project& project, ExportTarget target) {
  return project.name() + "-" + name_of(target, export_target_names);
}

/// What to write into `folder`. It must not outlive the deck.
ExportPlan plan_export(const LaidOutDeck& laid_out, const ExportOptions& options, const std::filesystem::path& folder,
                       const Progress& progress = {});

}  // namespace deckle
