#pragma once

#include "input/expr/lua.hpp"

namespace deckle {

/// Runs the functions that a new deck's script will have, to see a cell as it will print.
class CellHelpers {
 public:
  /// `marks` are as for tags_script().
  explicit CellHelpers(const Names& marks = {});

  std::string call(std::string_view function, const Value& cell);

 private:
  Lua lua_;
};

/// The part of the script that defines FromTags. `marks` are the icons that cells write as [name] or :name:.
std::string tags_script(const Names& marks);

}  // namespace deckle
