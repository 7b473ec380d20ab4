#include "deck/draws/constraints/local_search.hpp"

#include <algorithm>
#include <array>

#include "core/lists.hpp"

namespace deckle::puzzle {
namespace {

/// New hands for one card, or for two.
struct Move {
  std::size_t size = 0;
  std::array<std::size_t, 2> cards{};
  std::array<Hands, 2> hands{};
};

class Walk {
 public:
  Walk(Assignment& assignment, Random& random)
      : assignment_(assignment), puzzle_(assignment.puzzle()), random_(random), members_(puzzle_.accounts.size()) {
    for (std::size_t card = 0; card < puzzle_.cards.size(); ++card) {
      for (const std::size_t account : puzzle_.cards[card].accounts) members_[account].push_back(card);
      if (puzzle_.cards[card].price == 0 || assignment.is_changed(card)) cheap_.push_back(card);
    }
  }

  bool repair(std::int64_t budget) {
    // No one readiness to step back suits all puzzles, so it takes these odds against in turn.
    constexpr std::array<std::size_t, 4> odds{2000, 200, 40, 8};
    constexpr std::size_t spell = 4'000;
    const std::int64_t end = assignment_.judge().effort() + budget;
    for (std::size_t step = 0; assignment_.faults() > 0 && assignment_.judge().effort() < end; ++step) {
      const std::size_t against = odds.at(step / spell % odds.size());
      attempt(choose_card(), [&](std::int64_t faults, std::int64_t price) {
        if (faults == 0) return price <= 0 || random_.below(1 + against / 8) == 0;
        while (faults > 0 && random_.below(against) == 0) --faults;
        return faults <= 0;
      });
    }
    return assignment_.faults() == 0;
  }

  void lower_price() {
    constexpr std::int64_t patience = 20'000;
    const std::int64_t end = assignment_.judge().effort() + 10 * patience + 20 * std::ssize(puzzle_.cards);
    std::vector<std::size_t> changed;
    for (std::int64_t last_gain = assignment_.judge().effort(); assignment_.price() > 0;) {
      if (assignment_.judge().effort() > std::min(end, last_gain + patience)) return;
      if (changed.empty()) {
        changed = cards_where([&](std::size_t card) { return assignment_.is_changed(card); });
        random_.shuffle(changed);
      }
      const std::int64_t price = assignment_.price();
      give_back(changed.back());
      changed.pop_back();
      if (assignment_.price() < price) last_gain = assignment_.judge().effort();
    }
  }

  void stir() {
    for (std::size_t steps = 200 * puzzle_.cards.size(); steps > 0; --steps) {
      attempt(random_.below(puzzle_.cards.size()), [](std::int64_t faults, std::int64_t) { return faults == 0; });
    }
  }

 private:
  template <typename Test>
  std::vector<std::size_t> cards_where(Test test) {
    std::vector<std::size_t> cards = indices(puzzle_.cards.size());
    std::erase_if(cards, [&](std::size_t card) { return !test(card); });
    assignment_.judge().spend(1 + std::ssize(puzzle_.cards) / 16);
    return cards;
  }

  std::size_t any_of(const std::vector<std::size_t>& cards) { return cards[random_.below(cards.size())]; }

  /// Mostly one that is at fault. The others must move too, to make room.
  std::size_t choose_card() {
    if (random_.below(4) == 0) return partner_among(cheap_, random_.below(puzzle_.cards.size()));
    if (++since_survey_ > puzzle_.cards.size() || suspects_.empty()) {
      suspects_ = cards_where([&](std::size_t card) { return assignment_.is_suspect(card); });
      since_survey_ = 0;
    }
    while (!suspects_.empty()) {
      std::swap(suspects_[random_.below(suspects_.size())], suspects_.back());
      if (assignment_.is_suspect(suspects_.back())) return suspects_.back();
      suspects_.pop_back();
    }
    return random_.below(puzzle_.cards.size());
  }

  std::size_t partner_among(const std::vector<std::size_t>& preferred, std::size_t otherwise) {
    return preferred.empty() || random_.below(2) == 0 ? otherwise : any_of(preferred);
  }

  /// Restores a card, and repairs what that breaks without passing the price it began with; or else undoes it all.
  void give_back(std::size_t card) {
    constexpr std::size_t steps = 300;
    const std::int64_t limit = assignment_.price();
    Hands hands = assignment_.all_hands()[card];
    const Hands& kept = puzzle_.cards[card].kept;
    for (std::size_t slot = 0; slot < kept.size(); ++slot) {
      if (kept[slot] && hands[slot] && kept[slot]->size() == hands[slot]->size()) hands[slot] = kept[slot];
    }
    assignment_.judge().spend(1);
    if (hands == assignment_.all_hands()[card] || !assignment_.judge().verdict(card, hands).fits) return;
    std::vector<Move> history{{1, {card}, {assignment_.all_hands()[card]}}};
    assignment_.set(card, hands);
    suspects_ = {card};
    for (std::size_t step = 0; step < steps && assignment_.faults() > 0; ++step) {
      const bool moved = attempt(choose_card(), [&](std::int64_t faults, std::int64_t price) {
        return assignment_.price() <= limit && (faults < 0 || (faults == 0 && price <= 0));
      });
      if (moved) history.push_back(undo_);
    }
    for (const bool failed = assignment_.faults() > 0; failed && !history.empty(); history.pop_back())
      make(history.back());
  }

  void make(const Move& move) {
    for (std::size_t i = 0; i < move.size; ++i) assignment_.set(move.cards.at(i), move.hands.at(i));
  }

  /// Makes a random move on the card, and keeps it if `accept` likes the change in faults and in price.
  template <typename Accept>
  bool attempt(std::size_t card, Accept accept) {
    assignment_.judge().spend(1);
    if (!propose(card)) return false;
    undo_.size = move_.size;
    undo_.cards = move_.cards;
    for (std::size_t i = 0; i < move_.size; ++i) {
      if (!assignment_.judge().verdict(move_.cards.at(i), move_.hands.at(i)).fits) return false;
      undo_.hands.at(i) = assignment_.all_hands()[move_.cards.at(i)];
    }
    const std::int64_t faults = assignment_.faults();
    const std::int64_t price = assignment_.price();
    make(move_);
    if (!accept(assignment_.faults() - faults, assignment_.price() - price)) {
      make(undo_);
      return false;
    }
    for (std::size_t i = 0; i < move_.size; ++i) {
      if (assignment_.is_suspect(move_.cards.at(i))) suspects_.push_back(move_.cards.at(i));
      if (assignment_.price() > price) cheap_.push_back(move_.cards.at(i));
    }
    return true;
  }

  bool propose(std::size_t card) {
    const CardDraws& card_draws = puzzle_.cards[card];
    if (card_draws.accounts.empty()) return false;
    move_.size = 1;
    move_.cards[0] = card;
    move_.hands[0] = assignment_.all_hands()[card];
    const std::size_t slot = random_.below(card_draws.accounts.size());
    const Account& account = puzzle_.accounts[card_draws.accounts[slot]];
    std::optional<Hand>& hand = move_.hands[0][slot];
    const std::size_t kind = random_.below(8);
    if (kind < 3 || account.windows.empty()) {
      if (!hand || hand->empty()) return false;
      (*hand)[random_.below(hand->size())] = random_.below(account.options);
      if (kind == 0) std::ranges::generate(*hand, [&] { return random_.below(account.options); });
      return true;
    }
    // Not as an argument, since compilers differ in which of two they work out first.
    const std::size_t member = any_of(members_[card_draws.accounts[slot]]);
    const std::size_t other = partner_among(random_.below(2) == 0 ? cheap_ : suspects_, member);
    if (other != card) {
      move_.size = 2;
      move_.cards[1] = other;
      move_.hands[1] = assignment_.all_hands()[other];
    }
    return kind < 6 ? trade_option(slot, other) : other != card && trade_hands(slot, other);
  }

  /// With any hand of the same account, even on the same card.
  bool trade_option(std::size_t slot, std::size_t other) {
    const std::vector<std::size_t>& accounts = puzzle_.cards[other].accounts;
    std::optional<Hand>& ours = move_.hands[0][slot];
    const std::size_t first = accounts.empty() ? 0 : random_.below(accounts.size());
    for (std::size_t i = 0; i < accounts.size() && ours && !ours->empty(); ++i) {
      const std::size_t their_slot = (first + i) % accounts.size();
      std::optional<Hand>& theirs = move_.hands.at(move_.size - 1)[their_slot];
      if (accounts[their_slot] != puzzle_.cards[move_.cards[0]].accounts[slot] || !theirs || theirs->empty()) continue;
      const std::size_t place = random_.below(ours->size());
      std::swap((*ours)[place], (*theirs)[random_.below(theirs->size())]);
      return true;
    }
    return false;
  }

  /// Other hands may go along, since one draw can decide the `take` or `when` of another.
  bool trade_hands(std::size_t slot, std::size_t other) {
    const CardDraws& ours = puzzle_.cards[move_.cards[0]];
    const CardDraws& theirs = puzzle_.cards[other];
    const bool alone = random_.below(2) == 0;
    for (std::size_t i = 0; i < ours.draws.size(); ++i) {
      if (i != slot && (alone || random_.below(3) == 0)) continue;
      const auto j = static_cast<std::size_t>(std::ranges::find(theirs.draws, ours.draws[i]) - theirs.draws.begin());
      if (j < theirs.draws.size() && theirs.accounts[j] == ours.accounts[i])
        std::swap(move_.hands[0][i], move_.hands[1][j]);
    }
    return true;
  }

  Assignment& assignment_;
  const Puzzle& puzzle_;
  Random& random_;
  /// The cards of each account.
  std::vector<std::vector<std::size_t>> members_;
  /// Cards that were seen to be at fault, and cards that cost nothing more to change. Both may be out of date.
  std::vector<std::size_t> suspects_;
  std::vector<std::size_t> cheap_;
  std::size_t since_survey_ = 0;
  /// Members, so that their memory is used again.
  Move move_;
  Move undo_;
};

}  // namespace

bool repair(Assignment& assignment, Random& random, std::int64_t budget) {
  return Walk(assignment, random).repair(budget);
}

void lower_price(Assignment& assignment, Random& random) { Walk(assignment, random).lower_price(); }

void stir(Assignment& assignment, Random& random) { Walk(assignment, random).stir(); }

}  // namespace deckle::puzzle
