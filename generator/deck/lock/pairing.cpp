#include "deck/lock/pairing.hpp"

#include <algorithm>
#include <unordered_set>

#include "core/numbers.hpp"

namespace deckle {
namespace {

/// Nothing leaves an entry out of a round.
using MaybeKey = std::optional<Hash>;

/// Partners for today's entries among the lock's, found in rounds from the surest evidence to the weakest.
class Partners {
 public:
  Partners(std::size_t now, std::size_t before) : of_(now), settled_(now), taken_(before) {}

  [[nodiscard]] const std::vector<std::optional<std::size_t>>& all() const { return of_; }
  [[nodiscard]] bool is_open(std::size_t now) const { return !settled_[now]; }
  [[nodiscard]] bool is_free(std::size_t before) const { return !taken_[before]; }
  [[nodiscard]] bool any_open() const { return std::ranges::find(settled_, false) != settled_.end(); }
  [[nodiscard]] bool is_done() const { return !any_open() || std::ranges::find(taken_, false) == taken_.end(); }

  void pair(std::size_t now, std::size_t before) {
    of_[now] = before;
    settled_[now] = taken_[before] = true;
  }

  void leave_single(std::size_t now) { settled_[now] = true; }

  /// Pairs entries with equal keys, in order. With `only_unique`, a key that two entries of a side share pairs none.
  void by_key(const auto& key_now, const auto& key_before, bool only_unique = false) {
    if (is_done()) return;
    std::unordered_map<std::uint64_t, std::pair<std::vector<std::size_t>, std::vector<std::size_t>>> sides;
    for (std::size_t now = 0; now < of_.size(); ++now) {
      if (const MaybeKey key = is_open(now) ? key_now(now) : MaybeKey()) sides[key->value()].first.push_back(now);
    }
    for (std::size_t before = 0; before < taken_.size(); ++before) {
      const MaybeKey key = is_free(before) ? key_before(before) : MaybeKey();
      if (const auto found = key ? sides.find(key->value()) : sides.end(); found != sides.end()) {
        found->second.second.push_back(before);
      }
    }
    for (const auto& entry : sides) {
      const auto& [now, before] = entry.second;
      if (only_unique && (now.size() > 1 || before.size() > 1)) continue;
      for (std::size_t next = 0; next < std::min(now.size(), before.size()); ++next) pair(now[next], before[next]);
    }
  }

  /// The two functions give an optional Pairable for an entry.
  void by_traits(const TraitMatcher& matcher, TraitMatcher::Threshold least, const auto& describe_now,
                 const auto& describe_before) {
    if (is_done()) return;
    const auto gather = [](const std::vector<bool>& gone, const auto& describe) {
      std::pair<std::vector<std::size_t>, std::vector<Pairable>> side;
      for (std::size_t entry = 0; entry < gone.size(); ++entry) {
        if (const std::optional<Pairable> pairable = gone[entry] ? std::optional<Pairable>() : describe(entry)) {
          side.first.push_back(entry);
          side.second.push_back(*pairable);
        }
      }
      return side;
    };
    const auto now = gather(settled_, describe_now);
    const auto before = gather(taken_, describe_before);
    for (const auto& [a, b] : matcher.pair(now.second, before.second, least)) pair(now.first[a], before.first[b]);
  }

 private:
  std::vector<std::optional<std::size_t>> of_;
  std::vector<bool> settled_;
  std::vector<bool> taken_;
};

/// The rows of a `count` have no data.
bool has_data(const Outline::Row& row) { return row.source != source_hash({}); }

Traits group_traits(const Outline& outline, const Outline::Group& group) {
  Traits traits =
      traits_of({{"set", Value(group.set)}, {"name", Value(group.name)}, {"rows", Value(group.end - group.first)}});
  const auto holds = [&](std::uint64_t value) { traits.push_back({value, value}); };
  for (const std::string& field : group.fields) holds(Hash().add("field").add(field).value());
  for (std::size_t row = group.first; row < group.end; ++row) {
    if (!has_data(outline.rows[row])) continue;
    for (const Trait& cell : outline.rows[row].cells) holds(cell.value);
  }
  std::sort(traits.begin(), traits.end());
  traits.erase(std::unique(traits.begin(), traits.end()), traits.end());
  return traits;
}

std::vector<std::optional<std::size_t>> pair_groups(const Outline& now, const Outline& before) {
  Partners partners(now.groups.size(), before.groups.size());
  const auto by_key = [&](const auto& key) {
    partners.by_key([&](std::size_t group) { return key(now, now.groups[group]); },
                    [&](std::size_t group) { return key(before, before.groups[group]); });
  };
  by_key([](const Outline&, const Outline::Group& group) { return MaybeKey(Hash().add(group.set).add(group.name)); });
  if (partners.is_done()) return partners.all();

  TraitMatcher matcher;
  const auto traits_now = mapped(now.groups, [&](const auto& group) { return group_traits(now, group); });
  const auto traits_before = mapped(before.groups, [&](const auto& group) { return group_traits(before, group); });
  for (const Traits& traits : traits_before) matcher.count(traits);
  const auto describe = [](const Outline& outline, const std::vector<Traits>& traits) {
    return [&outline, &traits](std::size_t number) -> std::optional<Pairable> {
      const Outline::Group& group = outline.groups[number];
      if (group.first == group.end) return std::nullopt;
      return Pairable{&traits[number], has_data(outline.rows[group.first]) ? 1U : 0U, number};
    };
  };
  partners.by_traits(matcher, {}, describe(now, traits_now), describe(before, traits_before));
  // Many groups that are all alike have no trait rare enough for that.
  by_key([](const Outline& outline, const Outline::Group& group) {
    return group.first == group.end ? MaybeKey()
                                    : Hash().add(group.end - group.first).add(outline.rows[group.first].source);
  });
  return partners.all();
}

class RowPairer {
 public:
  RowPairer(const Outline& now, const Outline& before, const std::vector<std::optional<std::size_t>>& groups)
      : now_(now),
        before_(before),
        groups_(groups),
        partners_(now.rows.size(), before.rows.size()),
        like_(now.rows.size()) {}

  std::vector<Pairing::Row> run() {
    const auto source = [](const Row& row, std::size_t) { return MaybeKey(Hash().add(row.source)); };
    within_groups([](const Row& row, std::size_t) { return MaybeKey(Hash().add(row.source).add(row.key)); });
    within_groups(source);
    share(source);
    const auto data = [](const Row& row) { return has_data(row) ? Hash().add(row.source) : MaybeKey(); };
    partners_.by_key([&](std::size_t row) { return data(now_.rows[row]); },
                     [&](std::size_t row) { return data(before_.rows[row]); });
    if (partners_.any_open()) pair_edited_rows();
    std::vector<Pairing::Row> rows;
    for (std::size_t row = 0; row < like_.size(); ++row) {
      const auto& was = partners_.all()[row];
      rows.push_back({was, was ? was : like_[row]});
    }
    return rows;
  }

 private:
  using Row = Outline::Row;

  void pair_edited_rows() {
    TraitMatcher matcher;
    for (const Row& row : before_.rows) matcher.count(row.cells);
    const auto columns = shared_columns();
    const auto shared_cells = [&](const Row& row, std::size_t group) {
      MaybeKey key;
      for (const Trait& cell : row.cells) {
        if (columns[group].contains(cell.name)) key = key.value_or(Hash()).add(cell.name).add(cell.value);
      }
      return key;
    };
    const auto name = [](const Row& row, std::size_t) {
      const Trait* cell = find_trait(row.cells, Hash().add("name").value());
      return cell && cell->is_text ? Hash().add(cell->value) : MaybeKey();
    };
    const auto worded_key = [](const Row& row, std::size_t) {
      return parse_number(row.key) ? MaybeKey() : Hash().add(row.key);
    };

    within_groups(name, true);
    by_traits(matcher, {0, 0.25}, true);
    within_groups(shared_cells);
    by_traits(matcher, {1, 0.5}, false);
    within_groups(worded_key);
    share(shared_cells);
    for (const bool downwards : {true, false}) by_neighbours(downwards);
  }

  /// For each group of the lock, the columns that its partner still has.
  [[nodiscard]] std::vector<std::unordered_set<std::uint64_t>> shared_columns() const {
    std::vector<std::unordered_set<std::uint64_t>> shared(before_.groups.size());
    for (const Row& row : now_.rows) {
      const auto& group = groups_[row.group];
      for (std::size_t cell = 0; group && cell < row.cells.size(); ++cell) shared[*group].insert(row.cells[cell].name);
    }
    for (std::size_t group = 0; group < shared.size(); ++group) {
      std::unordered_set<std::uint64_t> known;
      for (const std::string& field : before_.groups[group].fields) known.insert(Hash().add(field).value());
      std::erase_if(shared[group], [&](std::uint64_t name) { return !known.contains(name); });
    }
    return shared;
  }

  /// A row's key, made to agree only within a group of the lock and its partner. `key` takes a row and that group.
  static MaybeKey in_group(const auto& key, const Row& row, std::optional<std::size_t> group) {
    MaybeKey own = group ? key(row, *group) : MaybeKey();
    return own ? own->add(*group) : own;
  }

  void within_groups(const auto& key, bool only_unique = false) {
    partners_.by_key([&](std::size_t row) { return in_group(key, now_.rows[row], groups_[now_.rows[row].group]); },
                     [&](std::size_t row) { return in_group(key, before_.rows[row], before_.rows[row].group); },
                     only_unique);
  }

  /// A row that is one more of some kind is no other row in disguise.
  void share(const auto& key) {
    if (!partners_.any_open()) return;
    std::unordered_map<std::uint64_t, std::size_t> examples;
    for (std::size_t row = 0; row < before_.rows.size(); ++row) {
      if (const MaybeKey own = in_group(key, before_.rows[row], before_.rows[row].group))
        examples.emplace(own->value(), row);
    }
    for (std::size_t row = 0; row < now_.rows.size(); ++row) {
      const MaybeKey own =
          partners_.is_open(row) ? in_group(key, now_.rows[row], groups_[now_.rows[row].group]) : MaybeKey();
      if (!own || !examples.contains(own->value())) continue;
      like_[row] = examples.at(own->value());
      partners_.leave_single(row);
    }
  }

  void by_traits(const TraitMatcher& matcher, TraitMatcher::Threshold least, bool within_groups) {
    const auto describe = [&](const Outline& outline, std::size_t number, std::optional<std::size_t> group) {
      const Row& row = outline.rows[number];
      if (within_groups ? !group : !has_data(row)) return std::optional<Pairable>();
      return std::optional(
          Pairable{&row.cells, within_groups ? group.value_or(0) : 0, number - outline.groups[row.group].first});
    };
    partners_.by_traits(
        matcher, least, [&](std::size_t row) { return describe(now_, row, groups_[now_.rows[row].group]); },
        [&](std::size_t row) { return describe(before_, row, before_.rows[row].group); });
  }

  /// A row that was rewritten altogether is known by the row beside it, or by being first or last in a group that
  /// kept its name.
  void by_neighbours(bool downwards) {
    for (std::size_t number = 0; number < groups_.size(); ++number) {
      const auto& partner = groups_[number];
      if (!partner) continue;
      const Outline::Group& group = now_.groups[number];
      const Outline::Group& old = before_.groups[*partner];
      // Steps count from the end at which the walk starts.
      const auto at = [&](const Outline::Group& of, std::size_t step) {
        return downwards ? of.first + step : of.end - 1 - step;
      };
      const std::size_t old_rows = old.end - old.first;
      std::size_t next = group.name == old.name ? 0 : old_rows;
      for (std::size_t step = 0; step < group.end - group.first; ++step) {
        const std::size_t row = at(group, step);
        if (partners_.is_open(row) && next < old_rows && partners_.is_free(at(old, next)))
          partners_.pair(row, at(old, next));
        const auto& was = partners_.all()[row];
        if (was && before_.rows[*was].group == *partner) next = downwards ? *was - old.first + 1 : old.end - *was;
      }
    }
  }

  const Outline& now_;
  const Outline& before_;
  const std::vector<std::optional<std::size_t>>& groups_;
  Partners partners_;
  std::vector<std::optional<std::size_t>> like_;
};

}  // namespace

Pairing pair_outlines(const Outline& now, const Outline& before) {
  Pairing pairing{pair_groups(now, before), {}};
  pairing.rows = RowPairer(now, before, pairing.groups).run();
  return pairing;
}

}  // namespace deckle
