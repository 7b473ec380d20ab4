#include "text/fonts.hpp"

#include <fmt/format.h>
#include <fontconfig/fontconfig.h>
#include <glib.h>

#include <algorithm>
#include <limits>
#include <set>

#include "core/bytes.hpp"
#include "core/handle.hpp"
#include "core/limits.hpp"
#include "core/suggest.hpp"
#include "core/unicode.hpp"
#include "core/wording.hpp"
#include "embedded/font_rules_xml.hpp"
#include "platform/own_files.hpp"
#include "platform/scratch_file.hpp"
#include "text/glyph_shapes.hpp"

namespace deckle {
namespace {

constexpr const char* shipped_file_property = "deckle-file";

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

bool is_invisible(char32_t character) {
  const bool selects_a_variant = character >= 0xFE00 && character <= 0xFE0F;
  return selects_a_variant || g_unichar_type(character) == G_UNICODE_FORMAT || g_unichar_isspace(character) != 0;
}

bool covers(FcPattern* font, char32_t character) {
  FcCharSet* characters = nullptr;
  return FcPatternGetCharSet(font, FC_CHARSET, 0, &characters) == FcResultMatch &&
         FcCharSetHasChar(characters, character) != 0;
}

bool has_colors(FcPattern* font) {
  FcBool colored = FcFalse;
  FcPatternGetBool(font, FC_COLOR, 0, &colored);
  return colored != FcFalse;
}

/// A colour font may cover a character in a form that cannot be drawn.
bool draws(FcPattern* font, char32_t character) {
  return covers(font, character) && (!has_colors(font) || GlyphShapes(face_of(font)).draws(character));
}

using Config = Handle<FcConfig, FcConfigDestroy>;

const FcChar8* as_bytes(const std::string& text) { return reinterpret_cast<const FcChar8*>(text.c_str()); }

std::string as_elements(const char* name, FcStrList* folders) {
  const Handle<FcStrList, FcStrListDone> list(folders);
  std::string xml;
  while (const FcChar8* folder = FcStrListNext(folders)) {
    const Handle<char, g_free> element(
        g_markup_printf_escaped("<%s>%s</%s>", name, reinterpret_cast<const char*>(folder), name));
    xml += element.get();
  }
  return xml;
}

/// Whether the file, or what it is a link to, is in one of the folders of installed fonts.
bool is_installed(const std::filesystem::path& file, FcConfig* config) {
  Paths folders;
  for (const char* const* data = g_get_system_data_dirs(); *data; ++data)
    folders.push_back(std::string(*data) + "/fonts");
  const Handle<FcStrList, FcStrListDone> scanned(FcConfigGetFontDirs(config));
  while (const FcChar8* folder = FcStrListNext(scanned.get()))
    folders.emplace_back(reinterpret_cast<const char*>(folder));
  return std::ranges::any_of(folders, [place = real_place(file), real = real_path(file)](const auto& folder) {
    return is_within(place, real_path(folder)) || is_within(real, real_path(folder));
  });
}

/// The machine's Lato may be another release, with other widths, and a lock would then show changes.
void prefer_carried(FcFontSet& set, const std::filesystem::path& carried) {
  const std::span fonts(set.fonts, static_cast<std::size_t>(set.nfont));
  const auto is_carried = [&](FcPattern* font) { return is_within(join(strings_of(font, FC_FILE), ""), carried); };
  Names families;
  for (FcPattern* font : fonts) {
    if (is_carried(font)) families.push_back(strings_of(font, FC_FAMILY).at(0));
  }
  set.nfont = 0;
  for (FcPattern* font : fonts) {
    const Names names = strings_of(font, FC_FAMILY);
    if (!names.empty() && has(families, names.front()) && !is_carried(font)) {
      FcPatternDestroy(font);
    } else {
      set.fonts[set.nfont++] = font;
    }
  }
}

/// An archive brings its own list of places, since the machine may have no Fontconfig.
Config font_places(const std::optional<std::filesystem::path>& carried) {
  Config config(FcConfigCreate());
  if (carried) {
    FcConfigParseAndLoad(config.get(), as_bytes(path_text(*carried / "fonts.conf")), FcTrue);
    return config;
  }
  // FcInitLoadConfig() has defaults for what the files leave out, but takes twice as long: it also reads every rule
  // that is not in use.
  const bool is_whole = FcConfigParseAndLoad(config.get(), nullptr, FcFalse) != 0 &&
                        !as_elements("cachedir", FcConfigGetCacheDirs(config.get())).empty();
  return is_whole ? std::move(config) : Config(FcInitLoadConfig());
}

}  // namespace

Names strings_of(FcPattern* pattern, const char* property) {
  Names values;
  FcChar8* value = nullptr;
  for (int i = 0; FcPatternGetString(pattern, property, i, &value) == FcResultMatch; ++i) {
    values.emplace_back(reinterpret_cast<const char*>(value));
  }
  return values;
}

FontFace face_of(FcPattern* font) {
  const Names shipped = strings_of(font, shipped_file_property);
  FontFace face{join(shipped.empty() ? strings_of(font, FC_FILE) : shipped, ""), 0,
                join(strings_of(font, FC_FONT_VARIATIONS), ","), join(strings_of(font, FC_POSTSCRIPT_NAME), ",")};
  FcPatternGetInteger(font, FC_INDEX, 0, &face.index);
  face.has_colors = has_colors(font);
  face.is_shipped = !shipped.empty();
  return face;
}

FontConfig installed_fonts() {
  // Pango and librsvg fall back on the fonts of the process. Those stay empty, so that nothing depends on them.
  static std::once_flag emptied;
  std::call_once(emptied, [] { FcConfigSetCurrent(Config(FcConfigCreate()).get()); });
  // The machine says where its fonts are, and no more: its rules would change line spacing and the choice of fonts.
  const std::optional<std::filesystem::path> carried = g_getenv("FONTCONFIG_FILE") ? std::nullopt : carried_fonts();
  const Config machine = font_places(carried);
  Config config(FcConfigCreate());
  const auto load = [&](const std::string& xml) {
    return FcConfigParseAndLoadFromMemory(config.get(), as_bytes(xml), FcTrue) != 0;
  };
  if (!machine ||
      !load("<fontconfig>" + as_elements("dir", FcConfigGetFontDirs(machine.get())) +
            as_elements("cachedir", FcConfigGetCacheDirs(machine.get())) + "</fontconfig>") ||
      !load(std::string(embedded::font_rules_xml)) || FcConfigBuildFonts(config.get()) == 0) {
    throw Error({}, "cannot load the system's fonts", "install fontconfig");
  }
  if (carried) prefer_carried(*FcConfigGetFonts(config.get(), FcSetSystem), *carried);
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
      for (const std::string& name : strings_of(set->fonts[font], FC_FAMILY)) {
        families_.try_emplace(family_key(name), Family{name, {}}).first->second.faces.push_back(set->fonts[font]);
      }
    }
  }
}

void Fonts::add_file(const Setting& file, Files& files) {
  const std::string path = path_text(absolute_path(file.path()));
  if (is_installed(path, config())) files.allow(path);
  const std::string bytes = files.read(file.path(), "the font", limits::asset_bytes, file.where());
  shipped_.emplace_back(path, Hash().add(bytes));
  std::string readable = path;
  // HarfBuzz would find no glyphs in a web font.
  if (bytes.starts_with("wOF2") && !can_unpack_woff2()) {
    throw Error(file.where(),
                fmt::format("cannot use the font {}: this system's FreeType was built without WOFF2",
                            quote(path_text(file.path()))),
                "use its .ttf, .otf or .woff file");
  }
  if (bytes.starts_with("wOF")) readable = scratch_name(unpack_web_font(bytes));
  const auto added = [&] {
    const FcFontSet* set = FcConfigGetFonts(config(), FcSetApplication);
    return set ? std::span(set->fonts, static_cast<std::size_t>(set->nfont)) : std::span<FcPattern*>();
  };
  const std::size_t before = added().size();
  if (!is_cut_short(bytes)) FcConfigAppFontAddFile(config(), as_bytes(readable));
  if (added().size() == before) {
    throw Error(file.where(),
                fmt::format("cannot use the font {}: it is damaged, or is not a font", quote(path_text(file.path()))),
                "use a whole .ttf, .otf, .woff or .woff2 file");
  }
  for (FcPattern* font : added().subspan(before)) {
    FcPatternAddString(font, shipped_file_property, as_bytes(path));
    // Of two faces that suit equally, Fontconfig takes the later version.
    FcPatternDel(font, FC_FONTVERSION);
    FcPatternAddInteger(font, FC_FONTVERSION, std::numeric_limits<int>::max());
  }
}

Names Fonts::families_for(std::string_view text) const {
  const Handle<FcPattern, FcPatternDestroy> wanted(
      FcNameParse(reinterpret_cast<const FcChar8*>(std::string(default_font).c_str())));
  FcConfigSubstitute(config(), wanted.get(), FcMatchPattern);
  FcDefaultSubstitute(wanted.get());
  FcResult result{};
  const Handle<FcFontSet, FcFontSetDestroy> nearest_first(
      FcFontSort(config(), wanted.get(), FcFalse, nullptr, &result));
  const std::u32string characters = code_points(text, ' ');
  std::set<char32_t> missing(characters.begin(), characters.end());
  std::erase_if(missing, is_invisible);
  Names families{std::string(default_font)};
  const std::span fonts(nearest_first ? nearest_first->fonts : nullptr,
                        static_cast<std::size_t>(nearest_first ? nearest_first->nfont : 0));
  const auto gain = [&](FcPattern* font) {
    return std::ranges::count_if(missing, [&](char32_t c) { return draws(font, c); });
  };
  // The nearest is the default font. After it, one that has much saves several that each have a little.
  for (auto best = fonts.begin(); best != fonts.end();) {
    const Names names = strings_of(*best, FC_FAMILY);
    const bool helps = std::erase_if(missing, [&](char32_t c) { return draws(*best, c); }) > 0;
    if (helps && !names.empty()) add_if_new(families, names.front());
    best = std::ranges::max_element(fonts, {}, gain);
    if (gain(*best) == 0) break;
  }
  return families;
}

bool Fonts::family_has(std::string_view name, std::u32string_view characters) const {
  const auto found = families_.find(family_key(name));
  return found != families_.end() && std::ranges::any_of(found->second.faces, [&](FcPattern* face) {
           return std::ranges::all_of(characters, [&](char32_t c) { return is_invisible(c) || covers(face, c); });
         });
}

bool Fonts::family_has_colors(std::string_view name) const {
  const auto found = families_.find(family_key(name));
  return found != families_.end() && std::ranges::any_of(found->second.faces, has_colors);
}

std::string Fonts::hint_for(std::string_view name) const {
  if (name == default_font) return "install it (the package is fonts-lato), or name another font";
  Names all;
  Names related;
  const std::string first_word = family_key(split(name, ' ').front());
  for (const auto& [key, family] : families_) {
    all.push_back(family.name);
    if (key.starts_with(first_word)) related.push_back(family.name);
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
