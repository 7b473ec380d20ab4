#include "input/tables/picture_folder.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/unicode.hpp"
#include "core/wording.hpp"

namespace deckle {
namespace {

namespace fs = std::filesystem;

/// Systems and editors leave such files beside the user's own.
bool is_hidden(const fs::path& file) {
  const std::string name = file.filename().string();
  return name.starts_with('.') || name.starts_with("~$");
}

/// Sorts as the name does, if capitals do not count and each run of digits is one number.
std::u32string natural_key(const std::string& name) {
  const std::u32string letters = code_points(name, '?');
  std::u32string key;
  for (std::size_t at = 0; at < letters.size();) {
    const std::size_t end = std::min(letters.find_first_not_of(U"0123456789", at), letters.size());
    if (end == at) {
      key += lower_case(letters[at++]);
      continue;
    }
    const std::size_t start = std::min(letters.find_first_not_of(U'0', at), end);
    key += {U'0', static_cast<char32_t>(end - start)};
    key += letters.substr(start, end - start);
    at = end;
  }
  return key;
}

/// "Ace", for `Ace-back`, `Ace_Back` or `Ace back` and that side.
std::optional<std::string> without_side(const std::string& stem, std::string_view side) {
  if (stem.size() < side.size() + 2 || !lower(stem).ends_with(side)) return std::nullopt;
  const std::string rest = stem.substr(0, stem.size() - side.size());
  const std::size_t end = rest.find_last_not_of("-_ ") + 1;
  return end > 0 && end < rest.size() ? std::optional(rest.substr(0, end)) : std::nullopt;
}

std::string name_of_front(const fs::path& picture) {
  const std::string stem = picture.stem().string();
  return without_side(stem, "front").value_or(stem);
}

/// Which pictures are backs, and whose.
class Backs {
 public:
  Backs(const Paths& pictures, const Location& where) {
    std::set<std::string> names;
    for (const fs::path& picture : pictures)
      names.insert({lower(picture.stem().string()), lower(name_of_front(picture))});
    for (const fs::path& picture : pictures) {
      const std::string stem = lower(picture.stem().string());
      const auto owner = without_side(stem, "back");
      const bool is_own = owner && names.contains(*owner);
      if (!is_own && stem != "back" && stem != "cardback" && owner != "card") continue;
      if (const auto [other, is_new] = by_name_.try_emplace(is_own ? *owner : "", picture); !is_new) {
        throw Error(where,
                    fmt::format("{} and {} are both the back of {}", quote(other->second.filename().string()),
                                quote(picture.filename().string()), is_own ? quote(*owner) : "all cards"),
                    "take one out of the folder, or rename it");
      }
      all_.insert(picture);
    }
  }

  [[nodiscard]] bool has(const fs::path& picture) const { return all_.contains(picture); }
  [[nodiscard]] std::optional<fs::path> own(const std::string& name) const { return value_at(by_name_, lower(name)); }
  [[nodiscard]] std::optional<fs::path> common() const { return own(""); }

 private:
  std::map<std::string, fs::path> by_name_;
  std::set<fs::path> all_;
};

}  // namespace

bool is_picture_name(const fs::path& file) {
  return is_among(lower(file.extension().string()), ".png .jpg .jpeg .webp .svg");
}

Paths pictures_in(const fs::path& folder, const Files& files) {
  std::vector<std::pair<std::u32string, fs::path>> sorted;
  for (const fs::path& file : files.list(folder)) {
    if (is_picture_name(file) && !is_hidden(file)) sorted.emplace_back(natural_key(file.stem().string()), file);
  }
  std::ranges::sort(sorted);
  return mapped(sorted, [](const auto& entry) { return entry.second; });
}

Table read_picture_folder(const Located<fs::path>& folder, const fs::path& written, Files& files, Diagnostics& notes) {
  files.check_folder(folder.value, folder.where);
  const Paths pictures = pictures_in(folder.value, files);
  if (pictures.empty()) {
    throw Error(folder.where, fmt::format("the folder {} has no pictures", quote(path_text(folder.value))),
                "put a PNG, JPEG, WebP or SVG file in it for each card");
  }
  for (const fs::path& picture : pictures) files.note(picture);

  const Backs backs(pictures, folder.where);
  const auto path_of = [&](const fs::path& file) { return Value(path_text(normal_path(written / file.filename()))); };
  Table table{make_source(folder.value, "")};
  table.columns = {"name", "picture", "back_picture"};
  for (const std::string& column : table.columns) table.headings.set(column, Value(column));
  Names strays;
  for (const fs::path& picture : pictures) {
    if (backs.has(picture)) continue;
    const std::string stem = picture.stem().string();
    const std::string name = backs.own(stem) || !backs.own(name_of_front(picture)) ? stem : name_of_front(picture);
    const auto back = backs.own(name) ? backs.own(name) : backs.common();
    if (without_side(stem, "back")) strays.push_back(quote(picture.filename().string()));
    table.records.push_back(
        {{{"name", Value(name)}, {"picture", path_of(picture)}, {"back_picture", back ? path_of(*back) : Value("")}},
         picture.filename().string()});
  }

  const auto note = [&](const Names& files_meant, const char* what, const char* hint) {
    if (!files_meant.empty()) notes.add({folder.where, what + enumerate(files_meant, "and"), hint, Severity::note});
  };
  note(strays, "these are no picture's back, so they are cards: ",
       "the back of ace.png is ace-back.png, and that of all others is back.png");
  std::set<fs::path> stems;
  for (const fs::path& picture : pictures) stems.insert(picture.stem());
  const Paths unreadable = filtered(files.list(folder.value), [&](const fs::path& file) {
    return is_among(lower(file.extension().string()), ".gif .tif .tiff .bmp .heic .avif .jxl .jfif .psd .pdf") &&
           !is_hidden(file) && !stems.contains(file.stem());
  });
  note(mapped(unreadable, [](const fs::path& file) { return quote(file.filename().string()); }),
       "these make no card: ", "save each as PNG, JPEG or WebP");
  return table;
}

}  // namespace deckle
