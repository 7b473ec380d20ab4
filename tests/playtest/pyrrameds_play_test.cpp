#include <algorithm>
#include <map>
#include <set>

#include "playtest/pyrrameds/table.hpp"
#include "support/catch.hpp"

namespace deckle::pyrrameds {
namespace {

/// A layer, and a place in it from 0.
using Cell = std::pair<int, int>;

/// Judges by the letter of the rules and by brute force. It shares no geometry or search with the game.
class Referee {
 public:
  Referee(const Pyramid& pyramid, int row, const Rules& rules) : rules_(rules) {
    for (int layer = 1 - row; layer < row; ++layer) {
      for (int place = 0; place < row - std::abs(layer); ++place) {
        if (const Piece* piece = pyramid.at(cells_.size())) cards_[{layer, place}] = piece;
        cells_.emplace_back(layer, place);
      }
    }
  }

  [[nodiscard]] bool allows(const Piece& piece, Spot spot) const {
    const Cell cell = cells_.at(spot);
    if (at(cell) || cell.first == 0) return false;
    std::vector<const Piece*> supports;
    for (const Cell& support : touching(cell, cell.first < 0 ? 1 : -1)) {
      if (at(support)) supports.push_back(at(support));
    }
    if (supports.empty() || !numbers_agree(piece, supports)) return false;
    return !piece.is_patient || cures({cell}, piece.needs);
  }

  [[nodiscard]] std::size_t moves(const Hand& hand) const {
    std::size_t total = 0;
    for (const Piece* piece : hand) {
      for (Spot spot = 0; spot < cells_.size(); ++spot) total += allows(*piece, spot) ? 1U : 0U;
    }
    return total;
  }

  [[nodiscard]] bool allows(const Hand& hand, Swap swap) const {
    const Piece* a = at(cells_.at(swap.first));
    const Piece* b = at(cells_.at(swap.second));
    if (!a || !b || a == b) return false;
    return rules_.free_swap || std::any_of(hand.begin(), hand.end(), [&](const Piece* shown) {
             if (!shown->is_patient) return serves(*a, shown->kind) || serves(*b, shown->kind);
             const auto is_needed = [&](const Piece* piece) {
               return std::any_of(shown->needs.begin(), shown->needs.end(),
                                  [&](Kind need) { return serves(*piece, need); });
             };
             return is_needed(a) && is_needed(b);
           });
  }

  [[nodiscard]] std::size_t swaps(const Hand& hand) const {
    std::size_t total = 0;
    for (Spot second = 0; second < cells_.size(); ++second) {
      if (!at(cells_[second])) continue;
      for (Spot first = 0; first < second; ++first) total += allows(hand, {first, second}) ? 1U : 0U;
    }
    return total;
  }

 private:
  static bool serves(const Piece& piece, Kind need) {
    return !piece.is_patient && (piece.kind == need || piece.kind == wildcard || need == wildcard);
  }

  /// The two cells that `cell` touches in the layer `step` further down.
  static std::array<Cell, 2> touching(Cell cell, int step) {
    const int layer = cell.first + step;
    const int place = std::abs(layer) < std::abs(cell.first) ? cell.second : cell.second - 1;
    return {{{layer, place}, {layer, place + 1}}};
  }

  [[nodiscard]] const Piece* at(Cell cell) const { return cards_.contains(cell) ? cards_.at(cell) : nullptr; }

  [[nodiscard]] bool numbers_agree(const Piece& piece, const std::vector<const Piece*>& supports) const {
    if (piece.is_patient && !rules_.patient_numbers) return true;
    const auto all = [&](auto compare) {
      return std::all_of(supports.begin(), supports.end(), [&](const Piece* support) {
        return !piece.number || !support->number || compare(piece.number, support->number);
      });
    };
    return all(std::greater()) || (all(std::less()) && (supports.size() == 2 || !rules_.lone_support_higher));
  }

  static bool turns_back(const std::vector<Cell>& path) {
    std::set<char> ways;
    for (std::size_t i = 1; i < path.size(); ++i) {
      const bool is_level = path[i].first == path[i - 1].first;
      const bool is_forward = path[i] > path[i - 1];
      ways.insert(is_level ? (is_forward ? 'R' : 'L') : (is_forward ? 'D' : 'U'));
    }
    return (ways.contains('L') && ways.contains('R')) || (ways.contains('U') && ways.contains('D'));
  }

  /// Tries each need that is left on each neighbour.
  [[nodiscard]] bool cures(const std::vector<Cell>& path, const std::vector<Kind>& needs) const {
    if (needs.empty()) return !turns_back(path);
    const Cell end = path.back();
    const auto up = touching(end, -1);
    const auto down = touching(end, 1);
    for (const Cell& next :
         {Cell{end.first, end.second - 1}, Cell{end.first, end.second + 1}, up[0], up[1], down[0], down[1]}) {
      if (!at(next) || std::find(path.begin(), path.end(), next) != path.end()) continue;
      for (std::size_t need = 0; need < needs.size(); ++need) {
        if (!serves(*at(next), needs[need])) continue;
        std::vector<Cell> longer = path;
        longer.push_back(next);
        std::vector<Kind> fewer = needs;
        fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(need));
        if (!turns_back(longer) && cures(longer, fewer)) return true;
      }
    }
    return false;
  }

  Rules rules_;
  /// By spot.
  std::vector<Cell> cells_;
  std::map<Cell, const Piece*> cards_;
};

/// 20 to 30 medicine and 12 to 23 patients, of 2 to 6 kinds. Half of such decks have wildcards and question marks.
std::vector<Piece> random_deck(Random& random) {
  const std::size_t kinds = 2 + random.below(5);
  const bool is_wild = random.below(2) == 0;
  const auto any_kind = [&] { return is_wild && random.below(8) == 0 ? wildcard : random.below(kinds); };
  const std::size_t patients = 12 + random.below(12);
  std::vector<Piece> deck(patients + 20 + random.below(11));
  for (std::size_t index = 0; index < deck.size(); ++index) {
    Piece& piece = deck[index];
    if (!is_wild || random.below(8) != 0) piece.number = static_cast<double>(1 + random.below(10));
    piece.is_patient = index < patients;
    if (!piece.is_patient) piece.kind = any_kind();
    piece.needs.resize(piece.is_patient ? 1 + random.below(5) : 0);
    std::generate(piece.needs.begin(), piece.needs.end(), any_kind);
    std::sort(piece.needs.begin(), piece.needs.end());
  }
  return deck;
}

bool holds_each_once(const Table& table, const std::vector<Piece>& deck) {
  Hand found = table.discards;
  for (const Hand& hand : table.hands) found.insert(found.end(), hand.begin(), hand.end());
  for (Spot spot = 0; spot < longest_row * longest_row; ++spot) {
    if (table.pyramid.at(spot)) found.push_back(table.pyramid.at(spot));
  }
  std::sort(found.begin(), found.end());
  return std::equal(found.begin(), found.end(), deck.begin(), deck.end(),
                    [](const Piece* held, const Piece& piece) { return held == &piece; });
}

std::ptrdiff_t patients_in(const Hand& hand) {
  return std::count_if(hand.begin(), hand.end(), [](const Piece* piece) { return piece->is_patient; });
}

void judge_turn(Table& table, int row, const Rules& rules, Random& random) {
  const Table before = table;
  const Hand& hand = before.hands[before.seat()];
  const Referee referee(before.pyramid, row, rules);
  const Turn turn = take_turn(table, rules, random, random.below(2) == 0 ? Bot::random : Bot::greedy);
  REQUIRE(turn.moves == referee.moves(hand));

  Table expected = before;
  if (const auto* place = std::get_if<Place>(&turn.action)) {
    REQUIRE(referee.allows(*place->piece, place->spot));
    REQUIRE(std::erase(expected.hands[before.seat()], place->piece) == 1);
    REQUIRE(table.pyramid.at(place->spot) == place->piece);
  } else {
    REQUIRE(turn.moves == 0);
    const std::size_t swaps = referee.swaps(hand);
    REQUIRE(Swaps(before.pyramid, hand, rules).size() == swaps);
    REQUIRE(std::holds_alternative<Pass>(turn.action) == (swaps == 0));
  }
  if (const auto* swap = std::get_if<Swap>(&turn.action)) {
    REQUIRE(referee.allows(hand, *swap));
    REQUIRE(table.pyramid.at(swap->first) == before.pyramid.at(swap->second));
  }
  REQUIRE(table.hands == expected.hands);
}

TEST_CASE("in any Pyrrameds game, every move is legal, none is overlooked, and no card is lost or doubled") {
  for (std::uint64_t seed = 0; seed < 32; ++seed) {
    CAPTURE(seed);
    Random random(Hash().add(seed));
    const Rules rules{(seed & 1U) != 0, (seed & 2U) != 0, (seed & 4U) != 0, (seed & 8U) != 0};
    const std::vector<Piece> deck = random_deck(random);
    const int row = random.below(2) == 0 ? 6 : 8;
    Table table = deal(deck, 2 + seed % 5, static_cast<std::size_t>(row), rules, random);
    while (!table.is_over()) {
      judge_turn(table, row, rules, random);
      REQUIRE(holds_each_once(table, deck));
    }
  }
}

TEST_CASE("a deal lays the row, gives equal hands, and discards the rest") {
  bool unfair_hand_was_seen = false;
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    CAPTURE(seed);
    Random random(Hash().add(seed));
    const std::vector<Piece> deck = random_deck(random);
    const std::size_t players = 2 + seed % 5;
    const bool fair = seed % 2 == 0;
    const Table table = deal(deck, players, 6, {.fair_deal = fair}, random);
    REQUIRE(holds_each_once(table, deck));
    REQUIRE(table.pyramid.filled() == Spots{0b111111} << table.pyramid.spot(0, 0));
    REQUIRE(table.discards.size() == (deck.size() - 6) % players);
    for (const Hand& hand : table.hands) {
      REQUIRE(hand.size() == (deck.size() - 6) / players);
      const bool has_share = patients_in(hand) >= 2 && std::ssize(hand) - patients_in(hand) >= 2;
      REQUIRE((has_share || !fair));
      unfair_hand_was_seen = unfair_hand_was_seen || !has_share;
    }
  }
  CHECK(unfair_hand_was_seen);
}

TEST_CASE("after a fair deal, the row is a fair sample of the other cards") {
  // Of 20 medicine and 10 patients, four hands leave 12 and 2.
  std::vector<Piece> deck(30);
  for (std::size_t index = 0; index < 10; ++index) deck[index].is_patient = true;
  Random random({});
  int patients = 0;
  for (int game = 0; game < 1400; ++game) {
    const Table table = deal(deck, 4, 6, {}, random);
    patients += static_cast<int>(size_of(table.pyramid.filled() & ~table.pyramid.serving(wildcard)));
  }
  CHECK(patients == Approx(1200).margin(90));
}

}  // namespace
}  // namespace deckle::pyrrameds
