#pragma once

#include <future>

#include "deck/deck.hpp"
#include "layout/assets.hpp"
#include "picture/pictures.hpp"
#include "platform/files.hpp"

namespace deckle {

/// Remembers what loading gave, an error too. Threads wait only for the entry that they ask for.
template <typename Asset>
class AssetCache {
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

/// The files that some assets came from, as they were then. Thread-safe.
class AssetFiles {
 public:
  void note(const std::filesystem::path& path, Files& files);
  /// Whether `files` would give the same.
  [[nodiscard]] bool are_current(Files& files) const;

 private:
  mutable std::mutex mutex_;
  FileStamps stamps_;
};

/// What has been loaded. A later run of the same deck takes over each part whose files have not changed.
struct LoadedAssets {
  struct Templates {
    AssetFiles files;
    AssetCache<Template> by_name;
  };
  struct Artwork {
    AssetFiles files;
    std::shared_ptr<Pictures> pictures = std::make_shared<Pictures>();
    AssetCache<Art> by_name;
    /// An SVG has text, and so its look depends on the deck's fonts.
    std::atomic<bool> uses_fonts = false;
  };

  std::shared_ptr<Templates> templates{};
  std::shared_ptr<Artwork> art{};
};

/// A deck's templates, art and fonts, each loaded when it is first needed and only once.
class DeckAssets final : public Assets {
 public:
  DeckAssets(Files& files, const Deck& deck, std::future<FontConfig> installed_fonts);

  const Template& load_template(const Setting& file) override;
  Cut cut_for(const Setting& file, Size size) override;
  ArtPtr art(const Setting& file, const std::optional<Setting>& stylesheet) override;
  ArtPtr icon(const std::string& name, const Location& used_at) override;
  Color color_at(const Art& art, Point point) override { return loaded_.art->pictures->color_at(art, point); }
  const Fonts& fonts() override { return *shared_fonts(); }
  const Styles& styles() override { return styles_; }
  const Hyphenator& hyphenator(const Location& used_at) override;

  /// Before anything is laid out.
  void prepare(Styles styles, LoadedAssets earlier);

  /// Draws the art that was loaded, also once the deck is gone.
  [[nodiscard]] std::shared_ptr<const Pictures> pictures() const { return loaded_.art->pictures; }
  [[nodiscard]] const LoadedAssets& loaded() const { return loaded_; }

 private:
  std::shared_ptr<const Fonts> shared_fonts();

  Files& files_;
  /// For pictures that are read again when they are drawn, which may be after this run.
  std::shared_ptr<Files> lasting_files_;
  const Deck& deck_;
  std::future<FontConfig> installed_fonts_;
  LoadedAssets loaded_;
  AssetCache<Fonts> fonts_;
  Styles styles_;
  AssetCache<Hyphenator> hyphenator_;
};

}  // namespace deckle
