#include "project/rating/search.hpp"

#include <algorithm>

#include "core/wording.hpp"
#include "input/yaml/parser.hpp"
#include "project/deck_files.hpp"
#include "project/pipeline.hpp"

namespace deckle {
namespace {

/// Confirming plays this many times the games, which halves the intervals.
constexpr std::size_t confirmation_factor = 4;

/// Faults that every candidate would share are raised here, before any is tried. Gives the deck's own seed.
std::int64_t validate(const Search& search, Files& files) {
  Diagnostics problems;
  const DeckOptions& options = search.deck;
  const Deck deck =
      read_deck(*read_yaml(confined(files, options), options.deck, "the deck", {}), options.overrides, files, problems);
  problems.throw_if_errors();
  select_sets(deck, options.sets);
  // Otherwise a wrong option would pass unnoticed where no check reads `sim`.
  if (const PlaytestOptions& playtest = search.playtest;
      playtest.games || playtest.players || playtest.bot || !playtest.rules.empty()) {
    changed_plan(deck.playtest ? std::optional(read_plan(deck, files)) : std::nullopt, deck, playtest, nullptr);
  }
  Names seen;
  for (const Variation& variation : search.variations) {
    const ParamOverride& param = variation.front();
    if (!deck.params.find(param.name())) throw no_such_param(param, deck.params.names());
    if (has(seen, param.name())) {
      throw Error(param.name_at, quote(param.name()) + " is varied twice",
                  {"list all its values in one ", Choice::vary});
    }
    seen.push_back(param.name());
  }
  return deck.seed;
}

std::size_t count_candidates(const Search& search) {
  std::size_t count = std::max<std::size_t>(search.seeds.size(), 1);
  for (const Variation& variation : search.variations) {
    count *= variation.size();
    if (count > most_candidates) throw too_many_candidates(variation.front().name_at);
  }
  return count;
}

/// The first variation changes fastest and the seed slowest, so that among equals the best show a range of params.
Candidate candidate_at(const Search& search, std::size_t index, std::int64_t own_seed) {
  Candidate candidate{index, own_seed};
  for (const Variation& variation : search.variations) {
    candidate.params.push_back(variation[index % variation.size()]);
    index /= variation.size();
  }
  if (!search.seeds.empty()) candidate.seed = search.seeds[index];
  return candidate;
}

DeckOptions options_for(const Search& search, const Candidate& candidate) {
  DeckOptions options = search.deck;
  options.fresh = true;
  options.progress = {};
  options.overrides.seed = candidate.seed;
  for (const ParamOverride& param : candidate.params) options.overrides.params.push_back(param);
  return options;
}

void reject(const Candidate& candidate, const Diagnostic& problem, std::vector<Rejection>& rejections) {
  Rejection* same =
      find_by(rejections, problem.where.to_string(), [](auto& each) { return each.problem.where.to_string(); });
  ++(same ? *same : rejections.emplace_back(Rejection{candidate, problem, 0})).count;
}

/// Tells when the seed makes no difference to why the candidates fail.
class EarlyStop {
 public:
  explicit EarlyStop(const Search& search)
      : mixes_(count_candidates(search) / std::max<std::size_t>(search.seeds.size(), 1)) {}

  /// A check may hold on one seed in thousands, which is what a search is for. So candidates that have cards are
  /// alike only if their cards are.
  void note(const Diagnostics& problems, const std::optional<Project>& project) {
    all_alike_ = all_alike_ && problems.has_errors();
    if (!all_alike_) return;
    Hash failure = Hash().add(problems.all().front().where.to_string()).add(problems.all().front().message);
    if (project) {
      failure.add(Value(project->deck().globals).to_json());
      for (const Card& card : project->all_cards()) failure.add(Value(card.fields).to_json());
    }
    if (first_round_.size() < mixes_) first_round_.push_back(failure.value());
    all_alike_ = first_round_[seen_++ % mixes_] == failure.value();
  }

  [[nodiscard]] bool is_due() const { return all_alike_ && seen_ >= std::max(enough, 2 * mixes_); }

 private:
  static constexpr std::size_t enough = 20;

  /// The combinations of params; each seed has one round of them.
  std::size_t mixes_;
  std::vector<std::uint64_t> first_round_;
  std::size_t seen_ = 0;
  bool all_alike_ = true;
};

bool ranks_before(const Candidate& a, const Candidate& b) {
  const auto grade = [](const Rating& rating) {
    return std::pair(rating.stars(), std::ranges::count_if(rating.checks, &StarCheck::holds));
  };
  return std::pair(grade(a.rating), b.index) > std::pair(grade(b.rating), a.index);
}

void confirm(Candidate& candidate, const Search& search, Files& files) {
  if (candidate.rating.games == 0) return;
  PlaytestOptions playtest = search.playtest;
  ++playtest.stream;
  playtest.games = Setting(Value(std::min(confirmation_factor * candidate.rating.games, most_games)), {}, "games");
  Rating fresh = rate(Project(options_for(search, candidate), files), playtest);
  for (std::size_t i = 0; i < std::min(fresh.checks.size(), candidate.rating.checks.size()); ++i) {
    const StarCheck& first = candidate.rating.checks[i];
    if (first.holds() || !fresh.checks[i].holds()) continue;
    fresh.checks[i].verdict = first.verdict;
    fresh.checks[i].problem = first.problem;
  }
  candidate.rating = std::move(fresh);
}

/// Confirming never raises a rating, so it can stop at the first candidate that could not make the list.
std::vector<Candidate> confirm_best(std::vector<Candidate> rated, const Search& search, Files& files,
                                    const Progress& progress) {
  std::sort(rated.begin(), rated.end(), ranks_before);
  std::vector<Candidate> best;
  for (std::size_t done = 0; done < rated.size(); ++done) {
    Candidate& candidate = rated[done];
    if (best.size() == search.top && ranks_before(best.back(), candidate)) break;
    if (progress) progress("confirming", done, std::max(done + 1, std::min(search.top, rated.size())));
    confirm(candidate, search, files);
    const auto place = std::upper_bound(best.begin(), best.end(), candidate, ranks_before);
    best.insert(place, std::move(candidate));
    if (best.size() > search.top) best.pop_back();
  }
  return best;
}

}  // namespace

Error too_many_candidates(const Location& where) {
  return {where,
          over_limit("the search is", most_candidates, "candidates"),
          {"every seed is tried with every combination of ", Choice::vary, ", so shorten one of them"}};
}

SearchResult run_search(const Search& search, Files& files, const Progress& progress) {
  SearchResult result{count_candidates(search), {}, {}};
  const std::int64_t own_seed = validate(search, files);
  std::vector<Candidate> rated;
  EarlyStop early_stop(search);
  // One at a time, since each simulation uses all cores.
  for (std::size_t index = 0; index < result.tried; ++index) {
    Candidate candidate = candidate_at(search, index, own_seed);
    Diagnostics problems;
    std::optional<Project> project;
    problems.attempt([&] { project.emplace(options_for(search, candidate), files); });
    if (project) problems = required_checks(*project);
    if (project && !problems.has_errors()) {
      candidate.rating = rate(*project, search.playtest);
      candidate.first_stars = candidate.rating.stars();
      rated.push_back(std::move(candidate));
    } else {
      reject(candidate, problems.all().front(), result.rejections);
    }
    early_stop.note(problems, project);
    if (early_stop.is_due()) {
      result.skipped = result.tried - index - 1;
      break;
    }
    if (progress) progress("rating", index + 1, result.tried);
  }
  result.best = confirm_best(std::move(rated), search, files, progress);
  return result;
}

}  // namespace deckle
