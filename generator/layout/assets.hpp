#pragma once

#include <functional>
#include <mutex>
#include <unordered_map>

#include "core/files.hpp"
#include "layout/art.hpp"
#include "layout/fonts.hpp"
#include "layout/template.hpp"

namespace deckle {

/// A deck's templates, art and fonts, each loaded when it is first needed and only once. Thread-safe.
class Assets {
 public:
  Assets(Files& files, std::vector<Setting> font_files, std::vector<Setting> icons)
      : files_(files), font_files_(std::move(font_files)), icons_(std::move(icons)) {}

  const Template& load_template(const Setting& file);
  ArtPtr art(const Setting& file, const std::optional<Setting>& stylesheet = std::nullopt);
  /// One of the deck's `icons:`. An unknown name is an error at `used_at`.
  ArtPtr icon(const std::string& name, const Location& used_at);
  const Fonts& fonts();

 private:
  /// Remembers what loading gave, an error too. Threads wait only for the entry that they ask for.
  template <typename Asset>
  class Cache {
   public:
    /// An error with no place of its own is thrown at `asked_at`.
    std::shared_ptr<const Asset> get(const std::string& key, const Location& asked_at,
                                     const std::function<std::shared_ptr<const Asset>()>& load);

   private:
    struct Entry {
      std::mutex mutex;
      std::shared_ptr<const Asset> asset;
      std::vector<Diagnostic> problems;
    };
    std::mutex mutex_;
    std::unordered_map<std::string, Entry> entries_;
  };

  Files& files_;
  std::vector<Setting> font_files_;
  std::vector<Setting> icons_;
  Cache<Template> templates_;
  Cache<Art> art_;
  Cache<Fonts> fonts_;
};

}  // namespace deckle
