#include "deck/draws/finder.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <mutex>
#include <tuple>
#include <unordered_set>

#include "core/lists.hpp"
#include "core/wording.hpp"
#include "input/expr/clauses.hpp"

namespace deckle {
namespace {

/// One card's way through its tries, which several workers may share.
struct Hunt {
  std::size_t next = 0;
  /// The first try known to pass or to raise an error; `tries` while there is none.
  std::size_t stop = 0;
  Value value;
  std::vector<Diagnostic> errors;
  /// How many workers are at it.
  std::size_t workers = 0;
  bool settled = false;
};

/// How far one try got through the clauses of `until`.
struct Miss {
  std::size_t clauses_passed = 0;
  /// Between the sides of the comparison that failed, if they are numbers.
  double gap = HUGE_VAL;
  std::size_t attempt = 0;
  std::string detail{};

  [[nodiscard]] bool is_closer_than(const Miss& other) const {
    return std::tie(other.clauses_passed, gap, attempt) < std::tie(clauses_passed, other.gap, other.attempt);
  }
};

Miss measure_miss(const std::vector<Clause>& clauses, const Location& where, const Scope& scope) {
  const auto evaluate = [&](const std::string& code) { return scope.lua().evaluate(code, where, scope); };
  Miss miss;
  for (const Clause& clause : clauses) {
    if (evaluate(fmt::format("not ({}\n)", clause.code)).truthy()) break;
    ++miss.clauses_passed;
  }
  if (miss.clauses_passed == clauses.size()) return {};
  const Clause& failed = clauses[miss.clauses_passed];
  if (miss.clauses_passed > 0) miss.detail = "passed all before " + quote(failed.code);
  if (failed.left.empty()) return miss;
  const Value left = evaluate(failed.left);
  const Value right = evaluate(failed.right);
  if (!left.number() || !right.number()) return miss;
  miss.gap = std::abs(*left.number() - *right.number());
  const bool left_is_goal = Value::from_plain(failed.left).number() != nullptr;
  miss.detail =
      fmt::format("failed {} with {} at {}", quote(failed.code), printable(left_is_goal ? failed.right : failed.left),
                  (left_is_goal ? right : left).to_text());
  return miss;
}

}  // namespace

class Finder::Run {
 public:
  Run(Finder& finder, const FindProblem& problem)
      : finder_(finder), problem_(problem), hunts_(problem.seekers.size()), task_("finding " + problem.field.name) {
    for (const Seeker& seeker : problem.seekers) {
      Hash inputs = Hash(seeker.key).add(seeker.card->id).add(Value(seeker.card->fields).to_json());
      inputs_.push_back(inputs.add(seeker.kept ? seeker.kept->to_json() : "").value());
    }
  }

  std::vector<Value> run() {
    std::vector<std::size_t> open = indices(hunts_.size());
    keep_what_passes();
    for (const std::size_t card : open) {
      const auto known = finder_.found_.find(inputs_[card]);
      if (known != finder_.found_.end() && !hunts_[card].settled) settle(card, known->second);
    }
    // Of cards that find the same value in one round, the first has it, and the others go on in the next.
    while (std::erase_if(open, [&](std::size_t card) { return hunts_[card].settled; }), !open.empty()) {
      hunt_all(open);
      for (const std::size_t card : open) {
        Hunt& hunt = hunts_[card];
        if (!hunt.errors.empty()) throw Error(hunt.errors);
        if (hunt.stop == problem_.tries) throw nothing_found(card);
        if (settle(card, hunt.value)) finder_.found_.emplace(inputs_[card], hunt.value);
        hunt.next = hunt.stop + 1;
      }
    }
    return mapped(hunts_, [](Hunt& hunt) { return std::move(hunt.value); });
  }

 private:
  [[nodiscard]] bool is_taken(const Value& value) const { return problem_.unique && taken_.contains(value.to_json()); }

  bool settle(std::size_t card, const Value& value) {
    if (problem_.unique && !taken_.insert(value.to_json()).second) return false;
    hunts_[card].value = value;
    return hunts_[card].settled = true;
  }

  [[nodiscard]] Value propose(std::size_t card, std::size_t attempt, std::size_t worker) const {
    const Seeker& seeker = problem_.seekers[card];
    const RootScope root(finder_.luas_[worker], finder_.globals_, {});
    return problem_.draw.candidate.evaluate(CardScope(root, *seeker.card, Hash(seeker.key).add(attempt)));
  }

  /// Calls `judge` with the scope of `until`. Its stream is the same at every try, so a value that passed passes again.
  template <typename Judge>
  auto with_value(std::size_t card, const Value& value, std::size_t worker, Judge judge) const {
    const Seeker& seeker = problem_.seekers[card];
    Card trial = *seeker.card;
    trial.fields.set(problem_.field.name, value);
    const RootScope root(finder_.luas_[worker], finder_.globals_, {});
    return judge(CardScope(root, trial, Hash(seeker.key).add("until")));
  }

  [[nodiscard]] bool passes(std::size_t card, const Value& value, std::size_t worker) const {
    const std::optional<Expr>& until = problem_.draw.until;
    return !value.is_nil() &&
           (!until || with_value(card, value, worker, [&](const Scope& scope) { return until->holds(scope); }));
  }

  void keep_what_passes() {
    std::vector<char> good(hunts_.size());
    const auto test = [&](std::size_t card, std::size_t worker) {
      const Value* kept = problem_.seekers[card].kept;
      if (const auto known = finder_.verdicts_.find(inputs_[card]); known != finder_.verdicts_.end()) {
        good[card] = known->second ? 1 : 0;
      } else if (kept) {
        try {
          good[card] = passes(card, *kept, worker) ? 1 : 0;
        } catch (const Runaway&) {
          throw;
        } catch (const Error&) {
          // The script may have been edited, so that it cannot read the old value. That value does not pass.
          good[card] = 0;
        }
      }
    };
    parallel_for(hunts_.size(), test, finder_.progress_, "testing " + problem_.field.name);
    for (std::size_t card = 0; card < hunts_.size(); ++card) {
      finder_.verdicts_.emplace(inputs_[card], good[card] != 0);
      if (good[card] != 0) settle(card, *problem_.seekers[card].kept);
    }
  }

  /// Each card gets a worker of its own, and workers that are left over join the cards that are still open.
  void hunt_all(const std::vector<std::size_t>& open) {
    for (const std::size_t card : open) hunts_[card].stop = problem_.tries;
    done_ = hunts_.size() - open.size();
    parallel_for(open.size() * thread_count(),
                 [&](std::size_t index, std::size_t worker) { hunt_for(open[index % open.size()], worker); });
  }

  void hunt_for(std::size_t card, std::size_t worker) {
    Hunt& hunt = hunts_[card];
    std::unique_lock lock(mutex_);
    ++hunt.workers;
    while (card < first_failure_ && hunt.next < hunt.stop) {
      const std::size_t attempt = hunt.next++;
      lock.unlock();
      Value value;
      bool passed = false;
      Diagnostics problems;
      problems.attempt(
          [&] {
            value = propose(card, attempt, worker);
            passed = !is_taken(value) && passes(card, value, worker);
          },
          problem_.seekers[card].card->label());
      if (problems.has_errors()) finder_.luas_[worker].restart();
      lock.lock();
      if ((passed || problems.has_errors()) && attempt < hunt.stop) {
        done_ += hunt.stop == problem_.tries ? 1 : 0;
        hunt.stop = attempt;
        hunt.value = std::move(value);
        hunt.errors = problems.all();
      }
      if (finder_.progress_) finder_.progress_(task_, done_, hunts_.size());
    }
    // Until its last worker is back, a try that is under way could still save the card.
    if (--hunt.workers == 0 && (hunt.stop == problem_.tries || !hunt.errors.empty())) {
      first_failure_ = std::min(first_failure_, card);
    }
  }

  /// Goes through the card's tries again, to tell how close they came.
  [[nodiscard]] Error nothing_found(std::size_t card) const {
    const std::optional<Expr>& until = problem_.draw.until;
    const auto code = until ? until->lua_code() : std::nullopt;
    const std::vector<Clause> clauses = code ? clauses_of(*code) : std::vector<Clause>();
    std::mutex mutex;
    std::size_t repeats = 0;
    std::size_t empty = 0;
    Miss closest;
    const auto measure = [&](std::size_t attempt, std::size_t worker) {
      const Value value = propose(card, attempt, worker);
      const bool repeated = is_taken(value);
      Miss miss;
      if (until && !repeated && !value.is_nil()) {
        Diagnostics().attempt([&] {
          miss = with_value(card, value, worker,
                            [&](const Scope& scope) { return measure_miss(clauses, until->where(), scope); });
        });
      }
      miss.attempt = attempt;
      const std::scoped_lock lock(mutex);
      repeats += repeated ? 1 : 0;
      empty += value.is_nil() ? 1U : 0U;
      if (miss.is_closer_than(closest)) closest = std::move(miss);
    };
    parallel_for(problem_.tries, measure, finder_.progress_, "measuring the misses");

    const auto settled = static_cast<std::size_t>(std::ranges::count_if(hunts_, &Hunt::settled));
    Names facts{fmt::format("the draw {} found {} of {}, and then none in {} {}", quote(problem_.field.name),
                            with_commas(settled), counted(hunts_.size(), "value"), with_commas(problem_.tries),
                            problem_.tries == 1 ? "try" : "tries")};
    if (repeats > 0) facts.push_back(with_commas(repeats) + " gave what another card has");
    if (empty > 0) facts.push_back(with_commas(empty) + " gave nil");
    if (!closest.detail.empty()) facts.push_back("the closest " + closest.detail);
    Diagnostic problem{problem_.field.where, join(facts, "; "),
                       repeats > 0 ? "let 'find' give more values, make fewer cards, raise 'tries', or drop 'unique'"
                                   : "make 'find' likelier to pass, ask less in 'until', or raise 'tries'"};
    problem.cards.push_back(problem_.seekers[card].card->label());
    return Error({std::move(problem)});
  }

  Finder& finder_;
  const FindProblem& problem_;
  std::vector<Hunt> hunts_;
  std::vector<std::uint64_t> inputs_;
  std::unordered_set<std::string> taken_;
  std::string task_;
  /// Guards the hunts, and what follows.
  std::mutex mutex_;
  std::size_t done_ = 0;
  /// The cards after it need not be finished.
  std::size_t first_failure_ = SIZE_MAX;
};

Finder::Finder(const Deck& deck, Progress progress) : globals_(deck.globals), progress_(std::move(progress)) {
  while (luas_.size() < thread_count()) luas_.emplace_back(deck.script);
}

std::vector<Value> Finder::find(const FindProblem& problem) { return Run(*this, problem).run(); }

}  // namespace deckle
