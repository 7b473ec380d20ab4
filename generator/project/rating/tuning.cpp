#include "project/rating/tuning.hpp"

#include <fmt/format.h>

#include <cmath>
#include <set>

#include "core/wording.hpp"
#include "project/pipeline.hpp"
#include "project/rating/moves.hpp"

namespace deckle {
namespace {

/// To look at all cards, this many times the games are played, which halves the intervals.
constexpr std::size_t survey_factor = 4;
constexpr std::size_t most_rounds = 3;

/// How much more a card is worth than the fair cards that it was compared with.
struct Gap {
  double value = 0;
  double error = 0;
};

struct Attempt {
  Move move;
  double distance = 0;
};

class Tuner {
 public:
  Tuner(const Project& project, const PlaytestOptions& options, const Progress& progress)
      : project_(project), options_(options), progress_(progress) {}

  Tuning run() && {
    required_checks(project_).throw_if_errors();
    CardFindings found = survey({}, "measuring");
    if (found.compared == 0) {
      throw Error(project_.plan().setup.where, "no card's worth can be measured, as " + found.unmeasured().at(0).first,
                  "docs/balance.md says what a script must do");
    }
    const CardFindings first = found;
    if (!found.standouts.empty()) rating_ = rating_of({});
    for (std::size_t round = 0; round < most_rounds && even_out(found); ++round) {
      ++options_.stream;
      found = survey(edits(), "measuring again");
    }
    return confirmed(first, found);
  }

 private:
  [[nodiscard]] std::size_t place_of(const Card* card) const { return project_.position_of(*card) - 1; }
  [[nodiscard]] Progress reporting(const std::string& task) const {
    if (!progress_) return {};
    return [this, task](std::string_view, std::size_t done, std::size_t all) { progress_(task, done, all); };
  }

  [[nodiscard]] FieldEdits edits(const Move& more = {}) const {
    FieldEdits all;
    for (const Move& move : concatenated(moves_, std::array{more})) {
      for (const FieldEdit& edit : move.edits) {
        std::erase_if(all, [&](const FieldEdit& old) { return old.card == edit.card && old.field == edit.field; });
        if (*edit.card->fields.find(edit.field) != edit.value) all.push_back(edit);
      }
    }
    std::ranges::stable_sort(all, {}, &FieldEdit::card);
    return all;
  }

  /// Of the edited deck, but with the project's own cards in them.
  [[nodiscard]] CardFindings play(const FieldEdits& edits, std::size_t games, std::optional<std::size_t> focus,
                                  const std::string& task) const {
    const EditedDeck deck(project_, edits);
    Plan plan = deck.project().plan(options_);
    plan.games.count = games;
    const Progress progress = reporting(task);
    CardFindings found = Playtest(deck.project(), plan, progress).play({true, focus}, progress).cards.value();
    const auto own = [&](const Card* card) { return project_.cards()[deck.project().position_of(*card) - 1]; };
    for (CardFinding& card : found.cards) card.card = own(card.card);
    for (Standout& standout : found.standouts) standout.cards = mapped(standout.cards, own);
    return found;
  }

  [[nodiscard]] CardFindings survey(const FieldEdits& edits, const std::string& task) const {
    return play(edits, survey_games_, std::nullopt, task);
  }

  /// Stream 0 has the games that `check` plays.
  [[nodiscard]] Rating rating_of(const FieldEdits& edits, std::size_t highest = SIZE_MAX,
                                 std::uint64_t stream = 0) const {
    PlaytestOptions options = options_;
    options.stream = stream;
    return rate(EditedDeck(project_, edits).project(), options, reporting("rating"), highest);
  }

  /// If no other card is fair, all the others count.
  [[nodiscard]] std::optional<Gap> gap_in(const CardFindings& found, const CardRefs& copies) const {
    const Worth& own = found.cards[place_of(copies.front())].worth;
    Ratio fair{0, 0};
    Ratio others{0, 0};
    for (const CardFinding& card : found.cards) {
      const Standing& standing = card.worth.standing;
      if (standing.circle != own.standing.circle || std::ranges::count(copies, card.card) > 0) continue;
      (unfair_.contains(card.card) ? others : fair).add({standing.value});
    }
    const Ratio usual = fair.whole > 0 ? fair : others;
    if (!own.obstacle.empty() || usual.whole == 0) return std::nullopt;
    return Gap{own.standing.value - usual.part / usual.whole, own.standing.error * std::sqrt(1 + 1 / usual.whole)};
  }

  /// Nothing if the game fails then, or the card drops out of it.
  [[nodiscard]] std::optional<Gap> gap_after(const Move& move, const Standout& standout, bool is_chosen) const {
    const Card* card = standout.cards.front();
    std::optional<Gap> gap;
    // Exchanges can all be about one card, and so need fewer games.
    const std::size_t games = is_chosen ? survey_games_ : std::max<std::size_t>(survey_games_ / survey_factor, 1);
    const std::string task = "tuning " + printable(card->name().empty() ? card->id : card->name());
    Diagnostics().attempt([&] { gap = gap_in(play(edits(move), games, place_of(card), task), standout.cards); });
    return gap;
  }

  void note_unfair(const CardFindings& found) {
    unfair_.clear();
    for (const Standout& standout : found.standouts) unfair_.insert(standout.cards.begin(), standout.cards.end());
  }

  /// Whether any card was changed.
  bool even_out(const CardFindings& found) {
    std::vector<Standout> standouts = found.standouts;
    std::ranges::stable_sort(standouts, std::greater(), [](const Standout& each) { return std::abs(each.lead()); });
    note_unfair(found);
    const std::size_t moves = moves_.size();
    for (const Standout& standout : standouts) {
      const Card* card = standout.cards.front();
      if (hopeless_.contains(card)) continue;
      if (const auto move = best_move(standout, found.cards[place_of(card)].worth.is_chosen)) {
        moves_.push_back(*move);
      } else {
        hopeless_.insert(card);
      }
    }
    return moves_.size() > moves;
  }

  [[nodiscard]] std::optional<Move> best_move(const Standout& standout, bool is_chosen) const {
    const EditedDeck deck(project_, edits());
    const Moves moves = allowed_.for_card(standout.cards, *deck.project().cards()[place_of(standout.cards.front())]);
    const auto gap_of = [&](const Move& move) { return gap_after(move, standout, is_chosen); };
    std::optional<Gap> now;
    for (const std::vector<MoveLine>* lines : {&moves.single, &moves.paired}) {
      std::vector<Attempt> attempts;
      for (const MoveLine& whole : *lines) {
        const MoveLine line = filtered(whole, [&](const Move& move) { return is_sound(move); });
        if (line.empty()) continue;
        if (!now) now = gap_of({});
        if (!now || std::abs(now->value) < 2 * now->error) return std::nullopt;
        try_along(line, *now, gap_of, attempts);
      }
      if (auto move = now ? pick(attempts, *now) : std::nullopt) return move;
    }
    return std::nullopt;
  }

  [[nodiscard]] bool is_sound(const Move& move) const {
    // A deck file that cannot take an edit is no fault of this move, and must be heard of.
    const Revision revision = with_edits(project_, edits(move));
    return Diagnostics().attempt([&] { const EditedDeck deck(project_, edits(move), revision); });
  }

  /// Tries the furthest move, and if that helps, finds by halving the nearest that does as well as any.
  static void try_along(const MoveLine& line, Gap now, const std::function<std::optional<Gap>(const Move&)>& gap_of,
                        std::vector<Attempt>& attempts) {
    // Positive while the card is off in the same way as now. A move that breaks the game has gone too far.
    const auto left_at = [&](std::size_t place) {
      const std::optional<Gap> gap = gap_of(line[place]);
      if (gap) attempts.push_back({line[place], std::abs(gap->value)});
      return gap ? gap->value * std::copysign(1.0, now.value) : -HUGE_VAL;
    };
    std::size_t high = line.size() - 1;
    const double furthest = left_at(high);
    if (furthest > std::abs(now.value) - now.error) return;
    for (std::size_t low = 0; low < high;) {
      const std::size_t middle = (low + high) / 2;
      if (left_at(middle) <= std::max(furthest + now.error, 0.0)) {
        high = middle;
      } else {
        low = middle + 1;
      }
    }
  }

  /// The smallest of those that are as good as the best, as far as can be told; if it loses a star, the next.
  [[nodiscard]] std::optional<Move> pick(std::vector<Attempt> attempts, Gap now) const {
    std::erase_if(attempts, [&](const Attempt& each) { return each.distance > std::abs(now.value) - 2.5 * now.error; });
    if (attempts.empty()) return std::nullopt;
    const double good = std::ranges::min(attempts, {}, &Attempt::distance).distance + now.error;
    std::ranges::stable_sort(
        attempts, {}, [&](const Attempt& each) { return std::pair(std::max(each.distance, good), each.move.steps); });
    for (const Attempt& attempt : attempts) {
      if (rating_of(edits(attempt.move), rating_.stars()).stars() == rating_.stars()) return attempt.move;
    }
    return std::nullopt;
  }

  /// `after` is the last survey, whose games have led to no edit.
  Tuning confirmed(const CardFindings& first, CardFindings after) {
    note_unfair(first);
    const CardFindings before = moves_.empty() ? first : survey({}, "confirming");
    const auto is_unconfirmed = [&](const Move& move) {
      const CardRefs copies = mapped(move.edits, &FieldEdit::card);
      const std::optional<Gap> was = gap_in(before, copies);
      const std::optional<Gap> is = gap_in(after, copies);
      return !was || !is || std::abs(is->value) > std::abs(was->value) - was->error;
    };
    const std::size_t stars = rating_.stars();
    const auto fresh_stars = [&](const FieldEdits& all) { return rating_of(all, stars, options_.stream).stars(); };
    while (!moves_.empty()) {
      if (std::erase_if(moves_, is_unconfirmed) == 0) {
        const Rating rating = rating_of(edits());
        const std::size_t fresh = fresh_stars(edits());
        if (rating.stars() >= stars && (fresh == stars || fresh >= fresh_stars({})))
          return {edits(), before, after, survey_games_, {rating_, rating}};
        moves_.pop_back();
      }
      // A check on several cards may need one of the edits that have gone.
      while (!moves_.empty() && !is_sound({})) moves_.pop_back();
      if (!moves_.empty()) after = survey(edits(), "confirming");
    }
    return {{}, before, before, survey_games_, {rating_, rating_}};
  }

  const Project& project_;
  PlaytestOptions options_;
  const Progress& progress_;
  std::size_t survey_games_ = std::min(survey_factor * project_.plan(options_).games.count, most_games);
  AllowedMoves allowed_{project_};
  /// Of the deck as it is.
  Rating rating_;
  std::vector<Move> moves_;
  /// The cards that stood out at the last survey, and those that no move helped.
  std::set<const Card*> unfair_;
  std::set<const Card*> hopeless_;
};

}  // namespace

std::string Tuning::summary() const {
  const std::size_t left = after.standouts.size();
  if (edits.empty() && left == 0) return "No card stands out, so nothing needs changing.";
  const std::string out = fmt::format("{} {} out", counted(left, "card"), left == 1 ? "stands" : "stand");
  if (edits.empty()) return out + ", but no edit that 'tune' allows helps, keeps the checks and loses no star.";
  return fmt::format("With {}, {}; before, {} did.", counted(edits.size(), "edit"),
                     left == 0 ? "no card stands out" : out, before.standouts.size());
}

Value Tuning::to_value() const {
  Map changed;
  for (const FieldEdit& edit : edits) {
    Map fields = changed.find(edit.card->id) ? *changed.find(edit.card->id)->map() : Map();
    fields.set(edit.field, edit.value);
    changed.set(edit.card->id, Value(std::move(fields)));
  }
  const auto side = [&](const CardFindings& cards, const Rating& rating) {
    Map all = to_map({{}, cards});
    all.set("stars", rating.checks.empty() ? Value() : Value(rating.stars()));
    return Value(std::move(all));
  };
  return Value(Map{{"edits", Value(std::move(changed))},
                   {"summary", Value(summary())},
                   {"games", Value(games)},
                   {"before", side(before, ratings.first)},
                   {"after", side(after, ratings.second)}});
}

Tuning tune(const Project& project, const PlaytestOptions& options, const Progress& progress) {
  const Plan plan = project.plan(options);
  if (plan.type)
    throw Error(plan.setup.where, "a built-in game does not measure its cards' worth", "only a script does");
  return Tuner(project, options, progress).run();
}

}  // namespace deckle
