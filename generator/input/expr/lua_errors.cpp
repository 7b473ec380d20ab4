#include "input/expr/lua_errors.hpp"

#include <algorithm>

#include "core/numbers.hpp"

namespace deckle {
namespace {

std::string hint_for(const std::string& message, bool in_script) {
  const auto says = [&](std::string_view words) { return message.find(words) != std::string::npos; };
  if (says("near '!'")) return "Lua writes ~= for 'is not', and 'not' for !";
  if (says("near '$'")) return "inside ${...}, names have no $";
  if (says("near '='")) return "Lua compares with ==";
  if (says("near '&'") || says("near '|'") || says("near '?'")) {
    return "Lua writes 'a and b', 'a or b' and 'test and yes or no'";
  }
  const bool is_syntax = says(" near ");
  if (is_syntax && in_script)
    return "check the Lua on this line and above it; each 'function', 'if' and 'for' needs an 'end'";
  if (says("')' expected near") || says("near '<\\")) {
    return "this is not one Lua expression; a field with a space or an accent in its name is card[\"hit points\"]";
  }
  if (is_syntax) return "what stands inside ${...} is one Lua expression";
  if (says("would count as true")) return R"(compare it, as in count(cards, "rare", "yes"), or in a function)";
  if (says("needs a list, not string") || says("table expected, got string")) {
    return "a cell holds text, even if it was a list before; split(cell) makes a list of its parts between commas";
  }
  if (says("nil")) return "something here is missing for this card; check the spelling, or give a fallback with 'or'";
  if (says("string")) return "text and numbers are mixed here; an empty cell is text, so write (tonumber(cell) or 0)";
  return "this line refused a value that it was given; look at the fields and params that it reads";
}

}  // namespace

std::string chunk_name(std::size_t file) { return file == 0 ? "script" : "script " + std::to_string(file + 1); }

Error lua_failure(std::string message, Location where, const std::vector<SourcePtr>& files) {
  // Lua's messages start with "chunk:line: ".
  const auto parts = split(message, ':');
  if (const auto line = parts.size() > 2 ? parse_number(parts[1]) : std::nullopt) {
    for (std::size_t file = 0; file < files.size(); ++file) {
      if (parts[0] == chunk_name(file)) where = {files[file], static_cast<int>(std::clamp(*line, 0.0, 1e9)), 1};
    }
    message = std::string(trim(std::string_view(message).substr(parts[0].size() + parts[1].size() + 2)));
  }
  return {where, "Lua: " + message, hint_for(message, std::ranges::count(files, where.source) > 0)};
}

}  // namespace deckle
