#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "platform/output.hpp"
#include "project/reprint/changes.hpp"
#include "project/reprint/record.hpp"
#include "project/selection.hpp"
#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace deckle {
namespace {

/// The knobs of a deck that uses every draw.
struct Knobs {
  std::size_t kinds = 5;
  std::size_t copies = 4;
  std::size_t patients = 14;
  std::size_t extras = 5;
  std::size_t numbers = 10;
  std::size_t margin = 2;
  std::size_t penalty = 0;
  std::size_t percent = 20;
  std::size_t weight = 2;
  bool distinct = false;

  void tweak(Random& random) {
    const auto between = [&](std::size_t low, std::size_t high) { return low + random.below(high - low + 1); };
    switch (random.below(10)) {
      case 0: kinds = between(5, 7); break;
      case 1: copies = between(1, 7); break;
      case 2: patients = between(6, 14); break;
      case 3: extras = between(0, 9); break;
      case 4: numbers = between(4, 12); break;
      case 5: margin = between(1, 3); break;
      case 6: penalty = between(0, 3); break;
      case 7: percent = between(0, 60); break;
      case 8: weight = between(1, 2); break;
      default: distinct = !distinct && kinds > 5; break;
    }
    distinct = distinct && kinds > 5;
  }

  [[nodiscard]] std::string deck(std::uint64_t seed) const {
    return fmt::format(R"(
seed: {}
front: front.yaml
sets:
  base:
    groups:
      medicine: {{each: {{kind: 1..{}}}, copies: {}}}
      patient:
        count: {}
        fields:
          size: {{deal: {{2: 1, 3: {}}}}}
          needs: {{pick: 1..{}, take: $size, margin: {}, penalty: {{1: {}}}, unique: true, distinct: {}}}
          rare: {{mark: {}%}}
  more:
    groups: {{extra: {{count: {}}}}}
fields:
  num: {{deal: 1..{}, vary_by: kind}}
)",
                       seed, kinds, copies, patients, weight, kinds, margin, penalty, distinct, percent, extras,
                       numbers);
  }
};

/// Every field shows, and the id does not.
constexpr std::string_view front = R"(
layers:
  - rect: ["${card.kind or 0}", $num, "${card.rare and 2 or 1}", 1]
  - {rect: [$need, $need_index, 1, 1], for: {need: "${card.needs or {}}"}}
)";

std::string look_of(const Map& fields) { return Value(fields).to_json(); }

int number(const Value* value) { return static_cast<int>(*value->number()); }

int spread(const std::vector<int>& counts) {
  return *std::max_element(counts.begin(), counts.end()) - *std::min_element(counts.begin(), counts.end());
}

void check_patients(const Knobs& knobs, const CardRefs& patients) {
  std::vector<int> scores(knobs.kinds);
  scores[0] = static_cast<int>(knobs.penalty);
  std::set<std::multiset<int>> hands;
  std::size_t pairs = 0;
  std::size_t rare = 0;
  for (const Card* card : patients) {
    std::multiset<int> hand;
    for (const Value& need : *card->fields.find("needs")->list()) {
      REQUIRE_FALSE((knobs.distinct && hand.contains(number(&need))));
      hand.insert(number(&need));
      ++scores.at(static_cast<std::size_t>(number(&need) - 1));
    }
    REQUIRE(std::ssize(hand) == number(card->fields.find("size")));
    REQUIRE(hands.insert(hand).second);
    pairs += hand.size() == 2 ? 1U : 0U;
    rare += card->fields.find("rare")->truthy() ? 1U : 0U;
  }
  // An option that was never picked may be any distance ahead.
  if (scores[0] == static_cast<int>(knobs.penalty)) scores[0] = std::min(scores[0], scores[1]);
  REQUIRE(spread(scores) <= static_cast<int>(knobs.margin) + 1);
  REQUIRE(std::abs(static_cast<double>(pairs) -
                   static_cast<double>(knobs.patients) / static_cast<double>(1 + knobs.weight)) < 1);
  REQUIRE(rare == knobs.patients * knobs.percent / 100);
}

void check_guarantees(const Knobs& knobs, const Project& project) {
  std::map<std::string, std::vector<int>> tallies;
  for (const Card* card : project.cards()) {
    const Value* kind = card->fields.find("kind");
    for (const std::string& part :
         {std::string("deck"), card->set, kind ? "kind " + kind->to_text() : card->set + " again"}) {
      ++tallies.try_emplace(part, knobs.numbers)
            .first->second.at(static_cast<std::size_t>(number(card->fields.find("num")) - 1));
    }
  }
  // Even in the deck, in each set, and within each kind, which is to say with no avoidable repeat.
  for (const auto& [part, counts] : tallies) {
    CAPTURE(part);
    REQUIRE((part.ends_with("again") || spread(counts) <= 1));
  }
  check_patients(knobs, matching_cards(project, {"base/patient/*"}));
}

void lock(const Project& project) {
  const LaidOutDeck laid_out(project, project.cards(), Purpose::lock);
  REQUIRE_FALSE(laid_out.problems().has_errors());
  write_file({"deck.lock"}, to_text(make_lock(laid_out, {}).lock));
}

TEST_CASE("through any chain of tweaks and locks, draws hold and the diff turns the old deck into the new") {
  const test::Sandbox sandbox;
  sandbox.write("front.yaml", front);
  std::size_t printed = 0;
  std::size_t cards = 0;
  for (std::uint64_t seed = 0; seed < 40; ++seed) {
    std::filesystem::remove("deck.lock");
    Random random(Hash().add(seed));
    Knobs knobs;
    for (int step = 0; step < 8; ++step, knobs.tweak(random)) {
      CAPTURE(step, knobs.deck(seed));
      sandbox.write("deck.yaml", knobs.deck(seed));
      Files files;
      const Project project({"deck.yaml"}, files);
      check_guarantees(knobs, project);
      if (project.lock()) {
        const Changes changes = ComparedDeck(project).changes();
        std::multiset<std::string> table;
        std::multiset<std::string> wanted;
        for (const LockedCard& card : project.lock()->cards) table.insert(look_of(card.fields));
        for (const auto& change : changes.remove) REQUIRE(table.extract(look_of(change.card.fields)));
        for (const auto& change : changes.print) table.insert(look_of(find_card(project, change.id).fields));
        for (const Card* card : project.cards()) wanted.insert(look_of(card->fields));
        REQUIRE(table == wanted);
        printed += changes.print.size();
        cards += wanted.size();
      }
      if (step > 0 && random.below(3) == 0) continue;
      lock(project);
      const Project relocked({"deck.yaml"}, files);
      const Changes none = ComparedDeck(relocked).changes();
      REQUIRE(none.print.size() + none.remove.size() == 0);
    }
  }
  CHECK(printed < cards / 4);
}

TEST_CASE("with one card fewer, the one that balance can spare is let go") {
  const test::Sandbox sandbox;
  sandbox.write("front.yaml", front);
  for (int seed = 0; seed < 20; ++seed) {
    std::filesystem::remove("deck.lock");
    const auto deck = [&](int count) {
      return fmt::format(
          "{{seed: {}, front: front.yaml, groups: {{a: {{count: {}}}}}, fields: {{num: {{deal: 1..10}}}}}}", seed,
          count);
    };
    Files files;
    sandbox.write("deck.yaml", deck(11));
    lock(Project({"deck.yaml"}, files));
    sandbox.write("deck.yaml", deck(10));
    const Project project({"deck.yaml"}, files);
    const Changes changes = ComparedDeck(project).changes();
    CHECK(changes.print.empty());
    CHECK(changes.remove.size() == 1);
  }
}

}  // namespace
}  // namespace deckle
