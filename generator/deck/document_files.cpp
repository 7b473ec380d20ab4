#include "deck/document_files.hpp"

#include "input/expr/lua.hpp"

namespace deckle {

std::map<std::string, std::filesystem::path> document_files(const Deck& deck) {
  std::map<std::string, std::filesystem::path> files;
  for (const DocumentSource& document : deck.documents) {
    Lua lua(deck.script);
    Diagnostics().attempt(
        [&] { files.emplace(document.name, document.from.read(RootScope(lua, deck.globals, {})).path()); });
  }
  return files;
}

std::filesystem::path translated_file(std::filesystem::path rules, const std::string& tag) {
  return rules.replace_extension(tag + rules.extension().string());
}

}  // namespace deckle
