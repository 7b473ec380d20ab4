#include "deck/lock/lock.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <unordered_set>
#include <utility>

#include "core/json.hpp"
#include "core/limits.hpp"
#include "core/wording.hpp"
#include "deck/deck_file.hpp"
#include "input/encoding.hpp"
#include "input/tables/json_reader.hpp"

namespace deckle {
namespace {

constexpr int lock_format = 1;

/// A map of the lock file, all of whose keys must be there.
class Entries {
 public:
  Entries(const Value& value, const std::string& what, const Location& where)
      : setting_(value, where, what), map_(setting_.map()) {}

  [[nodiscard]] Setting operator[](const std::string& key) const {
    const Value* value = map_.find(key);
    if (!value) throw Error(setting_.where(), fmt::format("{} has no {}", setting_.key(), quote(key)));
    return {*value, setting_.where(), key};
  }

  [[nodiscard]] bool has(const std::string& key) const { return map_.find(key) != nullptr; }

  /// Each is empty if the key is not there.
  [[nodiscard]] std::string text_at(const std::string& key) const { return has(key) ? (*this)[key].text() : ""; }
  [[nodiscard]] Map map_at(const std::string& key) const { return has(key) ? (*this)[key].map() : Map(); }

  [[nodiscard]] std::string hash(const std::string& key) const {
    const Setting setting = (*this)[key];
    std::string text = setting.value().is_nil() ? "" : setting.text();
    const bool well_formed =
        text.size() == Hash().hex().size() && text.find_first_not_of("0123456789abcdef") == std::string::npos;
    if (!text.empty() && !well_formed) throw setting.mismatch("a fingerprint", "");
    return text;
  }

 private:
  Setting setting_;
  const Map& map_;
};

Origin read_origin(const Entries& names) {
  return {names["set"].text(), names["group"].text(), names["row"].text(), names["id"].text()};
}

Value contents_of(const Origin& origin) {
  const auto& [set, group, row, id] = origin;
  return Value(Map{{"set", Value(set)}, {"group", Value(group)}, {"row", Value(row)}, {"id", Value(id)}});
}

Lock read_contents(const Entries& root, const Location& file) {
  Lock lock{root["seed"].integer(-largest_seed, largest_seed),
            root["deck_seed"].integer(-largest_seed, largest_seed),
            {},
            root["ink"].choice<Ink>(ink_names),
            root["inputs"].map(),
            {}};
  for (const Value& set : root["sets"].list()) lock.sets.push_back(root["sets"].part(set).text());
  std::unordered_set<std::string> ids;
  for (const Value& entry : root["cards"].list()) {
    const Entries card(entry, fmt::format("card {}", lock.cards.size() + 1), file);
    LockedCard& locked = lock.cards.emplace_back(LockedCard{card["id"].text(), card["set"].text(), card["group"].text(),
                                                            card.hash("source"), card.hash("front"), card.hash("back"),
                                                            card["fields"].map()});
    if (card.has("origin")) locked.origin = read_origin({card["origin"].value(), "an origin", file});
    if (card.has("unedited")) locked.edited = std::exchange(locked.fields, card["unedited"].map());
    locked.front_version = card.text_at("front_version");
    locked.back_version = card.text_at("back_version");
    if (!ids.insert(locked.id).second) throw Error(file, fmt::format("the card {} is in it twice", quote(locked.id)));
  }
  lock.version = root.text_at("version");
  if (root.has("documents")) lock.documents = root["documents"].map();
  for (const auto& [name, entry] : root.map_at("params")) {
    const Entries param(entry, "the param " + quote(name), file);
    lock.params.push_back({name, param["value"].text(), param["deck_value"].value()});
  }
  for (const auto& [group, draws] : root.map_at("draws")) lock.draws[group] = root["draws"].part(draws).map();
  for (const auto& [tag, entry] : root.map_at("translations")) {
    const Entries translation(entry, "the translation " + quote(tag), file);
    lock.translations[tag] = {translation.hash("source"), translation.hash("text")};
  }
  if (root.has("language")) lock.language = language_tag(root["language"]);
  for (const Value& other : root.has("other_languages") ? root["other_languages"].list() : List()) {
    lock.other_languages.push_back(read_contents({other, "another language", file}, file));
  }
  return lock;
}

Error damaged(const Error& cause) {
  const Diagnostic& problem = cause.diagnostics().front();
  return {problem.where, "this lock file is damaged: " + problem.message,
          "restore it from version control; or delete it, to start afresh or to restore one of 'deckle versions'; it "
          "has not been touched"};
}

Value contents_of(const Lock& lock) {
  const auto hash = [](const std::string& text) { return text.empty() ? Value() : Value(text); };
  List cards;
  for (const LockedCard& card : lock.cards) {
    Map entry{{"id", Value(card.id)},        {"fields", Value(card.printed_fields())},
              {"front", hash(card.front)},   {"back", hash(card.back)},
              {"set", Value(card.set)},      {"group", Value(card.group)},
              {"source", Value(card.source)}};
    if (card.origin) entry.set("origin", contents_of(*card.origin));
    if (card.edited) entry.set("unedited", Value(card.fields));
    if (!card.front_version.empty()) entry.set("front_version", Value(card.front_version));
    if (!card.back_version.empty()) entry.set("back_version", Value(card.back_version));
    cards.emplace_back(std::move(entry));
  }
  Map contents{{"format", Value(lock_format)},
               {"seed", Value(static_cast<double>(lock.seed))},
               {"deck_seed", Value(static_cast<double>(lock.deck_seed))},
               {"sets", list_of(lock.sets)},
               {"ink", Value(name_of(lock.ink, ink_names))},
               {"inputs", Value(lock.inputs)}};
  if (!lock.version.empty()) contents.set("version", Value(lock.version));
  if (lock.documents) contents.set("documents", Value(*lock.documents));
  Map params;
  for (const auto& [name, typed, deck_value] : lock.params)
    params.set(name, Value(Map{{"value", Value(typed)}, {"deck_value", deck_value}}));
  if (!params.empty()) contents.set("params", Value(std::move(params)));
  Map draws;
  for (const auto& [group, own] : lock.draws) draws.set(group, Value(own));
  if (!draws.empty()) contents.set("draws", Value(std::move(draws)));
  Map translations;
  for (const auto& [tag, own] : lock.translations)
    translations.set(tag, Value(Map{{"source", Value(own.source)}, {"text", Value(own.text)}}));
  if (!translations.empty()) contents.set("translations", Value(std::move(translations)));
  contents.set("cards", Value(std::move(cards)));
  if (!lock.language.empty()) contents.set("language", Value(lock.language));
  List others = mapped(lock.other_languages, [](const Lock& other) { return contents_of(other); });
  if (!others.empty()) contents.set("other_languages", Value(std::move(others)));
  return Value(std::move(contents));
}

}  // namespace

std::filesystem::path lock_path(const std::filesystem::path& deck) {
  return std::filesystem::path(deck).replace_extension(".lock");
}

Lock parse_lock(const SourcePtr& source) {
  const Location file{source, 1, 1};
  std::int64_t format = 0;
  try {
    const Entries root(parse_json(source), "the file", file);
    format = root["format"].integer(1, largest_seed);
    if (format == lock_format) return read_contents(root, file);
  } catch (const Error& error) {
    throw damaged(error);
  }
  throw Error(file,
              fmt::format("this lock file is in format {}, which is newer than this Deckle's {}", format, lock_format),
              "upgrade Deckle; the file has not been touched");
}

std::optional<Lock> read_lock(Files& files, const std::filesystem::path& path) {
  if (!files.exists(path)) return std::nullopt;
  const std::string bytes = files.read(path, "the lock", limits::asset_bytes, Location::of_file(path));
  Diagnostics problems;
  SourcePtr source;
  if (problems.attempt([&] { source = decode_text(path, bytes); })) return parse_lock(source);
  throw damaged(Error(problems.all()));
}

Origin origin_of(const LockedCard& card) {
  return card.origin ? *card.origin : own_origin(card.set, card.group, card.id);
}

std::optional<bool> came_from_printed_sets(const std::string& set, const std::vector<Card>& cards,
                                           const std::vector<Origin>& origins, const Lock& lock) {
  std::unordered_map<std::string_view, bool> was_printed;
  for (const LockedCard& card : lock.cards) was_printed.emplace(first_id(card), has(lock.sets, card.set));
  std::size_t all = 0;
  std::size_t printed = 0;
  std::size_t unprinted = 0;
  for (std::size_t index = 0; index < cards.size(); ++index) {
    if (cards[index].set != set) continue;
    ++all;
    const auto locked = was_printed.find(origins[index].id);
    if (locked != was_printed.end()) ++(locked->second ? printed : unprinted);
  }
  if (2 * printed > all) return true;
  if (2 * unprinted > all) return false;
  return std::nullopt;
}

std::string to_text(const Lock& lock) { return json_document(contents_of(lock), 2); }

Lock Lock::in_language(const std::string& wanted) const {
  if (language == wanted) return *this;
  if (const Lock* other = find_by(other_languages, wanted, &Lock::language)) return *other;
  Lock unprinted{seed, deck_seed, sets, ink, {}, {}, wanted};
  unprinted.documents.emplace();
  return unprinted;
}

std::size_t Lock::printed_count() const {
  return static_cast<std::size_t>(std::ranges::count_if(cards, &LockedCard::was_printed));
}

void Lock::keep_languages_of(Lock earlier) {
  other_languages = std::exchange(earlier.other_languages, {});
  other_languages.push_back(std::move(earlier));
  std::erase_if(other_languages, [&](const Lock& other) { return other.language == language; });
  std::ranges::sort(other_languages, {}, &Lock::language);
}

}  // namespace deckle
