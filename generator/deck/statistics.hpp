#pragma once

#include <optional>

#include "deck/generate.hpp"

namespace deckle {

struct ValueCount {
  Value value;
  std::size_t count = 0;
  /// Split by FieldStatistics::across, when two fields are crossed.
  std::vector<std::size_t> split{};
};

struct FieldStatistics {
  std::string field;
  /// A list counts item by item. An option that was never picked is here with 0.
  std::vector<ValueCount> tallies;
  /// The values of the other field, when two are crossed.
  List across;
  std::vector<const PickNote*> pickers;
};

struct SetStatistics {
  std::string set;
  std::size_t cards = 0;
  std::vector<FieldStatistics> fields;
};

/// How often each value of each field occurs, set by set. With `by`, only cards that have that field count,
/// and each tally is split by its values.
std::vector<SetStatistics> count_values(const CardRefs& cards, const std::vector<PickNote>& notes,
                                        const std::optional<Located<std::string>>& by = {});

/// As plain data, for JSON.
Value to_value(const std::vector<SetStatistics>& statistics);

}  // namespace deckle
