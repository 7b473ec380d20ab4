#include "text/fonts.hpp"

#include <fmt/format.h>
#include <fontconfig/fontconfig.h>

#include <set>

#include "core/bytes.hpp"
#include "core/handle.hpp"
#include "core/limits.hpp"
#include "core/suggest.hpp"
#include "core/unicode.hpp"
#include "core/wording.hpp"

namespace deckle {
namespace {

/// Whether a TrueType or OpenType file ends before its last table does. FreeType opens such a file, and then
/// draws nothing for the glyphs that are gone.
bool is_cut_short(std::string_view bytes) {
  if (number_at(bytes, 0, 4) != 0x10000 && !bytes.starts_with("OTTO")) return false;
  for (std::size_t table = 0; table < number_at(bytes, 4, 2); ++table) {
    const std::size_t record = 12 + 16 * table;
    if (number_at(bytes, record + 8, 4) + number_at(bytes, record + 12, 4) > bytes.size()) return true;
  }
  return false;
}

}  // namespace

FontConfig installed_fonts() {
  // Pango would load a second configuration as the default of the process, and nothing may depend on that one.
  static std::once_flag emptied;
  std::call_once(emptied, [] { FcConfigSetCurrent(Handle<FcConfig, FcConfigDestroy>(FcConfigCreate()).get()); });
  Handle<FcConfig, FcConfigDestroy> config(FcInitLoadConfigAndFonts());
  if (!config) throw Error({}, "cannot load the system's fonts", "install fontconfig");
  return config;
}

Fonts::Fonts(FontConfig installed) : config_(std::move(installed)) { list_families(); }

Fonts::Fonts(FontConfig installed, const std::vector<Setting>& font_files, Files& files)
    : config_(std::move(installed)) {
  Diagnostics problems;
  for (const Setting& file : font_files) problems.attempt([&] { add_file(file, files); });
  problems.throw_if_errors();
  list_families();
}

void Fonts::list_families() {
  for (const FcSetName source : {FcSetSystem, FcSetApplication}) {
    const FcFontSet* set = FcConfigGetFonts(config_.get(), source);
    for (int font = 0; set && font < set->nfont; ++font) {
      FcChar8* family = nullptr;
      for (int i = 0; FcPatternGetString(set->fonts[font], FC_FAMILY, i, &family) == FcResultMatch; ++i) {
        const std::string name = reinterpret_cast<const char*>(family);
        families_.emplace(family_key(name), name);
      }
    }
  }
}

void Fonts::add_file(const Setting& file, Files& files) {
  const std::filesystem::path path = std::filesystem::absolute(file.path());
  const auto count = [&] {
    const FcFontSet* set = FcConfigGetFonts(config_.get(), FcSetApplication);
    return set ? set->nfont : 0;
  };
  const int before = count();
  if (!is_cut_short(files.read(file.path(), "the font", limits::asset_bytes, file.where()))) {
    FcConfigAppFontAddFile(config_.get(), reinterpret_cast<const FcChar8*>(path.c_str()));
  }
  if (count() > before) return;
  throw Error(file.where(),
              fmt::format("cannot use the font {}: it is damaged, or is not a font", quote(file.path().string())),
              "use a whole .ttf or .otf file");
}

Names Fonts::families_for(std::string_view text) const {
  const Handle<FcPattern, FcPatternDestroy> wanted(
      FcNameParse(reinterpret_cast<const FcChar8*>(std::string(default_font).c_str())));
  FcConfigSubstitute(config(), wanted.get(), FcMatchPattern);
  FcDefaultSubstitute(wanted.get());
  FcResult result{};
  const Handle<FcFontSet, FcFontSetDestroy> nearest_first(FcFontSort(config(), wanted.get(), FcTrue, nullptr, &result));
  std::set<char32_t> missing;
  for (std::size_t position = 0; position < text.size();) missing.insert(next_code_point(text, position).value_or(' '));
  Names families{std::string(default_font)};
  for (int font = 0; nearest_first && font < nearest_first->nfont; ++font) {
    FcCharSet* characters = nullptr;
    FcChar8* family = nullptr;
    FcPatternGetCharSet(nearest_first->fonts[font], FC_CHARSET, 0, &characters);
    FcPatternGetString(nearest_first->fonts[font], FC_FAMILY, 0, &family);
    const bool helps = characters && family &&
                       std::erase_if(missing, [&](char32_t c) { return FcCharSetHasChar(characters, c) != 0; }) > 0;
    if (helps && !has(families, reinterpret_cast<const char*>(family))) {
      families.emplace_back(reinterpret_cast<const char*>(family));
    }
  }
  return families;
}

std::string Fonts::hint_for(std::string_view name) const {
  if (name == default_font) return "install it (the package is fonts-lato), or name another font";
  Names all;
  Names related;
  const std::string first_word = family_key(split(name, ' ').front());
  for (const auto& [key, family] : families_) {
    all.push_back(family);
    if (key.starts_with(first_word)) related.push_back(family);
  }
  if (nearest(name, all)) return suggest(name, all);
  return "install it, or list its file under 'fonts:' in the deck; installed are " +
         enumerate(related.empty() ? all : related, "and");
}

std::string Fonts::family_key(std::string_view name) {
  std::string key = lower(name);
  std::erase(key, ' ');
  return key;
}

}  // namespace deckle
