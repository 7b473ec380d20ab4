#include "project/rating.hpp"

#include <algorithm>

#include "deck/checks.hpp"

namespace deckle {
namespace {

/// Judges checks, and simulates when the first of them asks for `sim`.
class Jury {
 public:
  Jury(const Project& project, const Trial& trial, const Progress& progress)
      : project_(project), trial_(trial), progress_(progress) {
    for (const Card* card : project.cards()) cards_.push_back(*card);
  }

  Rung judge(const Check& check) {
    Rung rung = attempt(check);
    if (!wants_sim_) return rung;
    // An expression has a time limit, so the games are played between two attempts and not inside one.
    problems_.attempt([&] { sim_ = simulate(project_, trial_, progress_); });
    return attempt(check);
  }

  /// Null unless the simulation has run to its end.
  [[nodiscard]] const Map* figures() const { return sim_.map(); }

 private:
  Rung attempt(const Check& check) {
    wants_sim_ = false;
    const Simulator simulator = [&] {
      problems_.throw_if_errors();
      wants_sim_ = sim_.is_nil();
      if (wants_sim_) throw Error(check.expect.where(), "the games are yet to be played");
      return sim_;
    };
    try {
      const auto complaint = deckle::judge(check, project_.deck(), cards_, simulator);
      return complaint ? Rung{check.star, check.name, Rung::Verdict::fails, *complaint} : Rung{check.star, check.name};
    } catch (const Error& error) {
      return {check.star, check.name, Rung::Verdict::not_rated, error.diagnostics().front()};
    }
  }

  const Project& project_;
  const Trial& trial_;
  const Progress& progress_;
  std::vector<Card> cards_;
  bool wants_sim_ = false;
  Value sim_;
  /// Why the simulation failed.
  Diagnostics problems_;
};

/// The line that starts at `where`, and those that continue it by a deeper indent.
std::string text_at(const Location& where) {
  if (!where.source || where.line < 1) return {};
  const std::vector<std::string_view> lines = split(where.source->text, '\n');
  auto line = lines.begin() + where.line - 1;
  const std::size_t indent = line->find_first_not_of(' ');
  std::string text(*line);
  while (++line != lines.end() && line->find_first_not_of(' ') > indent) text += *line;
  return text;
}

/// Lua gets `sim` whole, so which parts a check reads shows only in its text.
Map figures_named_by(const Check& check, const Map& figures) {
  constexpr std::string_view prefix = "sim.";
  const std::string text = text_at(check.expect.where());
  Map named;
  for (std::size_t start = text.find(prefix); start != std::string::npos; start = text.find(prefix, start)) {
    start += prefix.size();
    const std::size_t end = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz_", start);
    const std::string name = text.substr(start, end - start);
    if (const Value* value = figures.find(name); value && name != "intervals") named.set(name, *value);
  }
  return named;
}

}  // namespace

std::size_t Rating::stars() const {
  const Rung* first = obstacle();
  std::size_t reached = 0;
  for (const Rung& rung : rungs) {
    if (!first || rung.star < first->star) reached = rung.star;
  }
  return reached;
}

const Rung* Rating::obstacle() const {
  const auto found = std::find_if(rungs.begin(), rungs.end(), [](const Rung& rung) { return !rung.holds(); });
  return found == rungs.end() ? nullptr : &*found;
}

Rating rate(const Project& project, const Trial& trial, const Progress& progress) {
  const Deck& deck = project.deck();
  Rating rating;
  if (std::none_of(deck.checks.begin(), deck.checks.end(), [](const Check& check) { return check.star > 0; })) {
    return rating;
  }
  Jury jury(project, trial, progress);
  for (const Check& check : deck.checks) {
    if (check.star == 0) continue;
    Rung& rung = rating.rungs.emplace_back(jury.judge(check));
    if (const Map* figures = jury.figures()) {
      rung.figures = figures_named_by(check, *figures);
      rating.games = static_cast<std::size_t>(*figures->find("games")->number());
    }
  }
  std::stable_sort(rating.rungs.begin(), rating.rungs.end(),
                   [](const Rung& a, const Rung& b) { return a.star < b.star; });
  return rating;
}

}  // namespace deckle
