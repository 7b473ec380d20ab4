#include "deck/deck.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

#include "core/names.hpp"
#include "core/numbers.hpp"
#include "core/unicode.hpp"

namespace deckle {

std::vector<const Field*> Deck::fields_of(const Set& set, const Group& group) const {
  std::vector<const Field*> all;
  for (const auto* level : {&group.fields, &set.fields, &fields}) {
    for (const Field& field : *level) all.push_back(&field);
  }
  return all;
}

Names Deck::icon_names() const { return mapped(icons, &Setting::key); }

const Group& Deck::group_of(const Card& card) const {
  for (const Set& set : sets) {
    if (set.name != card.set) continue;
    if (const Group* group = find_by(set.groups, card.group, &Group::name)) return *group;
  }
  throw std::logic_error("card " + card.id + " is from another deck");
}

std::string id_part(std::string_view text) {
  constexpr std::size_t longest = 60;
  std::string part;
  bool gap = false;
  for (std::size_t position = 0; position < text.size() && part.size() < longest;) {
    const char32_t c = next_code_point(text, position).value_or(' ');
    const bool sign = c == '+' || (c == '-' && position == 1 && parse_number(text));
    const bool symbol = c >= 0x2100 && c < 0x3000;
    if (c == '\'' || c == U'’') continue;
    if (!is_name_character(c) && !sign && !symbol && c < 0x10000) {
      gap = !part.empty();
      continue;
    }
    if (std::exchange(gap, false)) part += '-';
    append_utf8(part, c);
  }
  return part.empty() ? "_" : part;
}

std::string language_tag(const Setting& setting) {
  std::string tag = setting.text();
  std::ranges::replace(tag, '_', '-');
  const std::size_t first_part = std::min(tag.find('-'), tag.size());
  if ((first_part == 2 || first_part == 3) && !tag.ends_with('-') &&
      lower(tag).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-") == std::string::npos) {
    return tag;
  }
  throw setting.mismatch("a language's tag", "write one such as en, de or pt-BR");
}

}  // namespace deckle
