#include "project/search.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "deck/checks.hpp"
#include "input/yaml.hpp"

namespace deckle {
namespace {

/// Confirming plays this many times the games, which halves the intervals.
constexpr std::size_t confirmation_factor = 4;

Error too_many_candidates(std::string_view flag) {
  return {Location::of_flag(flag),
          fmt::format("the search is over the limit of {} candidates", with_commas(most_candidates)),
          "every seed is tried with every combination of --vary, so shorten one of them"};
}

List parse_values(std::string_view flag, std::string_view text) {
  const Value parsed = parse_assignment(flag, fmt::format("values=[{}]", text)).second->to_value();
  const Location where = Location::of_flag(flag);
  const List outer = Setting(parsed, where, std::string(flag)).list();
  const bool had_brackets = outer.size() == 1 && outer.front().list();
  List values;
  for (const Value& item : had_brackets ? *outer.front().list() : outer) {
    const List part = (item.text() ? expand_range(*item.text(), where) : std::nullopt).value_or(List{item});
    if (values.size() + part.size() > most_candidates) throw too_many_candidates(flag);
    values.insert(values.end(), part.begin(), part.end());
  }
  if (values.empty()) {
    throw Error(where, quote(text) + " holds no values", "write a range such as 1..20, or a list such as 4,6,8");
  }
  return values;
}

/// Faults that every candidate would share are raised here, before any is tried. Gives the deck's own seed.
std::int64_t validate(const Search& search, Files& files) {
  Diagnostics problems;
  const Request& request = search.request;
  const Deck deck = read_deck(*read_yaml(files, request.deck, "the deck", {}), request.overrides, files, problems);
  problems.throw_if_errors();
  select_sets(deck, request.sets);
  // Otherwise a wrong flag would pass unnoticed where no check reads `sim`.
  if (const Trial& trial = search.trial; trial.games || trial.players || trial.bot || !trial.rules.empty()) {
    read_plan(deck, trial);
  }
  const Location flag = Location::of_flag("--vary");
  Names seen;
  for (const Variation& variation : search.variations) {
    const std::string& name = variation.param;
    if (!deck.params.find(name)) throw no_such_param("--vary", name, deck.params.names());
    if (has(seen, name)) throw Error(flag, quote(name) + " is varied twice", "list all its values in one --vary");
    seen.push_back(name);
  }
  return deck.seed;
}

std::size_t count_candidates(const Search& search) {
  std::size_t count = std::max<std::size_t>(search.seeds.size(), 1);
  for (const Variation& variation : search.variations) {
    count *= variation.values.size();
    if (count > most_candidates) throw too_many_candidates("--vary");
  }
  return count;
}

/// The first variation changes fastest and the seed slowest, so that among equals the best show a range of params.
Candidate candidate_at(const Search& search, std::size_t index, std::int64_t own_seed) {
  Candidate candidate{index, own_seed};
  for (const Variation& variation : search.variations) {
    candidate.params.set(variation.param, variation.values[index % variation.values.size()]);
    index /= variation.values.size();
  }
  if (!search.seeds.empty()) candidate.seed = search.seeds[index];
  return candidate;
}

Request request_for(const Search& search, const Candidate& candidate) {
  Request request = search.request;
  request.fresh = true;
  request.overrides.seed = candidate.seed;
  for (const auto& [name, value] : candidate.params) request.overrides.params.push_back(name + "=" + value.to_json());
  return request;
}

void reject(const Candidate& candidate, const Diagnostic& problem, std::vector<Rejection>& rejections) {
  for (Rejection& rejection : rejections) {
    if (rejection.problem.where.to_string() != problem.where.to_string()) continue;
    ++rejection.count;
    return;
  }
  rejections.push_back({candidate, problem, 1});
}

bool ranks_before(const Candidate& a, const Candidate& b) {
  const auto grade = [](const Rating& rating) {
    return std::pair(rating.stars(),
                     std::count_if(rating.rungs.begin(), rating.rungs.end(), std::mem_fn(&Rung::holds)));
  };
  return std::pair(grade(a.rating), b.index) > std::pair(grade(b.rating), a.index);
}

void confirm(Candidate& candidate, const Search& search, Files& files) {
  if (candidate.rating.games == 0) return;
  Trial trial = search.trial;
  ++trial.stream;
  trial.games = Setting(Value(std::min(confirmation_factor * candidate.rating.games, most_games)), {}, "games");
  Rating fresh = rate(Project(request_for(search, candidate), files), trial);
  for (std::size_t i = 0; i < std::min(fresh.rungs.size(), candidate.rating.rungs.size()); ++i) {
    const Rung& first = candidate.rating.rungs[i];
    if (first.holds() || !fresh.rungs[i].holds()) continue;
    fresh.rungs[i].verdict = first.verdict;
    fresh.rungs[i].problem = first.problem;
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

Variation parse_variation(std::string_view assignment) {
  const std::size_t equals = assignment.find('=');
  if (equals == std::string_view::npos) {
    throw Error(Location::of_flag("--vary"), quote(assignment) + " has no values", "write --vary name=14..22");
  }
  return {std::string(trim(assignment.substr(0, equals))), parse_values("--vary", assignment.substr(equals + 1))};
}

std::vector<std::int64_t> parse_seeds(std::string_view text) {
  std::vector<std::int64_t> seeds;
  for (const Value& seed : parse_values("--seeds", text)) {
    seeds.push_back(Setting(seed, Location::of_flag("--seeds"), "--seeds").integer(-largest_seed, largest_seed));
  }
  return seeds;
}

SearchResult run_search(const Search& search, Files& files, const Progress& progress) {
  SearchResult result{count_candidates(search), {}, {}};
  const std::int64_t own_seed = validate(search, files);
  std::vector<Candidate> rated;
  // One at a time, since each simulation uses all cores.
  for (std::size_t index = 0; index < result.tried; ++index) {
    Candidate candidate = candidate_at(search, index, own_seed);
    Diagnostics problems;
    std::optional<Project> project;
    problems.attempt([&] { project.emplace(request_for(search, candidate), files); });
    if (project) run_required_checks(project->deck(), project->all_cards(), problems);
    if (project && !problems.has_errors()) {
      candidate.rating = rate(*project, search.trial);
      candidate.first_stars = candidate.rating.stars();
      rated.push_back(std::move(candidate));
    } else {
      reject(candidate, problems.all().front(), result.rejections);
    }
    if (progress) progress("rating", index + 1, result.tried);
  }
  result.best = confirm_best(std::move(rated), search, files, progress);
  return result;
}

}  // namespace deckle
