#include "project/rating/rating.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "core/limits.hpp"
#include "input/tables/json_reader.hpp"

namespace deckle {
namespace {

StarCheck judge_star_check(const Check& check, const Deck& deck, const std::vector<Card>& cards,
                           const Simulator& simulator) {
  try {
    const auto complaint = judge(check, deck, cards, simulator);
    std::vector<Measure> measures = measure(check, deck, cards, simulator);
    const Names members = check.expect.members_of("sim");
    std::erase_if(measures, [&](const Measure& measure) {
      return measure.code.starts_with("sim.") && has(members, measure.code.substr(4));
    });
    return {check.star,
            check.name,
            complaint ? StarCheck::Verdict::fails : StarCheck::Verdict::holds,
            complaint.value_or(Diagnostic()),
            {},
            std::move(measures)};
  } catch (const Error& error) {
    return {check.star, check.name, StarCheck::Verdict::not_rated, error.diagnostics().front()};
  }
}

Map figures_named_by(const Check& check, const Map& figures) {
  Map named;
  for (const std::string& name : check.expect.members_of("sim")) {
    const bool is_too_long = has({"intervals", "cards", "standouts", "unmeasured"}, name);
    if (const Value* value = figures.find(name); value && !is_too_long) named.set(name, *value);
  }
  return named;
}

/// Whether a check may read what only experiments tell, by itself or through the deck's script or params.
bool reads_worth(const Check& check, const Deck& deck) {
  const Names words = check.expect.words();
  const std::string helpers = (deck.script ? deck.script->text : "") + Value(deck.params).to_json();
  return std::ranges::any_of(Names{"worth", "standouts", "unmeasured"}, [&](const std::string& name) {
    return has(words, name) || std::ranges::any_of(Names{".", "'", "\""}, [&](const std::string& before) {
             return helpers.find(before + name) != nowhere;
           });
  });
}

std::string settings_of(const Plan& plan) {
  return fmt::format("{} {} {}", plan.setup.players, plan.bots(), Value(plan.setup.rules).to_json());
}

/// All that a game can see, or that its figures repeat.
Hash games_key(const Project& project, const Plan& plan, bool worth) {
  const Deck& deck = project.deck();
  Hash key = Hash().add("games").add(deck.file.source->text).add(deck.script ? deck.script->text : "");
  for (const SourcePtr& file : plan.script) key.add(file->text);
  return key.add(Value(deck.globals).to_json())
      .add(cards_as_values(deck, project.cards()).to_json())
      .add(fmt::format("{} {} {} {} {} {}", settings_of(plan), plan.games.count, plan.games.first, deck.seed, worth,
                       join(project.sets(), ",")))
      .add(plan.games.key.value());
}

Value simulated(const Project& project, const Plan& plan, bool worth, const Progress& progress, DiskCache* cache) {
  const Hash key = cache ? games_key(project, plan, worth) : Hash();
  std::optional<std::string> json = cache ? cache->find(key) : std::nullopt;
  if (!json) {
    const Playtest playtest(project, plan, progress);
    Value sim = playtest.to_value(playtest.play({worth}, progress));
    if (!cache || sim.weight() > limits::values / 2) return sim;
    cache->store(key, json.emplace(sim.to_json()));
  }
  // So the last digits are the same, whether or not the games were played just now.
  return parse_json(make_source("", *json));
}

/// What the games came to with one choice of settings.
struct Simulation {
  Value sim;
  Diagnostics failure;
};

}  // namespace

std::size_t Rating::stars() const {
  const StarCheck* first = obstacle();
  return most_of(checks, [&](const StarCheck& each) { return !first || each.star < first->star ? each.star : 0; });
}

const StarCheck* Rating::obstacle() const { return find_by(checks, false, &StarCheck::holds); }

Rating rate(const Project& project, const PlaytestOptions& options, const Progress& progress, std::size_t highest,
            DiskCache* cache) {
  const Deck& deck = project.deck();
  Rating rating;
  std::vector<const Check*> starred_checks;
  for (const Check& check : deck.checks) {
    if (check.star > 0 && check.star <= highest) starred_checks.push_back(&check);
  }
  if (starred_checks.empty()) return rating;
  const std::vector<Card> cards = mapped(project.cards(), [](const Card* card) { return *card; });
  // The games for each check's settings are played once, or fail once.
  std::map<std::string, Simulation> played;
  const auto simulate = [&](const Check& check) {
    const Plan plan = project.plan(options, &check);
    const auto [entry, is_new] = played.try_emplace(settings_of(plan));
    Simulation& result = entry->second;
    if (is_new) {
      result.failure.attempt([&] {
        const bool worth = std::ranges::any_of(starred_checks, [&](const Check* other) {
          return reads_worth(*other, deck) && settings_of(project.plan(options, other)) == settings_of(plan);
        });
        result.sim = simulated(project, plan, worth, progress, cache);
      });
    }
    result.failure.throw_if_errors();
    return result.sim;
  };
  for (const Check* each : starred_checks) {
    const Check& check = *each;
    Value sim;
    const Simulator simulator = [&] { return sim.is_nil() ? sim = simulate(check) : sim; };
    StarCheck& starred = rating.checks.emplace_back(judge_star_check(check, deck, cards, simulator));
    if (const Map* figures = sim.map()) {
      starred.figures = figures_named_by(check, *figures);
      rating.games = static_cast<std::size_t>(*figures->find("games")->number());
    }
  }
  std::ranges::stable_sort(rating.checks, {}, &StarCheck::star);
  return rating;
}

}  // namespace deckle
