#include "text/hyphenator.hpp"

#include <fmt/format.h>
#include <glib.h>
#include <hyphen.h>

#include <algorithm>
#include <cstdlib>
#include <filesystem>
#include <map>
#include <mutex>

#include "core/diagnostic.hpp"
#include "core/handle.hpp"
#include "core/unicode.hpp"
#include "core/wording.hpp"
#include "platform/own_files.hpp"

namespace deckle {
namespace {

constexpr std::size_t shortest_word = 6;
constexpr std::size_t least_before = 2;
constexpr std::size_t least_after = 3;
constexpr char32_t soft_hyphen = 0xAD;

std::filesystem::path users_patterns() { return std::filesystem::path(g_get_user_data_dir()) / "hyphen"; }

/// Patterns are named as LibreOffice names them: hyph_de_DE.dic. A bare language takes its home country's.
std::filesystem::path find_patterns(const std::string& language, const Files& files) {
  std::string tag = lower(language);
  std::ranges::replace(tag, '-', '_');
  const std::string bare = tag.substr(0, tag.find('_'));
  Paths folders{own_folder("hyphen"), users_patterns()};
  for (const char* const* data = g_get_system_data_dirs(); *data; ++data)
    folders.push_back(std::filesystem::path(*data) / "hyphen");
  Paths installed;
  for (const auto& folder : folders) installed = concatenated(std::move(installed), files.list(folder));
  for (const std::string& wanted : {tag, bare + "_" + (bare == "en" ? "us" : bare), bare, bare + "_*"}) {
    for (const auto& file : installed) {
      if (matches_glob("hyph_" + wanted + ".dic", lower(file.filename().string()))) return file;
    }
  }
  return {};
}

/// Debian names the country only for English and Portuguese.
std::string package_suffix(const std::string& language) {
  const std::string tag = lower(language);
  const std::string bare = tag.substr(0, tag.find('-'));
  if (bare == "en") return tag == "en-gb" ? tag : "en-us";
  if (bare == "pt") return tag == "pt-br" ? tag : "pt-pt";
  return bare;
}

}  // namespace

struct Hyphenator::Patterns {
  Handle<HyphenDict, hnj_hyphen_free> dictionary;

  /// For each letter of a word in lower case, an odd digit if a hyphen may follow it.
  [[nodiscard]] std::string digits(const std::string& word) const {
    gsize length = 0;
    const Handle<char, g_free> encoded(
        g_convert(word.c_str(), -1, dictionary->cset, "UTF-8", nullptr, &length, nullptr));
    std::string digits(word.size() + 5, '0');
    if (!encoded) return digits;
    char** respellings = nullptr;
    int* positions = nullptr;
    int* cuts = nullptr;
    hnj_hyphen_hyphenate2(dictionary.get(), encoded.get(), static_cast<int>(length), digits.data(), nullptr,
                          &respellings, &positions, &cuts);
    // A break that would change the spelling is not taken.
    for (gsize i = 0; respellings && i < length; ++i) {
      if (respellings[i]) digits[i] = '0';
      std::free(respellings[i]);
    }
    std::free(static_cast<void*>(respellings));
    std::free(positions);
    std::free(cuts);
    return digits;
  }
};

Hyphenator::Hyphenator(const std::string& language, const Files& files) {
  // The German ones take longer to load than a deck takes to lay out, and a server does that after each change.
  static std::mutex mutex;
  static std::map<std::filesystem::path, Patterns> loaded;
  const std::filesystem::path file = find_patterns(language, files);
  const std::scoped_lock lock(mutex);
  Patterns& known = loaded[file];
  if (!known.dictionary) known.dictionary.reset(hnj_hyphen_load(path_text(file).c_str()));
  patterns_ = &known;
  if (patterns_->dictionary) return;
  throw Error({}, fmt::format("no hyphenation patterns are installed for the language {}", quote(language)),
              fmt::format("install them (Debian's package is hyphen-{}), put LibreOffice's .dic file in {}, or correct "
                          "the deck's 'language'",
                          package_suffix(language), path_text(users_patterns())));
}

std::vector<int> Hyphenator::points(const std::string& text) const {
  std::vector<int> points;
  for (std::size_t position = 0; position < text.size();) {
    std::string word;
    std::vector<int> starts;
    bool is_hyphenated_by_hand = false;
    while (position < text.size()) {
      const auto start = static_cast<int>(position);
      const char32_t c = next_code_point(text, position).value_or(' ');
      if (g_unichar_isalpha(c) == 0 && c != soft_hyphen) break;
      is_hyphenated_by_hand = is_hyphenated_by_hand || c == soft_hyphen;
      starts.push_back(start);
      append_utf8(word, lower_case(c));
    }
    if (starts.size() < shortest_word || is_hyphenated_by_hand) continue;
    const std::string digits = patterns_->digits(word);
    for (std::size_t letters = least_before; letters + least_after <= starts.size(); ++letters) {
      if (digits[letters - 1] % 2 == 1) points.push_back(starts[letters]);
    }
  }
  return points;
}

}  // namespace deckle
