#include "layout/layers/pieces.hpp"

#include "layout/layers/leaves.hpp"
#include "scene/bounds.hpp"

namespace deckle {
namespace {

LaidPiece read_piece(const Setting& piece, const CardPictures& cards) {
  constexpr int furthest = 1000;
  if (!piece.value().map() || !piece_keys().checked(piece).find("card") || !piece.map().find("at"))
    throw piece.mismatch("a list of pieces with 'card' and 'at'", "write each as {card: tile/3, at: [1, 0], turns: 2}");
  const auto part = [&](const char* key) { return Setting(*piece.map().find(key), piece.where(), key); };
  if (part("at").items().size() != 2) throw part("at").mismatch("[column, row]", "write two numbers, as in [1, 0]");
  const auto [column, row] = part("at").pair();
  return {&cards(part("card").text(), piece.where()),
          {column.number(-furthest, furthest), row.number(-furthest, furthest)},
          piece.map().find("turns") ? static_cast<int>(part("turns").integer(-furthest, furthest)) : 0};
}

void allow_in_all(std::vector<Item>& items, Warnings allowed) {
  for (Item& item : items) {
    item.allowed.add(allowed);
    if (auto* group = std::get_if<ItemGroup>(&item.content)) allow_in_all(group->items, allowed);
  }
}

}  // namespace

std::vector<LaidPiece> pieces_of(const Element& element, const CardPictures& cards) {
  const Setting named = element.required(key_of(element.kind()));
  if (element.kind() == LayerKind::card) return {{&cards(named.text(), named.where())}};
  std::vector<LaidPiece> pieces;
  for (const Value& piece : named.list()) {
    // `${wanted and {...}}` leaves a piece out.
    if (piece != Value(false)) pieces.push_back(read_piece(named.part(piece), cards));
  }
  if (pieces.empty()) throw named.mismatch("a list of at least one piece", "add one, or give the layer a 'when'");
  return pieces;
}

void add_pieces(const LayerView& view, std::vector<LaidPiece> pieces, std::vector<Item>& items) {
  const Element& element = view.element();
  for (const LaidPiece& piece : pieces) element.evaluation().take_in(*piece.scene, element.layer());
  const Board board(std::move(pieces));
  const Transform fitted = view.fitting(board.bounds(), element.alignment());
  std::optional<Stroke> edge = read_stroke(view, {});
  if (edge) edge->width /= fitted.scale();
  std::vector<Item> own = board.items(element.where(), edge);
  transform_all(own, view.frame().transform * fitted);
  allow_in_all(own, view.frame().allowed);
  std::ranges::move(own, std::back_inserter(items));
}

}  // namespace deckle
