#include "input/expr/reading_scope.hpp"

#include <utility>

namespace deckle {
namespace {

thread_local const ReadingScope* current = nullptr;

}  // namespace

ReadingScope::ReadingScope(const CardScope& parent, const Card& card, CardReads& reads)
    : Scope(&parent), card_(card), reads_(reads), earlier_(std::exchange(current, this)) {}

ReadingScope::~ReadingScope() { current = earlier_; }

std::optional<Value> ReadingScope::find(std::string_view name) const {
  if (const Value* field = card_.fields.find(name)) {
    reads_.fields.insert(field);
    return *field;
  }
  if (const Value* whole = wholes_.find(name)) return *whole;
  if (!reads_.others.contains(name)) reads_.others.emplace(name);
  std::optional<Value> value = Scope::find(name);
  // A param or a table of that name takes their place.
  if ((name == "card" || name == "typed") && !has(Scope::names(), name)) {
    wholes_.set(std::string(name), value.value());
    reads_.is_its_own = true;
  }
  return value;
}

void ReadingScope::note_entry(const Map& map, std::string_view name, const Value& entry) {
  if (!current) return;
  if (name == "id" && entry.text() && *entry.text() == current->card_.id) current->reads_.id = true;
  if (name == "version" && map.find("dir")) current->reads_.version = true;
  if (is_among(name, "id copy index design") && map.find("dir")) current->reads_.is_its_own = true;
  for (const auto& whole : current->wholes_) {
    if (whole.second.map() == &map) current->reads_.fields.insert(current->card_.fields.find(name));
  }
}

void ReadingScope::note_whole(const Value& value) {
  if (current && value.map() && value.map()->find("dir")) current->reads_.is_its_own = true;
}

}  // namespace deckle
