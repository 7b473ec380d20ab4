#pragma once

#include <fmt/format.h>

#include "core/wording.hpp"
#include "deck/draws/constraints/history.hpp"
#include "deck/draws/constraints/puzzle.hpp"

namespace deckle {

/// Numbers a puzzle's rules in the order that they are met, and keeps what messages call them.
class RuleList {
 public:
  using Kind = puzzle::Kind;

  struct RuleName {
    std::string label;
    Location where;
  };

  explicit RuleList(puzzle::Puzzle& posed) : kinds_(posed.rules) {}

  [[nodiscard]] const RuleName& operator[](std::size_t rule) const { return names_[rule]; }

  std::size_t number_of(const Ledger& ledger) {
    return number_of(&ledger, Kind::counts, [&] { return RuleName{ledger.label, ledger.where}; });
  }

  std::size_t number_of(const Step& step, Kind kind) {
    return number_of(&step, kind, [&] {
      const char* key = kind == Kind::card ? "distinct" : kind == Kind::unique ? "unique" : "vary_by";
      return RuleName{fmt::format("'{}' on {}", key, quote(step.field->name)), step.field->where};
    });
  }

  std::size_t number_of(const GroupRule& rule) {
    return number_of(&rule, rule.test ? Kind::card : Kind::unique, [&] {
      if (!rule.test) {
        return RuleName{fmt::format("unique: [{}]", printable(join({rule.reads.begin(), rule.reads.end()}, ", "))),
                        rule.group->unique->where()};
      }
      const auto code = rule.test->lua_code();
      return RuleName{code ? "the requirement " + quote(trim(*code)) : "'require'", rule.test->where()};
    });
  }

 private:
  /// The number of the rule of this kind that `owner` makes. `name` is called only if it is new.
  template <typename Name>
  std::size_t number_of(const void* owner, Kind kind, Name name) {
    const auto [entry, is_new] = numbers_.try_emplace({owner, kind}, names_.size());
    if (is_new) {
      names_.push_back(name());
      kinds_.push_back(kind);
    }
    return entry->second;
  }

  std::vector<Kind>& kinds_;
  std::vector<RuleName> names_;
  std::map<std::pair<const void*, Kind>, std::size_t> numbers_;
};

}  // namespace deckle
