#include "deck/rules_files.hpp"

#include "input/expr/lua.hpp"

namespace deckle {

std::optional<std::filesystem::path> rules_file(const Deck& deck) {
  std::optional<std::filesystem::path> file;
  if (!deck.rules) return file;
  Lua lua(deck.script);
  Diagnostics().attempt([&] { file = deck.rules->from.read(RootScope(lua, deck.globals, {})).path(); });
  return file;
}

std::filesystem::path translated_file(std::filesystem::path rules, const std::string& tag) {
  return rules.replace_extension(tag + rules.extension().string());
}

}  // namespace deckle
