#include "input/tables/headings.hpp"

#include "core/names.hpp"
#include "core/strings.hpp"
#include "core/unicode.hpp"

namespace deckle {

std::string column_name(std::string_view heading) {
  std::string lowered;
  for (const char32_t c : code_points(heading, ' ')) {
    const auto within = [&](char32_t first, char32_t last) { return c >= first && c <= last; };
    const bool is_lowered =
        c < 0x130 || within(0x139, 0x177) || within(0x179, 0x17E) || within(0x391, 0x3AB) || within(0x400, 0x42F);
    append_utf8(lowered, is_lowered ? lower_case(c) : c);
  }
  return slug(lowered, '_');
}

std::string column_alias(std::string_view heading) {
  const std::string name = slug(heading, '_');
  const auto is_letter = [](char byte) { return byte != '_' && !is_digit(byte); };
  std::string lowered;
  for (std::size_t position = 0; position < name.size();) {
    const char32_t c = next_code_point(name, position).value_or('_');
    const bool ends_word =
        !lowered.empty() && is_letter(lowered.back()) && (position == name.size() || !is_letter(name[position]));
    const char32_t small = c == U'Σ' && ends_word ? U'ς' : lower_case(c);
    append_utf8(lowered, is_name_character(small) ? small : c);
  }
  return lowered;
}

bool is_usual_heading(std::string_view heading) {
  return heading.size() < 24 && is_among(column_name(heading),
                                         "name title card_name card_title text card_text rules_text description effect "
                                         "qty quantity copies count cost "
                                         "type card_type id card_id titel anzahl kosten nom titre texte quantité "
                                         "nombre título texto cantidad nome testo "
                                         "naam tekst aantal nazwa název название текст 名称 名前");
}

}  // namespace deckle
