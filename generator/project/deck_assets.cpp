#include "project/deck_assets.hpp"

#include <fmt/format.h>

#include "core/limits.hpp"
#include "core/suggest.hpp"
#include "input/encoding.hpp"
#include "input/yaml/parser.hpp"

namespace deckle {
namespace {

/// `icons.svg#heart` is a file and an id, unless a file is called all of that.
std::pair<std::filesystem::path, std::string> split_element(const std::filesystem::path& path) {
  constexpr std::string_view mark = ".svg#";
  const std::string name = path.filename().string();
  const std::size_t found = lower(name).find(mark);
  if (std::error_code error; found == std::string::npos || std::filesystem::exists(path, error)) return {path, ""};
  return {path.parent_path() / name.substr(0, found + mark.size() - 1), name.substr(found + mark.size())};
}

}  // namespace

template <typename Asset>
std::shared_ptr<const Asset> DeckAssets::Cache<Asset>::get(const std::string& key, const Location& asked_at,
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
  std::vector<Diagnostic> problems = entry.problems;
  for (Diagnostic& problem : problems) {
    if (!problem.where.source) problem.where = asked_at;
  }
  throw Error(std::move(problems));
}

const Template& DeckAssets::load_template(const Setting& file) {
  const auto path = file.path();
  return *templates_.get(path.string(), file.where(), [&] {
    return std::make_shared<const Template>(read_template(*read_yaml(files_, path, "the template", {})));
  });
}

ArtPtr DeckAssets::art(const Setting& file, const std::optional<Setting>& stylesheet) {
  const auto path = file.path();
  const auto css_path = stylesheet ? stylesheet->path() : std::filesystem::path();
  return art_.get(path.string() + '\0' + css_path.string(), file.where(), [&] {
    std::string css;
    if (stylesheet) css = decode_text(css_path, files_.read(css_path, "the stylesheet", limits::yaml_bytes, {}))->text;
    const auto read = [&](const std::filesystem::path& image) {
      return files_.read(image, "the image", limits::asset_bytes, {});
    };
    const auto [image, element] = split_element(path);
    return pictures_->load(image, element, read(image), css, {[&] { return shared_fonts(); }, read});
  });
}

ArtPtr DeckAssets::icon(const std::string& name, const Location& used_at) {
  Names names;
  for (const Setting& icon : deck_.icons) {
    if (icon.key() == name) return art(icon, std::nullopt);
    names.push_back(icon.key());
  }
  throw Error(used_at, fmt::format("unknown icon {{{}}}", name),
              nearest(name, names) ? suggest(name, names)
                                   : "add it under 'icons:' in the deck, or write \\{ to print the brace");
}

const Hyphenator& DeckAssets::hyphenator(const Location& used_at) {
  return *hyphenator_.get("", used_at, [&] { return std::make_shared<const Hyphenator>(styles().language); });
}

std::shared_ptr<const Fonts> DeckAssets::shared_fonts() {
  return fonts_.get("", {}, [&] { return std::make_shared<const Fonts>(installed_fonts_.get(), deck_.fonts, files_); });
}

}  // namespace deckle
