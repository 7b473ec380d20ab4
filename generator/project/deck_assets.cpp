#include "project/deck_assets.hpp"

#include <fmt/format.h>

#include "core/limits.hpp"
#include "core/suggest.hpp"
#include "input/encoding.hpp"
#include "input/yaml/parser.hpp"

namespace deckle {
namespace {

/// `icons.svg#heart` is a file and an id, unless a file is called all of that.
std::pair<std::filesystem::path, std::string> split_element(const std::filesystem::path& path, const Files& files) {
  constexpr std::string_view mark = ".svg#";
  const std::string name = path.filename().string();
  const std::size_t found = lower(name).find(mark);
  if (found == std::string::npos || files.is_file(path)) return {path, ""};
  return {path.parent_path() / name.substr(0, found + mark.size() - 1), name.substr(found + mark.size())};
}

}  // namespace

template <typename Asset>
std::shared_ptr<const Asset> AssetCache<Asset>::get(const std::string& key, const Location& asked_at,
                                                    const std::function<std::shared_ptr<const Asset>()>& load) {
  std::unique_lock all(mutex_);
  Entry& entry = entries_[key];
  all.unlock();
  const std::scoped_lock one(entry.mutex);
  try {
    if (!entry.asset && entry.problems.empty()) entry.asset = load();
  } catch (const Error& error) {
    entry.problems = error.diagnostics();
  }
  if (entry.asset) return entry.asset;
  throw Error(entry.problems).amended([&](Diagnostic& problem) {
    if (!problem.where.source) problem.where = asked_at;
  });
}

void AssetFiles::note(const std::filesystem::path& path, Files& files) {
  const FileStamp stamp = files.note(path);
  const std::scoped_lock lock(mutex_);
  stamps_.try_emplace(path, stamp);
}

bool AssetFiles::are_current(Files& files) const {
  const std::scoped_lock lock(mutex_);
  return files.still_has(stamps_);
}

DeckAssets::DeckAssets(Files& files, const Deck& deck, std::future<FontConfig> installed_fonts)
    : files_(files),
      lasting_files_(std::make_shared<Files>(files)),
      deck_(deck),
      installed_fonts_(std::move(installed_fonts)),
      loaded_{std::make_shared<LoadedAssets::Templates>(), std::make_shared<LoadedAssets::Artwork>()} {}

void DeckAssets::prepare(Styles styles, LoadedAssets earlier) {
  styles_ = std::move(styles);
  if (earlier.templates && earlier.templates->files.are_current(files_))
    loaded_.templates = std::move(earlier.templates);
  if (earlier.art && !earlier.art->uses_fonts && earlier.art->files.are_current(files_))
    loaded_.art = std::move(earlier.art);
}

const Template& DeckAssets::load_template(const Setting& file) {
  const auto path = file.path();
  return *loaded_.templates->by_name.get(path_text(path), file.where(), [&] {
    loaded_.templates->files.note(path, files_);
    return std::make_shared<const Template>(read_template(read_yaml(files_, path, "the template", {})));
  });
}

Cut DeckAssets::cut_for(const Setting& file, Size size) {
  const auto is_file = [&](const std::optional<Expr>& side) {
    const auto name = side ? side->constant() : std::nullopt;
    return name && name->value().truthy() && normal_path(name->path()) == normal_path(file.path());
  };
  std::vector<const Look*> looks;
  for (const Set& set : deck_.sets)
    looks = concatenated(std::move(looks), mapped(set.groups, [](const Group& group) { return &group.look; }));
  if (std::ranges::all_of(looks, [](const Look* look) { return look->cut.is_box() && look->cut.safe == Cut().safe; }))
    return {size};
  // By its size alone only a hexagon is known, since an icon may well be as large as a round token.
  const auto likeness = [&](const Look* look) {
    const bool has_size = to_string(look->cut.size) == to_string(size);
    if (is_file(look->front) || is_file(look->back)) return has_size ? 3 : 2;
    return has_size && look->cut.shape == CardShape::hex ? 1 : 0;
  };
  const Look* best = std::ranges::max(looks, {}, likeness);
  return likeness(best) > 0 ? Cut{size, best->cut.shape, best->cut.corner, best->cut.safe} : Cut{size};
}

ArtPtr DeckAssets::art(const Setting& file, const std::optional<Setting>& stylesheet) {
  const auto path = file.path();
  const auto css_path = stylesheet ? stylesheet->path() : std::filesystem::path();
  return loaded_.art->by_name.get(path_text(path) + '\0' + path_text(css_path), file.where(), [&] {
    const auto read = [&](const std::filesystem::path& part, std::string_view what, std::size_t limit) {
      loaded_.art->files.note(part, files_);
      return files_.read(part, what, limit, {});
    };
    const auto read_image = [&](const std::filesystem::path& image) {
      return read(image, "the image", limits::asset_bytes);
    };
    const auto fonts = [&] {
      loaded_.art->uses_fonts = true;
      return shared_fonts();
    };
    const std::string css =
        stylesheet ? decode_text(css_path, read(css_path, "the stylesheet", limits::yaml_bytes))->text : "";
    const auto [image, element] = split_element(path, files_);
    return loaded_.art->pictures->load(image, element, read_image(image), css, {fonts, read_image}, lasting_files_);
  });
}

ArtPtr DeckAssets::icon(const std::string& name, const Location& used_at) {
  if (const Setting* icon = find_by(deck_.icons, name, &Setting::key)) return art(*icon, std::nullopt);
  throw Error(
      used_at, fmt::format("unknown icon {{{}}}", name),
      suggest_or(name, deck_.icon_names(), "add it under 'icons:' in the deck, or write \\{ to print the brace"));
}

const Hyphenator& DeckAssets::hyphenator(const Location& used_at) {
  return *hyphenator_.get("", used_at, [&] { return std::make_shared<const Hyphenator>(styles().language, files_); });
}

std::shared_ptr<const Fonts> DeckAssets::shared_fonts() {
  return fonts_.get("", {}, [&] { return std::make_shared<const Fonts>(installed_fonts_.get(), deck_.fonts, files_); });
}

}  // namespace deckle
