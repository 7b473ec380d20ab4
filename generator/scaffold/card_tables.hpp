#pragma once

#include "scaffold/plan.hpp"

namespace deckle {

/// Gives the plan its encoding, and a group for each table of cards in a data file: the sheets of a workbook, the lists
/// of a YAML or JSON file, or the whole of it. Unless the request names them, `notes` is told of those that were passed
/// over. No column has a role yet.
void read_card_tables(const TableRequest& request, Files& files, DeckPlan& plan, Diagnostics& notes);

GroupPlan group_of(const std::string& name, const Table& table);

}  // namespace deckle
