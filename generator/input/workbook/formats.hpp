#pragma once

#include <functional>

#include "input/workbook/sheet_builder.hpp"

namespace deckle {

struct SheetEntry {
  std::string name;
  bool is_visible = true;
};

/// Is asked about every sheet, in order, and says yes to at most one.
using SheetChoice = std::function<bool(const SheetEntry&)>;

/// These give the cells of the chosen sheet, if there is one.
std::optional<SheetBuilder> read_xlsx(Package& package, const SheetChoice& choose);
std::optional<SheetBuilder> read_ods(Package& package, const SheetChoice& choose);

}  // namespace deckle
