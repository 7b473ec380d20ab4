#include "scaffold/guesses.hpp"

#include <algorithm>

namespace deckle {

std::span<const Guess> guesses() {
  using enum Role;
  using enum Cells;
  constexpr std::size_t long_or_short = nowhere / 2;
  constexpr bool all = true;
  constexpr std::string_view rules =
      "text rules* rule *_text *cardtext text_* effect* *_effect abilit* *_ability power* texte texto testo tekst "
      "effekt effet efecto effetto efeito efekt regel* fähigkeit* capacité* habilidad* текст эффект 效果 効果";
  constexpr std::string_view prose_words =
      "description* *description desc body content action question prompt instruction* "
      "beschreibung descripción descrizione descrição beschrijving opis описание 描述 説明";
  static constexpr std::array table = std::to_array<Guess>({
      {copies,
       "qty quantity copies count amount *copies* duplica* *qty* *quantity* *_of_cards *in_deck how_many* frequency "
       "anzahl menge stückzahl exemplare kopien quantité *exemplaires nombre_de_cartes cantidad copias "
       "n*mero_de_cartas quantità copie quantidade cópias aantal ilość liczba_kart počet количество кол_во 数量 張數 "
       "张数 枚数",
       counts},
      {picture,
       "art art_* *_art artwork *image* *picture* img* illustration photo portrait bild imagen icon emblem file*",
       pictures},
      {left_off, "*", hidden, long_or_short, all},
      {left_off, "*", maps, long_or_short, all},
      {suit, "*colo* *farbe *couleur *bg* *background* *", color_codes, long_or_short, false, Mark::color_code},
      {left_off, "*", color_codes, long_or_short, all},
      {left_off, "*", machine_values, long_or_short, all},
      {id, "id card_id code no nr card_no card_number collector*", filled, 15},
      {detail,
       "artist* illustrator* illustrated* *credit* author* designer* creator* *copyright* licen?e* source* "
       "notes note notiz* comment* kommentar* bemerkung* remark* todo status* version* revision* *date* created* "
       "updated* modified* errata* "
       "set set_* *_set pack* cycle* expansion* edition* release* printing* position* order sort* index row "
       "*_id *uuid* *slug* *url* link* file_name* filename* deck_limit hidden double_sided layout template* legal* "
       "foreign* rulings* stripped_* real_* *_size *_offset font* back card_back *_back language lang",
       any, long_or_short, all, Mark::bookkeeping},
      {suit,
       "color colour suit suits_name suits_key faction* side team army nation element house clan aspect sphere* school "
       "farbe couleur "
       "colore cor kleur kolor цвет parent_key",
       words, 20},
      {type, "type card_type kind category *type type_* types typ tipo тип 类型 kategorie catégorie categoría class",
       dense_words, 20},
      {title,
       "name title card_name card card_title name_en name_* title_* nom nombre nome naam titel titre título titolo "
       "nazwa název название имя 名称 名前 key *name *title",
       words, 60},
      {title, "text", lone_words, 24},
      {cost, "cost *cost cost_* price mana kosten coût coste costo custo koszt cena стоимость 费用 コスト level rank",
       filled, 7},
      {flavor, "flavo* *flavo?r* *flavor* lore quote fluff*", words},
      {text, rules, prose},
      {text, "text rules* *_text *cardtext effect*", words},
      {text, prose_words, words},
      {text, rules, words},
      {id, "key", filled, 15},
      {title, "*", names, 30},
      {text, "*", lone_prose},
      {text, "text rules effect* abilit* action* power* description attack* move* skill* spell* trait* option*",
       paragraphs, long_or_short, all},
      {text, "text rule rules effect desc ability ability_text ability_description action description power",
       some_prose, long_or_short, all},
      {text, "abilit* action* power* skill* move* attack* keyword* *name *title", leads, 30, all, Mark::lead},
      {type, "*", kinds, 8},
      {text, "(no_header)", words, long_or_short, all},
      {left_off, "(unnamed)", any, long_or_short, all},
      {left_off, "*", repeats, long_or_short, all},
      {detail, "*", monotonous, long_or_short, all, Mark::bookkeeping},
      {detail, "answer* solution* correct* antwort* réponse* respuesta*", any, long_or_short, all},
      {detail, "*", ticks, long_or_short, all, Mark::tick},
  });
  return table;
}

std::span<const TableGuess> table_guesses() {
  static constexpr std::array table = std::to_array<TableGuess>({
      {"note* *_notes read*me about info instructions change*log to*do *ideas rules *summar* stats statistics balanc* "
       "settings config* meta* credits authors *playtest* feedback notizen",
       "notes"},
      {"lookup* key keywords *tags glossary legend icons symbols", "a lookup table"},
      {"lists listen listes listas *option* *choices *drop*down* *validation* enums values", "a list of choices"},
  });
  return table;
}

bool matches_any(std::string_view patterns, std::string_view name) {
  return std::ranges::any_of(split(patterns, ' '),
                             [&](std::string_view pattern) { return matches_glob(pattern, name); });
}

}  // namespace deckle
