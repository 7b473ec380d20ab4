#pragma once

#include <map>
#include <set>

#include "deck/deck.hpp"
#include "input/tables/record.hpp"

namespace deckle {

/// Watches which rows of its tables a deck makes cards of, and warns where that is unlikely to be meant.
class RowDoubts {
 public:
  /// Before the rows of a group's table are given to add_row().
  void start(const Group& group, const Table& table);
  void add_row(const Record& record, bool is_taken);

  /// Of odd rows that make cards, and of rows that none of several groups on one table takes.
  void report(Diagnostics& doubts) const;

 private:
  /// Some rows, as messages name them.
  struct Rows {
    Location first{};
    Names names{};
    std::set<std::string> labels{};
  };
  struct Refused {
    std::size_t times = 0;
    std::string name{};
    int line = 0;
  };
  struct Use {
    SourcePtr source;
    std::size_t groups = 0;
    bool may_leave_rows = false;
    std::map<OddRow, Rows> odd{};
    /// By the first group, in their order.
    std::vector<Refused> refused{};
    /// Their places there, by their labels.
    std::unordered_map<std::string, std::size_t> places{};
  };

  std::map<std::pair<std::filesystem::path, std::string>, Use> uses_;
  Use* use_ = nullptr;
  const Group* group_ = nullptr;
  /// The names in that group's `where`.
  Names tested_;
};

}  // namespace deckle
