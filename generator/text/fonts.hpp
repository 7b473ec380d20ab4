#pragma once

#include <map>
#include <memory>

#include "input/setting.hpp"
#include "platform/files.hpp"

using FcConfig = struct _FcConfig;

namespace deckle {

inline constexpr std::string_view default_font = "Lato";

using FontConfig = std::shared_ptr<FcConfig>;

/// Reads the fonts that are installed now, which takes long enough to be worth a thread.
FontConfig installed_fonts();

/// The installed fonts, and the deck's own files. Immutable, so threads share it.
class Fonts {
 public:
  explicit Fonts(FontConfig installed = installed_fonts());
  /// Adds the files to `installed`, which nothing else may be using.
  Fonts(FontConfig installed, const std::vector<Setting>& font_files, Files& files);

  [[nodiscard]] FcConfig* config() const { return config_.get(); }
  /// Ignores case and spaces, as Fontconfig does.
  [[nodiscard]] bool has_family(std::string_view name) const { return families_.contains(family_key(name)); }
  /// The default family, and then as many others as it takes to have every character of `text`.
  [[nodiscard]] Names families_for(std::string_view text) const;
  /// What to try instead of a family that is not there.
  [[nodiscard]] std::string hint_for(std::string_view name) const;

  static std::string family_key(std::string_view name);

 private:
  void add_file(const Setting& file, Files& files);
  void list_families();

  FontConfig config_;
  std::map<std::string, std::string> families_;
};

}  // namespace deckle
