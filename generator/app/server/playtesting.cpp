#include "app/server/playtesting.hpp"

#include "app/common/ladder.hpp"
#include "app/server/describe.hpp"
#include "core/json.hpp"
#include "project/rating/tuning.hpp"

namespace deckle {
namespace {

Value describe(const std::string& label, const Estimate& estimate) {
  return Value(Map{{"label", Value(label)}, {"value", value_of(estimate)}, {"interval", interval_of(estimate)}});
}

Value describe(const CardFindings& findings) {
  List cards;
  for (const CardFinding& card : findings.cards) {
    const Standout* standout = findings.standout_of(card.card);
    cards.emplace_back(Map{{"worth", describe(card.card->id, card.worth.estimate())},
                           {"wins", describe(card.card->id, card.win_rate)},
                           {"verdict", Value(standout ? standout->verdict() : "")}});
  }
  return Value(Map{{"cards", Value(std::move(cards))}, {"unmeasured", unmeasured_of(findings)}});
}

Value simulate(const Project& project, const PlaytestOptions& options, const Progress& progress) {
  const Playtest playtest(project, project.plan(options), progress);
  const Findings findings = playtest.play({.worth = true}, progress);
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
  const Plan& plan = playtest.plan();
  return Value(Map{{"games", Value(plan.games.count)},
                   {"players", Value(plan.setup.players)},
                   {"bot", Value(plan.bots())},
                   {"figures", Value(std::move(figures))},
                   {"cards", findings.cards ? describe(*findings.cards) : Value()}});
}

Value tuning(const Project& project, const PlaytestOptions& options, const Progress& progress) {
  const Tuning found = tune(project, options, progress);
  const auto describe_edit = [](const FieldEdit& edit) {
    return Map{{"card", Value(edit.card->id)},
               {"field", Value(edit.field)},
               {"from", Value(edit.card->fields.find(edit.field)->to_text())},
               {"to", Value(edit.value.to_text())},
               {"yaml", Value(edit.yaml())}};
  };
  const auto& [before, after] = found.ratings;
  const bool is_rated = !before.checks.empty() && !found.edits.empty();
  return Value(Map{{"summary", Value(found.summary())},
                   {"games", Value(found.games)},
                   {"stamp", Value(stamp_of(*project.deck().file.source))},
                   {"edits", Value(mapped<Value>(found.edits, describe_edit))},
                   {"stars", is_rated ? Value(List{Value(before.stars()), Value(after.stars())}) : Value()},
                   {"before", describe(found.before)},
                   {"after", describe(found.after)}});
}

Value ladder(const Project& project, const PlaytestOptions& options, const Progress& progress) {
  DiskCache cache;
  const Rating rating = rate(project, options, progress, SIZE_MAX, &cache);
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
    const auto send_progress = [&](std::string_view task, std::size_t done, std::size_t total) {
      if (!send_line({{"task", Value(std::string(task))}, {"done", Value(done)}, {"total", Value(total)}}))
        throw Abandoned();
    };
    try {
      send_line({{"result", play(Project(options, *files), playtest, paced(send_progress, {}))}});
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
  const Arguments arguments = form.only({"draw", "where", "among", "only"});
  const std::vector<Setting> tests = read_tests(arguments, "--where");
  if (tests.empty()) throw Error({}, "say which cards you hope for", "write a test such as cost < 3");
  const auto files = deck.files();
  const Project project(deck.options(controls_in(form)), *files);
  return draw_odds(project, chosen_cards(project, arguments), read_tests(arguments, "--among"),
                   arguments.get_or("--draw", ""), tests)
      .in_full();
}

HttpResponse simulation_for(const ServedDeck& deck, const Arguments& form) { return played(deck, form, simulate); }

HttpResponse tuning_for(const ServedDeck& deck, const Arguments& form) { return played(deck, form, tuning); }

HttpResponse rating_for(const ServedDeck& deck, const Arguments& form) { return played(deck, form, ladder); }

}  // namespace deckle
