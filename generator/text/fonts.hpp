#pragma once

#include <map>
#include <memory>

#include "core/hash.hpp"
#include "input/setting.hpp"
#include "platform/files.hpp"
#include "scene/text.hpp"

using FcConfig = struct _FcConfig;
using FcPattern = struct _FcPattern;

namespace deckle {

inline constexpr std::string_view default_font = "Lato";

using FontConfig = std::shared_ptr<FcConfig>;

/// Reads the fonts that are installed now, which takes long enough to be worth a thread.
FontConfig installed_fonts();

Names strings_of(FcPattern* pattern, const char* property);
/// All but its axes, which depend on how it is used.
FontFace face_of(FcPattern* font);

/// The installed fonts, and the deck's own files. Immutable, so threads share it.
class Fonts {
 public:
  explicit Fonts(FontConfig installed = installed_fonts());
  /// Adds the files to `installed`, which nothing else may be using.
  Fonts(FontConfig installed, const std::vector<Setting>& font_files, Files& files);

  [[nodiscard]] FcConfig* config() const { return config_.get(); }
  /// Ignores case and spaces, as Fontconfig does.
  [[nodiscard]] bool has_family(std::string_view name) const { return families_.contains(family_key(name)); }
  [[nodiscard]] Names families() const {
    return mapped(families_, [](const auto& entry) { return entry.second.name; });
  }
  /// The default family, and then as many others as it takes to have every character of `text`.
  [[nodiscard]] Names families_for(std::string_view text) const;
  /// Whether one of the family's faces has all of the characters that leave a mark.
  [[nodiscard]] bool family_has(std::string_view name, std::u32string_view characters) const;
  [[nodiscard]] bool family_has_colors(std::string_view name) const;
  /// The deck's own files, each with a hash of its bytes.
  [[nodiscard]] const std::vector<std::pair<std::string, Hash>>& shipped() const { return shipped_; }
  /// What to try instead of a family that is not there.
  [[nodiscard]] std::string hint_for(std::string_view name) const;

  static std::string family_key(std::string_view name);

 private:
  struct Family {
    std::string name;
    std::vector<FcPattern*> faces;
  };

  void add_file(const Setting& file, Files& files);
  void list_families();

  FontConfig config_;
  std::map<std::string, Family> families_;

  std::vector<std::pair<std::string, Hash>> shipped_;
};

}  // namespace deckle
