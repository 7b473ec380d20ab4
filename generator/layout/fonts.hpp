#pragma once

#include <future>
#include <map>
#include <memory>

#include "core/files.hpp"
#include "input/setting.hpp"

using FcConfig = struct _FcConfig;

namespace deckle {

inline constexpr std::string_view default_font = "Lato";

/// The installed fonts, and the deck's own files. Immutable, so threads share it.
class Fonts {
 public:
  Fonts(const std::vector<Setting>& font_files, Files& files);

  [[nodiscard]] FcConfig* config() const { return config_.get(); }
  /// Ignores case and spaces, as Fontconfig does.
  [[nodiscard]] bool has_family(std::string_view name) const { return families_.contains(family_key(name)); }
  /// The default family, and then as many others as it takes to have every character of `text`.
  [[nodiscard]] Names families_for(std::string_view text) const;
  /// What to try instead of a family that is not there.
  [[nodiscard]] std::string hint_for(std::string_view name) const;

  /// Starts loading the installed fonts on another thread, for a command that is about to need them.
  static const std::shared_future<void>& preload();

  static std::string family_key(std::string_view name);

 private:
  void add_file(const Setting& file, Files& files);

  std::shared_ptr<FcConfig> config_;
  std::map<std::string, std::string> families_;
};

}  // namespace deckle
