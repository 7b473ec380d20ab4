#include "scaffold/cell_helpers.hpp"

#include <fmt/format.h>

#include "scaffold/yaml_writing.hpp"

namespace deckle {

CellHelpers::CellHelpers(const Names& marks)
    : lua_(make_source("helpers.lua",
                       tags_script(marks) + starter_file("paragraphs.lua") + starter_file("ticked.lua"))) {}

std::string CellHelpers::call(std::string_view function, const Value& cell) {
  const Map names{{"Cell", cell}};
  return lua_.evaluate(fmt::format("{}(Cell)", function), {}, RootScope(lua_, names, {})).to_text();
}

std::string tags_script(const Names& marks) { return starter_file("tags.lua", {{"marks", join(marks, " ")}}); }

}  // namespace deckle
