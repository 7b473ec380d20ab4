#include "scaffold/column_roles.hpp"

#include <algorithm>

#include "core/limits.hpp"
#include "core/numbers.hpp"

namespace deckle {
namespace {

/// The likeliest first.
Names headings_for(Role role) {
  switch (role) {
    case Role::title:
      return {"name",     "title", "card_name", "card",  "name_en", "name_*", "title_*", "nom",
              "nombre",   "nome",  "naam",      "titel", "titre",   "título", "nazwa",   "název",
              "название", "名称",  "名前",      "key",   "*name",   "*title"};
    case Role::text:
      return {"text",  "rules*", "*text",  "text_*",   "effect*", "abilit*", "description*",
              "desc",  "body",   "action", "question", "texte",   "texto",   "testo",
              "tekst", "effekt", "effet",  "efecto",   "текст",   "效果",    "効果"};
    case Role::copies:
      return {"qty",        "quantity",   "copies",     "count",    "amount",     "*copies*", "duplica*", "*qty*",
              "*quantity*", "card_count", "*_of_cards", "*in_deck", "frequency",  "anzahl",   "quantité", "cantidad",
              "quantità",   "aantal",     "ilość",      "počet",    "количество", "数量",     "枚数"};
    case Role::cost:
      return {"cost",  "*cost", "cost_*", "price",     "mana", "kosten", "coût",  "coste",
              "costo", "koszt", "cena",   "стоимость", "费用", "コスト", "level", "rank"};
    case Role::picture:
      return {"art",          "art_*", "*_art",    "artwork", "*image*", "*picture*", "img",
              "illustration", "photo", "portrait", "bild",    "icon",    "emblem",    "file*"};
    case Role::type: return {"type", "card_type", "kind", "category", "*type", "typ", "tipo", "тип", "类型", "class"};
    case Role::suit:
      return {"color",   "colour", "suit", "suits_name", "suits_key", "faction",
              "element", "house",  "clan", "farbe",      "couleur",   "parent_key"};
    case Role::flavor: return {"flavo*", "lore", "quote"};
    case Role::id: return {"id", "card_id", "code", "no", "nr", "card_no", "card_number"};
    default: return {};
  }
}

bool suits_copies(const Column& column) {
  constexpr double most_of_a_card = 500;
  double cards = 0;
  for (const std::string& cell : column.cells) {
    const double copies = parse_number(cell).value_or(1);
    if (copies > most_of_a_card) return false;
    cards += copies;
  }
  return column.all_counts && !column.entry && cards > 0 && cards <= limits::cards;
}

bool suits(Role role, const Column& column) {
  if (role == Role::copies) return suits_copies(column);
  if (column.longest() == 0) return false;
  switch (role) {
    case Role::title: return column.has_words && column.usual() <= 60;
    case Role::cost: return column.longest() <= 15;
    case Role::type:
    case Role::suit: return column.has_words && column.longest() <= 40;
    case Role::id: return column.longest() <= 30;
    default: return column.has_words;
  }
}

/// Such as name_de beside name.
bool is_translation(const Column& column, const std::vector<Column>& columns) {
  const Names languages{"cs", "de", "en", "es", "fr", "it", "ja", "ko", "nl", "pl", "pt", "ru", "sv", "zh"};
  const std::size_t end = column.field.rfind('_');
  return end != std::string::npos && column.has_words && has(languages, column.field.substr(end + 1)) &&
         std::ranges::any_of(columns, [&](const Column& other) { return other.field == column.field.substr(0, end); });
}

/// Makes tiles of the short columns, and leaves off what would crowd any card.
void share_out_the_rest(GroupPlan& group) {
  constexpr std::size_t most_lines_of_stats = 2;
  // Across a card, at the smallest size.
  constexpr std::size_t letters_per_line = 44;
  const auto is_short = [](const Column& column) {
    return column.role == Role::detail && column.longest() > 0 && column.longest() <= 5 && length(column.label()) <= 20;
  };
  std::size_t stats = 0;
  std::size_t per_line = 5;
  for (Column& column : group.columns) {
    const std::size_t fewer = std::min(per_line, letters_per_line / (length(column.label()) + 1));
    if (!is_short(column) || stats >= fewer * most_lines_of_stats) continue;
    column.role = Role::stat;
    per_line = fewer;
    ++stats;
  }
  const std::size_t lines = std::max<std::size_t>(1, (stats + per_line - 1) / per_line);
  group.stats_per_line = std::min(per_line, std::max<std::size_t>(2, (stats + lines - 1) / lines));

  // Sparse columns take little room, so it is the lines of each card that count.
  const std::size_t most_details = stats == 0 ? 8 : lines == 1 ? 6 : 3;
  std::vector<std::size_t> details(group.rows.size());
  for (Column& column : group.columns) {
    if (column.role != Role::detail) continue;
    std::vector<std::size_t> more = details;
    for (std::size_t row = 0; row < more.size(); ++row) more[row] += column.cells[row].empty() ? 0U : 1U;
    if (std::ranges::max(more) > most_details) {
      column.role = Role::left_off;
    } else {
      details = std::move(more);
    }
  }
}

}  // namespace

bool is_heading_for(Role role, const Column& column) {
  return std::ranges::any_of(headings_for(role),
                             [&](const std::string& pattern) { return matches_glob(pattern, column.name()); });
}

void guess_roles(GroupPlan& group) {
  for (Column& column : group.columns) {
    if (column.has_maps || is_translation(column, group.columns)) column.role = Role::left_off;
  }
  const auto take = [&](Role role, const auto& is_wanted) {
    for (Column& column : group.columns) {
      if (column.role == Role::detail && !group.find(role) && is_wanted(column) && suits(role, column))
        column.role = role;
    }
  };
  using enum Role;
  for (const Role role : {copies, suit, type, title, cost, flavor, text, id}) {
    for (const std::string& pattern : headings_for(role)) {
      take(role, [&](const Column& column) { return matches_glob(pattern, column.name()); });
    }
  }
  const auto is_varied = [&](const Column& column) { return 2 * column.values().size() > group.rows.size(); };
  take(title, [&](const Column& column) {
    const bool follows_the_text = group.find(text) && group.find(text) < &column;
    return is_varied(column) && column.usual() <= 30 && !follows_the_text;
  });
  take(text, [](const Column& column) { return column.usual() > 30; });
  take(text, [](const Column& column) { return column.longest() > 30; });
  take(type, [&](const Column& column) {
    const std::size_t kinds = column.values().size();
    return !group.find(suit) && !is_varied(column) && kinds > 1 && kinds <= 8 && column.usual() > 3 &&
           column.longest() <= 16 && !has(column.cells, "");
  });
  share_out_the_rest(group);
}

}  // namespace deckle
