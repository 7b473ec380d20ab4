#include "deck/lock/pins.hpp"

#include <unordered_set>

#include "core/limits.hpp"
#include "deck/document_files.hpp"
#include "input/encoding.hpp"

namespace deckle {
namespace {

/// Which templates a card uses is known only once it is laid out, so the lock's list of them stands in.
std::set<std::filesystem::path> files_that_may_pin(const Deck& deck, const Lock& lock) {
  constexpr std::string_view kind = "template ";
  std::set<std::filesystem::path> paths;
  for (const auto& [name, hash] : lock.inputs) {
    if (name.starts_with(kind)) paths.insert(normal_path(deck.path().parent_path() / name.substr(kind.size())));
  }
  const auto add = [&](const std::optional<Expr>& file) {
    if (const auto name = file ? file->constant() : std::nullopt; name && name->value().truthy())
      Diagnostics().attempt([&] { paths.insert(normal_path(name->path())); });
  };
  for (const Set& set : deck.sets) {
    for (const Group& group : set.groups) {
      for (const auto* file : {&group.look.front, &group.look.back}) add(*file);
    }
  }
  if (deck.box) {
    for (const auto* file : {&deck.box->front, &deck.box->back, &deck.box->side}) add(*file);
  }
  for (const auto& [name, file] : document_files(deck)) {
    paths.insert(file);
    for (const Setting& language : deck.languages) paths.insert(translated_file(file, language.key()));
  }
  return paths;
}

/// The templates that a rulebook shows as figures, as in ![caption](example.yaml).
Paths figures_in(const Source& rules) {
  Paths figures;
  for (std::size_t start = rules.text.find("]("); start != nowhere; start = rules.text.find("](", start + 1)) {
    const std::string rest = rules.text.substr(start + 2, 300);
    const std::string address = without_percents(rest.substr(0, rest.find_first_of(") \n")));
    if (is_yaml_name(address)) figures.push_back(normal_path(rules.path.parent_path() / address));
  }
  return figures;
}

/// Adds each word that has a slash in it, or follows `card:`.
void add_possible_ids(const std::string& text, std::unordered_set<std::string>& ids) {
  const auto is_of_id = [](char c) {
    return is_letter(c) || is_digit(c) || is_one_of(c, "/_+-%*?") || static_cast<unsigned char>(c) >= 0x80;
  };
  for (std::size_t start = 0, end = 0; start < text.size(); start = end + 1) {
    for (end = start; end < text.size() && is_of_id(text[end]);) ++end;
    const std::string_view word = std::string_view(text).substr(start, end - start);
    if (word.empty()) continue;
    const std::size_t before = start == 0 ? nowhere : text.find_last_not_of(" '\"", start - 1);
    if (word.find('/') != nowhere || std::string_view(text).substr(0, before + 1).ends_with("card:"))
      ids.insert(without_percents(word));
  }
}

}  // namespace

std::set<const LockedCard*> pinned_cards(const Deck& deck, const Lock& lock, Files& files) {
  std::unordered_set<std::string> ids;
  for (const Edit& edit : deck.edits) ids.insert(edit.pattern);
  for (const SourcePtr& source : {deck.file.source, deck.script}) {
    if (source) add_possible_ids(source->text, ids);
  }
  std::set<std::filesystem::path> known = files_that_may_pin(deck, lock);
  for (Paths paths(known.begin(), known.end()); !paths.empty();) {
    const std::filesystem::path path = paths.back();
    paths.pop_back();
    // What is wrong with a file is said when it is laid out.
    Diagnostics().attempt([&] {
      if (!files.is_file(path)) return;
      const SourcePtr source = decode_text(path, files.read(path, "the file", limits::yaml_bytes, {}));
      add_possible_ids(source->text, ids);
      for (const auto& figure : figures_in(*source)) {
        if (known.insert(figure).second) paths.push_back(figure);
      }
    });
  }
  // Null for an ending that fits several.
  std::map<std::string, const LockedCard*> named;
  for (const LockedCard& card : lock.cards) {
    for (const std::string_view part : endings_of(card.id)) {
      const std::string ending(part);
      if (!ids.contains(ending)) continue;
      if (const auto [entry, is_new] = named.try_emplace(ending, &card); !is_new) entry->second = nullptr;
    }
  }
  std::set<const LockedCard*> pinned;
  for (const auto& [ending, card] : named) {
    if (card) pinned.insert(card);
  }
  return pinned;
}

}  // namespace deckle
