#pragma once

#include "input/tables/grid.hpp"

namespace deckle {

/// The cells of one sheet of an .xlsx or .ods file; without `sheet`, of the first visible one, with a note
/// if there are others. `icons` are as for to_markup().
Grid read_sheet(const std::filesystem::path& path, std::string_view bytes,
                const std::optional<Located<std::string>>& sheet, const Names& icons, Diagnostics& notes);

Names list_visible_sheets(const std::filesystem::path& path, std::string_view bytes);

}  // namespace deckle
