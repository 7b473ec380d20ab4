#pragma once

#include "scaffold/plan.hpp"

namespace deckle {

/// The tables of cards in a data file: the sheets of a workbook, the lists of a YAML or JSON file, or the whole of
/// it. Unless the request names them, `notes` is told of those that were passed over. No column has a role yet.
std::vector<GroupPlan> read_card_tables(const TableRequest& request, Files& files, Diagnostics& notes);

GroupPlan group_of(const std::string& name, const std::vector<Record>& records);

}  // namespace deckle
