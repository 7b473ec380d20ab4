#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "playtest/game.hpp"
#include "playtest/pyrrameds/table.hpp"

namespace deckle::pyrrameds {
namespace {

/// In the order of Pyrrameds::figures.
enum FigureIndex : std::uint8_t {
  moves_per_turn,
  no_move_rate,
  turns,
  stuck_rate,
  medicine_hand_advantage,
  wins_by_seat,
  placed_by_size,
  placed_by_kind,
};

Rules read_rules(const Setup& setup) {
  return {.lone_support_higher = setup.rule_is("lone_support", "higher"),
          .patient_numbers = setup.rule_is("patient_numbers", "true"),
          .fair_deal = setup.rule_is("fair_deal", "true"),
          .free_swap = setup.rule_is("swap", "free")};
}

std::size_t row_length_for(const CardRefs& cards) {
  constexpr std::size_t base_row = 6;
  const auto is_care = [](const Card* card) { return card->set == "intensive-care"; };
  return std::any_of(cards.begin(), cards.end(), is_care) ? longest_row : base_row;
}

Placements placements_of(const Pyramid& pyramid) {
  // A little air between the cards, as on a real table.
  constexpr Point pitch{1.04, 1.03};
  Placements placements;
  for (Spots rest = pyramid.filled(); rest != 0;) {
    const Spot spot = take_first(rest);
    const SpotGeometry& geometry = pyramid.geometry(spot);
    placements.push_back({pyramid.at(spot)->card, {pitch.x * geometry.column / 2, pitch.y * geometry.layer}});
  }
  return placements;
}

class Pyrrameds final : public Game {
 public:
  explicit Pyrrameds(const Setup& setup)
      : pieces_(read_pieces(setup)),
        players_(setup.players),
        row_length_(row_length_for(setup.cards)),
        rules_(read_rules(setup)) {
    check_counts(setup.where);
    for (const Piece& piece : pieces_.all) (piece.is_patient ? size_items_ : kind_items_)[class_of(piece)] = 0;
    for (auto* items : {&size_items_, &kind_items_}) {
      std::size_t next = 0;
      for (auto& entry : *items) entry.second = next++;
    }
  }

  [[nodiscard]] std::vector<Figure> figures() const override {
    using enum Figure::Form;
    using enum Figure::Scale;
    const Names sizes = mapped(size_items_, [](const auto& entry) { return std::to_string(entry.first); });
    Names kinds;
    for (const auto& [kind, item] : kind_items_) kinds.push_back(kind == wildcard ? "wildcard" : pieces_.kinds[kind]);
    return {
        {"moves_per_turn", "legal pairs of card and spot"},
        {"no_move_rate", "turns on which no card fits", share},
        {"turns", "length of a finished game"},
        {"stuck_rate", fmt::format("games with no winner in {} turns", most_turns), share},
        {"medicine_hand_advantage", "win rate, more medicine vs. less", amount, quotient},
        {"wins_by_seat", "share of the finished games", share, list, seat_labels(players_)},
        {"placed_by_size", "dealt patients placed, by needs", share, map, sizes},
        {"placed_by_kind", "dealt medicine placed, by kind", share, map, kinds},
    };
  }

  void play(Match& match, std::size_t /*worker*/) const override {
    Random& random = match.random;
    Tally& tally = match.tally;
    Table table = deal(pieces_.all, players_, row_length_, rules_, random);
    const std::vector<Hand> dealt = table.hands;
    for (const Hand& hand : dealt) {
      for (const Piece* piece : hand) count_placed(*piece, {0, 1}, tally);
    }
    while (!table.is_over()) {
      const Turn turn = take_turn(table, rules_, random, match.bots[table.seat()]);
      tally.add(moves_per_turn, {static_cast<double>(turn.moves)});
      tally.add(no_move_rate, {turn.moves == 0 ? 1.0 : 0.0});
      if (const auto* place = std::get_if<Place>(&turn.action)) count_placed(*place->piece, {1, 0}, tally);
    }
    count_outcome(table, dealt, tally);
    if (const auto winner = table.winner()) match.winners.push_back(*winner);
    match.table = placements_of(table.pyramid);
  }

 private:
  /// What the figures tell cards apart by: a patient's size, or a medicine's kind.
  static std::size_t class_of(const Piece& piece) { return piece.is_patient ? piece.needs.size() : piece.kind; }

  void check_counts(const Location& where) const {
    const std::size_t cards = pieces_.all.size();
    const auto patients = static_cast<std::size_t>(std::ranges::count_if(pieces_.all, &Piece::is_patient));
    const auto require = [&](std::size_t found, std::size_t needed, std::string_view what) {
      if (found >= needed) return;
      throw Error(where, fmt::format("{} players need at least {} {}, and there are {}", players_, needed, what, found),
                  {"add cards, or use fewer ", Choice::players});
    };
    if (rules_.fair_deal) {
      require(cards - patients, fair_share * players_, "medicine cards");
      require(patients, fair_share * players_, "patients");
    }
    require(cards, row_length_ + players_ * (rules_.fair_deal ? 2 * fair_share : 1), "cards");
    const std::size_t hand = (cards - row_length_) / players_;
    const std::size_t room = row_length_ * (row_length_ - 1);
    if (hand <= room) return;
    throw Error(where, fmt::format("nobody can win: a hand has {} cards, and the pyramid has room for {}", hand, room),
                {"use fewer cards, or more ", Choice::players});
  }

  void count_placed(const Piece& piece, Ratio ratio, Tally& tally) const {
    if (piece.is_patient) {
      tally.add(placed_by_size, size_items_.at(class_of(piece)), ratio);
    } else {
      tally.add(placed_by_kind, kind_items_.at(class_of(piece)), ratio);
    }
  }

  static void count_outcome(const Table& table, const std::vector<Hand>& dealt, Tally& tally) {
    const std::optional<std::size_t> winner = table.winner();
    tally.add(stuck_rate, {winner ? 0.0 : 1.0});
    if (!winner) return;
    tally.add(turns, {static_cast<double>(table.turns)});
    for (std::size_t seat = 0; seat < dealt.size(); ++seat) {
      const Ratio won{seat == *winner ? 1.0 : 0.0};
      tally.add(wins_by_seat, seat, won);
      const auto patients = static_cast<std::size_t>(std::ranges::count_if(dealt[seat], &Piece::is_patient));
      const std::size_t medicine = dealt[seat].size() - patients;
      if (medicine != patients) tally.add(medicine_hand_advantage, medicine > patients ? 0 : 1, won);
    }
  }

  Pieces pieces_;
  std::size_t players_;
  std::size_t row_length_;
  Rules rules_;
  /// From a piece's class to its item in `placed_by_size` or `placed_by_kind`.
  std::map<std::size_t, std::size_t> size_items_;
  std::map<std::size_t, std::size_t> kind_items_;
};

}  // namespace

GameType game_type() {
  return {.name = "pyrrameds",
          .switches = {{"lone_support", {"either", "higher"}},
                       {"patient_numbers", {"true", "false"}},
                       {"fair_deal", {"true", "false"}},
                       {"swap", {"reveal", "free"}}},
          .make = [](const Setup& setup) -> std::unique_ptr<Game> { return std::make_unique<Pyrrameds>(setup); }};
}

}  // namespace deckle::pyrrameds
