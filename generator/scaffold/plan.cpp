#include "scaffold/plan.hpp"

#include <algorithm>

namespace deckle {

const Column* GroupPlan::find(Role role) const {
  const auto found = std::ranges::find(columns, role, &Column::role);
  return found == columns.end() ? nullptr : &*found;
}

Names GroupPlan::names_of(Role role) const {
  Names names;
  for (const Column& column : columns) {
    if (column.role == role) names.push_back(column.name());
  }
  return names;
}

}  // namespace deckle
