#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "platform/output.hpp"
#include "project/reprint/changes.hpp"
#include "project/reprint/record.hpp"
#include "support/catch.hpp"
#include "support/sandbox.hpp"

namespace deckle {
namespace {

/// Every field shows, and so does each kind of chance. Ids and spare columns do not.
constexpr std::string_view edited_front = R"(
layers:
  - rect: ["${(card.title or card.name or 'T0'):sub(2) / 100}", "${card.cost or 0}", "${1 + own}", "${1 + shared}"]
  - rect: ["${card.num or 0}", "${card.rare and 2 or 1}", "${1 + everywhere}", "${1 + random() * 30}"]
  - {rect: [$need, $need_index, 1, 1], for: {need: $needs}}
  - {scatter: [{ellipse: , fill: olive, for: {n: 1..2}}], box: safe, item: 3}
)";

/// A designer's files, and a tally of the paper that each edit calls for.
class Design {
 public:
  /// With `balanced`, the deck has draws that a change in the number of cards may upset.
  Design(std::uint64_t seed, bool balanced) : seed_(seed), random_(Hash().add(seed)), balanced_(balanced) {
    add_set();
    add_set();
  }

  /// An edit after which every card looks as it did.
  void rearrange() {
    SetPlan& set = any(sets_);
    GroupPlan& group = any(set.groups);
    switch (random_.below(9)) {
      case 0: set.name = next_name("set"); break;
      case 1: random_.shuffle(sets_); break;
      case 2: random_.shuffle(set.groups); break;
      case 3: random_.shuffle(group.rows); break;
      case 4: random_.shuffle(group.columns); break;
      case 5: group.columns.push_back(next_name("note")); break;
      case 6: group.heading = group.heading == "title" ? "name" : "title"; break;
      case 7: group.revision = ++serial_; break;
      default: group.name = next_name("group"); break;
    }
  }

  /// An edit that adds, removes or changes cards, or moves them among the draws.
  void change() {
    SetPlan& set = any(sets_);
    GroupPlan& group = any(set.groups);
    SetPlan& other_set = any(sets_);
    GroupPlan& other = any(other_set.groups);
    switch (group.rows.empty() ? 0 : random_.below(7)) {
      case 0: add_row(group); break;
      case 1: take_row(group); break;
      case 2: any(group.rows).cost += 5; break;
      case 3: any(group.rows).copies = 1 + random_.below(3); break;
      case 4:
        if (!other.rows.empty() && group.rows.size() > 1) insert(other.rows, take_row(group));
        break;
      case 5:
        if (set.groups.size() > 1) {
          const GroupPlan moved = set.groups.back();
          set.groups.pop_back();
          insert(other_set.groups, moved);
        }
        break;
      default: add_set(); break;
    }
  }

  void add_set() {
    SetPlan set{next_name("set"), {{next_name("group")}, {next_name("group")}}};
    for (std::size_t rows = 2 + random_.below(4); rows > 0; --rows) add_row(set.groups[0]);
    // Nothing but its size tells a group without data from another, once both are renamed.
    set.groups[1].count = sets_.size() + 2;
    insert(sets_, set);
  }

  /// The cards as the designer thinks of them. One that stays needs no paper.
  [[nodiscard]] std::set<std::string> cards() const {
    std::set<std::string> cards;
    for (const SetPlan& set : sets_) {
      for (const GroupPlan& group : set.groups) {
        for (std::size_t card = 0; card < group.count; ++card) cards.insert(fmt::format("{} of {}", card, group.count));
        for (const RowPlan& row : group.rows) {
          for (std::size_t copy = 0; copy < row.copies; ++copy)
            cards.insert(fmt::format("{} {} {}", row.title, row.cost, copy));
        }
      }
    }
    return cards;
  }

  std::string write(const test::Sandbox& sandbox) const {
    std::string deck = fmt::format("seed: {}\nfront: front.yaml\nsets:\n", seed_);
    std::string sheets;
    for (const SetPlan& set : sets_) {
      deck += fmt::format("  {}:\n    fields: {{shared: '${{random(30)}}'}}\n    groups:\n", set.name);
      for (const GroupPlan& group : set.groups) {
        const std::string source = group.count > 0 ? fmt::format("count: {}, repeat: 1", group.count)
                                                   : fmt::format("from: {}.csv, copies: $stock", group.name);
        deck += fmt::format("      {}: {{{}, fields: {{own: '${{random(30)}}'}}}}\n", group.name, source);
        if (group.count > 0) continue;
        sandbox.write(group.name + ".csv", sheet(group));
        sheets += group.name + ".csv\n" + sheet(group);
      }
    }
    deck += "fields:\n  everywhere: ${random(30)}\n  needs: {pick: 1..9, take: 2, margin: 1000}\n";
    if (balanced_) deck += "  num: {deal: 1..7, vary_by: cost}\n  rare: {mark: 30%}\n";
    sandbox.write("deck.yaml", deck);
    return deck + sheets;
  }

 private:
  struct RowPlan {
    std::size_t title;
    std::size_t cost;
    std::size_t copies;
  };

  struct GroupPlan {
    std::string name;
    std::vector<RowPlan> rows{};
    std::size_t count = 0;
    std::string heading = "title";
    Names columns{"title", "cost", "stock"};
    /// Changes every cell of the spare columns.
    std::size_t revision = 0;
  };

  struct SetPlan {
    std::string name;
    std::vector<GroupPlan> groups;
  };

  static std::string sheet(const GroupPlan& group) {
    Names cells = group.columns;
    *std::find(cells.begin(), cells.end(), "title") = group.heading;
    std::string text = join(cells, ",") + "\n";
    for (const RowPlan& row : group.rows) {
      cells.clear();
      for (const std::string& column : group.columns) {
        cells.push_back(column == "title"   ? fmt::format("T{}", row.title)
                        : column == "cost"  ? std::to_string(row.cost)
                        : column == "stock" ? std::to_string(row.copies)
                                            : fmt::format("{} v{}", column, group.revision + row.title % 2));
      }
      text += join(cells, ",") + "\n";
    }
    return text;
  }

  template <typename Item>
  Item& any(std::vector<Item>& items) {
    return items[random_.below(items.size())];
  }

  template <typename Item>
  void insert(std::vector<Item>& items, const Item& item) {
    items.insert(items.begin() + static_cast<std::ptrdiff_t>(random_.below(items.size() + 1)), item);
  }

  std::string next_name(std::string_view kind) { return fmt::format("{}{}", kind, ++serial_); }

  void add_row(GroupPlan& group) {
    if (group.count == 0) insert(group.rows, {++serial_, random_.below(4), 1 + random_.below(2)});
  }

  /// The last row stays, as a sheet needs one.
  RowPlan take_row(GroupPlan& group) {
    const auto place = group.rows.begin() + static_cast<std::ptrdiff_t>(random_.below(group.rows.size()));
    const RowPlan row = *place;
    if (group.rows.size() > 1) group.rows.erase(place);
    return row;
  }

  std::uint64_t seed_;
  Random random_;
  bool balanced_;
  std::size_t serial_ = 0;
  std::vector<SetPlan> sets_;
};

std::size_t count_missing(const std::set<std::string>& cards, const std::set<std::string>& from) {
  return static_cast<std::size_t>(
      std::ranges::count_if(cards, [&](const std::string& card) { return !from.contains(card); }));
}

/// Makes rounds of edits with a lock after each, and holds the diff to the cards that came and went.
void check_rounds(std::uint64_t seed, bool balanced, const std::function<void(Design&, Random&)>& edit) {
  const test::Sandbox sandbox;
  sandbox.write("front.yaml", edited_front);
  Design design(seed, balanced);
  Random random(Hash().add("edits").add(seed));
  std::set<std::string> table;
  std::string locked_files;
  for (int round = 0; round < 5; ++round) {
    for (std::size_t edits = round == 0 ? 0 : 1 + random.below(4); edits > 0; --edits) edit(design, random);
    const std::string edited_files = design.write(sandbox);
    CAPTURE(seed, round, locked_files, edited_files);
    Files files;
    const Project project({"deck.yaml"}, files);
    const LaidOutDeck laid_out(project, project.cards(), Purpose::lock);
    REQUIRE(test::error_of([&] { laid_out.problems().throw_if_errors(); }) == "no error");
    if (round > 0) {
      const Changes changes = changes_since_lock(laid_out);
      REQUIRE(changes.print.size() == count_missing(design.cards(), table));
      REQUIRE(changes.remove.size() == count_missing(table, design.cards()));
    }
    write_file({"deck.lock"}, to_text(make_lock(laid_out, {}).lock));
    table = design.cards();
    locked_files = edited_files;
  }
}

TEST_CASE("random edits reprint the cards that they add or change, and no others") {
  for (std::uint64_t seed = 0; seed < 30; ++seed) {
    check_rounds(seed, false,
                 [](Design& design, Random& random) { random.below(2) == 0 ? design.change() : design.rearrange(); });
  }
}

TEST_CASE("balanced draws outlast rearranging, and new sets wherever they are put") {
  for (std::uint64_t seed = 0; seed < 20; ++seed) {
    check_rounds(seed, true,
                 [](Design& design, Random& random) { random.below(8) == 0 ? design.add_set() : design.rearrange(); });
  }
}

}  // namespace
}  // namespace deckle
