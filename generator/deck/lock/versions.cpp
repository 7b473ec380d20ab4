#include "deck/lock/versions.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>

#include "core/json.hpp"
#include "core/limits.hpp"
#include "core/wording.hpp"
#include "input/encoding.hpp"
#include "input/tables/json_reader.hpp"

namespace deckle {
namespace {

/// 0 for what is not one.
std::size_t version_number(std::string_view text) {
  std::uint32_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc() && end == text.data() + text.size() && !text.starts_with('0') ? number : 0;
}

Version read_version(Files& files, const std::filesystem::path& path, std::size_t number) try {
  const Location file = Location::of_file(path);
  const Setting whole(parse_json(decode_text(path, files.read(path, "the version", limits::asset_bytes, file))), file,
                      "the file");
  const auto at = [&](const char* key) {
    const Value* value = whole.map().find(key);
    return Setting(value ? *value : Value(), file, key);
  };
  return {number,
          at("version").text(),
          at("date").text(),
          at("note").text(),
          at("cards").count(0, limits::deck_values),
          at("digest").text(),
          mapped(at("pictures").list(), &Value::to_text)};
} catch (const Error& error) {
  throw error.amended([&](Diagnostic& problem) {
    problem.where = problem.where.source ? problem.where : Location::of_file(path);
    problem.message = "this record of a version is damaged: " + problem.message;
    problem.hint = "restore it from version control, or delete it to do without that version";
  });
}

}  // namespace

std::string Version::title() const { return name.empty() ? fmt::format("number {}", number) : "version " + name; }

Map Version::facts() const {
  return {{"number", Value(number)},
          {"version", Value(name)},
          {"date", Value(date)},
          {"note", Value(note)},
          {"cards", Value(cards)}};
}

std::string Version::to_text() const {
  Map all = facts();
  all.set("digest", Value(digest));
  all.set("pictures", list_of(pictures));
  return json_document(Value(std::move(all)), 1);
}

Versions::Versions(Files& files, const std::filesystem::path& deck)
    : files_(files), folder_(std::filesystem::path(deck).replace_extension(".versions")) {
  if (files.is_link(folder_))
    throw Error(Location::of_file(folder_), "this is a link, so no version is read or kept there",
                "put the folder itself in its place");
  if (!files.exists(folder_)) return;
  for (const auto& path : files.list(folder_)) {
    const std::size_t number = version_number(path.stem().string());
    last_number_ = std::max(last_number_, number);
    if (number > 0 && path.extension() == ".json") all_.push_back(read_version(files, path, number));
  }
  std::ranges::sort(all_, {}, &Version::number);
}

const Version& Versions::find(const Setting& wanted) const {
  const std::string text = wanted.text();
  const auto latest = [&](std::string_view name) -> const Version* {
    const auto found = std::find_if(all_.rbegin(), all_.rend(),
                                    [&](const Version& each) { return !name.empty() && each.name == name; });
    return found == all_.rend() ? nullptr : &*found;
  };
  const Version* named = latest(text) || !text.starts_with('v') ? latest(text) : latest(text.substr(1));
  const Version* numbered = find_by(all_, version_number(text.substr(text.starts_with('#') ? 1 : 0)), &Version::number);
  if (named && numbered && numbered->name != text) {
    throw Error(
        Location::of_file(folder_),
        fmt::format("{} is both a version, whose number is {}, and the number of another", quote(text), named->number),
        fmt::format("write v{0} for the version, or '#{0}' for the number", text));
  }
  if (named || numbered) return named ? *named : *numbered;
  throw Error(Location::of_file(folder_), "there is no version " + quote(text),
              all_.empty() ? "each 'deckle lock' keeps one, and there is none yet"
                           : "the last is " + all_.back().title() + "; 'deckle versions' lists them all");
}

std::string Versions::spelling_of(std::size_t number) const {
  const std::string text = std::to_string(number);
  return find_by(all_, text, &Version::name) ? "#" + text : text;
}

Lock Versions::lock_of(const Version& version) const {
  const auto path = file_of(version.number, ".lock");
  if (auto lock = read_lock(files_, path)) return std::move(*lock);
  throw Error(Location::of_file(path), fmt::format("the lock of {} is missing", version.title()),
              "restore it from version control");
}

std::filesystem::path Versions::file_of(std::size_t number, std::string_view extension) const {
  return folder_ / fmt::format("{}{}", number, extension);
}

}  // namespace deckle
