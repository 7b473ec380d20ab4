#include "app/server/playtesting.hpp"

#include "app/common/ladder.hpp"
#include "app/server/describe.hpp"
#include "core/json.hpp"

namespace deckle {
namespace {

Value describe(const std::string& label, const Estimate& estimate) {
  return Value(Map{{"label", Value(label)}, {"value", value_of(estimate)}, {"interval", interval_of(estimate)}});
}

Value simulate(const Project& project, const PlaytestOptions& options, const Progress& progress) {
  const Playtest playtest(project, project.plan(options));
  const Findings findings = playtest.play(progress);
  List figures;
  for (const auto& [figure, estimates] : findings.figures) {
    List rows;
    for (const Estimate& estimate : estimates)
      rows.push_back(describe(
          figure.form == Figure::Form::list || figure.form == Figure::Form::map ? figure.labels.at(rows.size()) : "",
          estimate));
    figures.emplace_back(Map{{"name", Value(figure.name)},
                             {"help", Value(figure.help)},
                             {"isShare", Value(figure.scale == Figure::Scale::share)},
                             {"rows", Value(std::move(rows))}});
  }
  List cards;
  Map standouts;
  if (const auto& found = findings.cards) {
    for (const CardFinding& card : found->cards) {
      if (card.win_rate.value) cards.push_back(describe(card.card->id, card.win_rate));
    }
    for (const Standout& standout : found->standouts) {
      for (const Card* card : standout.cards)
        standouts.set(card->id, Value(standout.lead() > 0 ? "too strong" : "too weak"));
    }
  }
  const Plan& plan = playtest.plan();
  return Value(Map{{"games", Value(plan.games.count)},
                   {"players", Value(plan.setup.players)},
                   {"bot", Value(plan.bots())},
                   {"figures", Value(std::move(figures))},
                   {"cards", Value(std::move(cards))},
                   {"standouts", Value(std::move(standouts))}});
}

Value ladder(const Project& project, const PlaytestOptions& options, const Progress& progress) {
  const Rating rating = rate(project, options, progress);
  List checks;
  for (const StarCheck& starred : rating.checks) {
    const Names ids = mapped(starred.problem.cards, &CardLabel::id);
    checks.emplace_back(
        Map{{"star", Value(starred.star)},
            {"name", Value(starred.name)},
            {"verdict", Value(verdict_text(starred))},
            {"figures", Value(figures_text(starred.figures, starred.measures))},
            {"reason", Value(starred.verdict == StarCheck::Verdict::not_rated ? one_line(starred.problem) : "")},
            {"cards", list_of(ids)}});
  }
  return Value(Map{{"stars", Value(rating.stars())},
                   {"most", Value(rating.most_stars())},
                   {"games", Value(rating.games)},
                   {"checks", Value(std::move(checks))}});
}

/// No Error, which a rating would take for a check that cannot be judged.
struct Abandoned {};

HttpResponse played(const ServedDeck& deck, const Arguments& form,
                    Value (*play)(const Project&, const PlaytestOptions&, const Progress&)) {
  HttpResponse response{HttpResponse::ok, "", "application/x-ndjson"};
  response.stream = [options = deck.options(controls_in(form)),
                     playtest = read_playtest_options(form.only({"games", "players", "bot"})), files = deck.files(),
                     play](const auto& send) {
    const auto send_line = [&](const Map& line) { return send(Value(line).to_json() + "\n"); };
    const Progress progress = [&](std::string_view /*task*/, std::size_t done, std::size_t total) {
      if (!send_line({{"done", Value(done)}, {"total", Value(total)}})) throw Abandoned();
    };
    try {
      send_line({{"result", play(Project(options, *files), playtest, progress)}});
    } catch (const Error& error) {
      send_line({{"error", Value(text_of(error))}});
    } catch (const std::exception& error) {
      send_line({{"error", Value(error.what())}});
    } catch (const Abandoned&) {
      return;
    }
  };
  return response;
}

}  // namespace

Value odds_for(const ServedDeck& deck, const Arguments& form) {
  const Arguments arguments = form.only({"draw", "where", "only"});
  const std::vector<Setting> tests = read_tests(arguments);
  if (tests.empty()) throw Error({}, "say which cards you hope for", "write a test such as cost < 3");
  const auto files = deck.files();
  const Project project(deck.options(controls_in(form)), *files);
  return draw_odds(project, chosen_cards(project, arguments), arguments.get_or("--draw", ""), tests).in_full();
}

HttpResponse simulation_for(const ServedDeck& deck, const Arguments& form) { return played(deck, form, simulate); }

HttpResponse rating_for(const ServedDeck& deck, const Arguments& form) { return played(deck, form, ladder); }

}  // namespace deckle
