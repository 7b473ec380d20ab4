#pragma once

#include "export/catalog.hpp"
#include "project/pipeline.hpp"

namespace deckle {

enum class ExportTarget { png, tts, thegamecrafter, makeplayingcards, drivethrucards, vtt, cricut };
inline constexpr std::array<std::string_view, 7> export_target_names{
    "png", "tts", "thegamecrafter", "makeplayingcards", "drivethrucards", "vtt", "cricut"};

/// If the target is one file: how its name ends. Otherwise empty.
std::string_view single_file_ending(ExportTarget target);

/// By default.
inline constexpr double vtt_dpi = 200;

struct ExportOptions {
  ExportTarget target = ExportTarget::png;
  /// For png, tts, vtt and cricut.
  Located<double> dpi{};
  /// For png.
  double bleed = 0;
  /// For tts: where the images will be hosted. Without it they are local files.
  std::optional<std::string> url_base{};
};

/// A deck, opened in the colours that a target takes and laid out for it.
class Export {
 public:
  Export(DeckOptions deck, ExportOptions options, Files& files,
         const std::function<CardRefs(const Project&)>& choose_cards);

  /// Nothing more can be done if one of its problems is an error.
  [[nodiscard]] const LaidOutDeck& laid_out() const { return laid_out_; }
  /// Of its folder in out/.
  [[nodiscard]] std::string name() const {
    return project_.name() + "-" + name_of(options_.target, export_target_names);
  }
  /// What to write into `folder`. It must not outlive this.
  [[nodiscard]] ExportPlan plan(const std::filesystem::path& folder) const;

 private:
  ExportOptions options_;
  Project project_;
  LaidOutDeck laid_out_;
};

}  // namespace deckle
