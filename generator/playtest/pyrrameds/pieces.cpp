#include "playtest/pyrrameds/pieces.hpp"

#include <algorithm>

namespace deckle::pyrrameds {
namespace {

/// The card's field, unless it is absent, false or empty.
const Value* given(const Card& card, std::string_view field) {
  const Value* value = card.fields.find(field);
  return value && value->truthy() ? value : nullptr;
}

/// Adds the kind to `kinds` if it is new.
Kind kind_of(const Value& value, Names& kinds) {
  const std::string name = value.to_text();
  if (name == "wildcard") return wildcard;
  add_if_new(kinds, name);
  return static_cast<Kind>(std::find(kinds.begin(), kinds.end(), name) - kinds.begin());
}

Piece read_piece(const Card& card, const Setup& setup, Names& kinds) {
  const Value* kind = given(card, "kind");
  const Value* needs = given(card, "needs");
  if (given(card, "special")) throw setup.refusal(card, "special cards are not played");
  if (!kind && !needs) throw setup.refusal(card, "it has neither a medicine's 'kind' nor a patient's 'needs'");
  if (kind && needs) throw setup.refusal(card, "it has both a medicine's 'kind' and a patient's 'needs'");
  if (needs && !needs->list()) throw setup.refusal(card, "its 'needs' is not a list");
  if (kind && (kind->list() || kind->map())) throw setup.refusal(card, "its 'kind' is not a single name");

  Piece piece{&card};
  if (!given(card, "num_wildcard")) {
    const Value* number = given(card, "num");
    if (!number || !number->number()) throw setup.refusal(card, "it has no number under 'num'");
    piece.number = *number->number();
  }
  if (kind) {
    piece.kind = kind_of(*kind, kinds);
    return piece;
  }
  piece.is_patient = true;
  for (const Value& need : *needs->list()) piece.needs.push_back(kind_of(need, kinds));
  std::sort(piece.needs.begin(), piece.needs.end());
  return piece;
}

}  // namespace

Pieces read_pieces(const Setup& setup) {
  Pieces pieces;
  for (const Card* card : setup.cards) pieces.all.push_back(read_piece(*card, setup, pieces.kinds));
  return pieces;
}

}  // namespace deckle::pyrrameds
