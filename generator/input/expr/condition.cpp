#include "input/expr/condition.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/wording.hpp"

namespace deckle {
namespace {

bool is_short_no(const Value& cell) {
  return cell.number() ? *cell.number() == 0 : cell.text() && (*cell.text() == "n" || *cell.text() == "N");
}

bool is_yes_or_no(const Value& cell) {
  if (cell.number()) return *cell.number() == 0 || *cell.number() == 1;
  return cell.is_nil() || cell.flag() ||
         (cell.text() && (cell.text()->empty() || says_no(*cell.text()) ||
                          is_among(lower(*cell.text()), "y n j x yes ja oui si sí sim true")));
}

Error true_no(const Value& value, std::string_view term, const Location& where) {
  const std::string word = value.to_text();
  const std::string yes =
      value_at(std::map<std::string, std::string>{{"no", "yes"}, {"No", "Yes"}, {"NO", "YES"}, {"n", "y"}, {"N", "Y"}},
               word)
          .value_or("");
  return {where, fmt::format("{} is {}, which would count as true, as all text does", quote(term), quote(word)),
          fmt::format(R"(compare it, as in ${{{0} {1}}}; to ask only whether it is filled in, write ${{{0} ~= ""}})",
                      term, yes.empty() ? fmt::format(R"(~= "{}")", word) : fmt::format(R"(== "{}")", yes))};
}

}  // namespace

bool says_no(std::string_view text) {
  constexpr std::size_t longest = 6;
  return text.size() > 1 && text.size() <= longest &&
         is_among(lower(text), "no false off nein falsch non faux falso não nÃo nee onwaar nej nie нет Нет НЕТ");
}

void refuse_no(const Value& value, std::string_view term, const Location& where) {
  if (value.text() && says_no(*value.text())) throw true_no(value, term, where);
}

std::optional<Diagnostic> vet_terms(const Names& terms, const Scope& scope, const Location& where) {
  std::optional<Diagnostic> found;
  const Card* card = scope.card();
  for (const std::string& term : terms) {
    const std::string_view name = std::string_view(term).substr(term.find('.') + 1);
    const Value* field = card ? card->fields.find(name) : nullptr;
    const Value value = name.size() == term.size() ? scope.find(name).value_or(Value()) : field ? *field : Value();
    refuse_no(value, term, where);
    if (!is_short_no(value) || !field || *field != value || !card->yes_no_fields || !has(*card->yes_no_fields, name))
      continue;
    if (value.text()) throw true_no(value, term, where);
    found = doubt(Warning::zero_is_true, where,
                  fmt::format("{} is a column of 0s and 1s, and 0 counts as true", quote(name)),
                  fmt::format("compare it, as in ${{{} == 1}}", term));
  }
  return found;
}

std::shared_ptr<const Names> yes_no_fields_of(const std::vector<const Map*>& rows) {
  Map candidates;
  for (const Map* row : rows) {
    for (const auto& [name, cell] : *row) {
      if (is_short_no(cell)) candidates.set(name, {});
    }
  }
  Names fields = filtered(candidates.names(), [&](const std::string& name) {
    return std::ranges::all_of(rows,
                               [&](const Map* row) { return !row->find(name) || is_yes_or_no(*row->find(name)); });
  });
  return fields.empty() ? nullptr : std::make_shared<const Names>(std::move(fields));
}

}  // namespace deckle
