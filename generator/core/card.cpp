#include "core/card.hpp"

#include <algorithm>

namespace deckle {

std::string Card::name() const {
  const Value* field = fields.find("name") ? fields.find("name") : fields.find("title");
  return field && field->truthy() ? field->to_text() : "";
}

std::string_view key_of(std::string_view id) { return id.substr(id.rfind('/') + 1); }

std::string_view without_key(std::string_view id) { return id.substr(0, id.rfind('/')); }

std::array<std::string_view, 3> endings_of(std::string_view id) {
  return {id, id.substr(id.find('/') + 1), key_of(id)};
}

std::string file_stem(const Card& card) {
  std::string stem = card.id;
  std::replace(stem.begin(), stem.end(), '/', '-');
  return stem;
}

Names field_names(const CardRefs& cards) {
  Map seen;
  for (const Card* card : cards) {
    for (const auto& field : card->fields) seen.set(field.first, {});
  }
  return seen.names();
}

}  // namespace deckle
