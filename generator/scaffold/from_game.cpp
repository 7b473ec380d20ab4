#include "core/limits.hpp"
#include "core/suggest.hpp"
#include "core/wording.hpp"
#include "input/yaml/parser.hpp"
#include "project/bundled.hpp"
#include "project/pipeline.hpp"
#include "scaffold/starter.hpp"

namespace deckle {
namespace {

namespace fs = std::filesystem;

/// What a build of every set reads, in either ink.
void note_files_read(const fs::path& deck, Files& files) {
  for (const Ink ink : {Ink::full, Ink::low}) {
    const Project project({.deck = deck, .sets = {{"all"}}, .print = {.ink = ink}, .fresh = true, .will_draw = true},
                          files);
    const LaidOutDeck laid_out(project, project.cards(), Purpose::print_all);
  }
}

/// Every value might name a file that only some runs read, such as a translation or a playtest's script.
void note_files_named(const Node& node, Files& files) {
  if (!node.text.empty()) files.note(node.where.resolve(node.text));
  for (const NodePtr& item : node.items) note_files_named(*item, files);
  for (const Node::Entry& entry : node.entries) note_files_named(*entry.value, files);
}

}  // namespace

Starter starter_like(const std::string& game, const Location& asked_at) {
  if (!has(bundled_names(), game)) {
    throw Error(asked_at, "there is no bundled deck " + quote(game), suggest(game, bundled_names()));
  }
  const fs::path root = fs::absolute(bundled_folder()).parent_path();
  Starter starter{fs::path("decks") / (game + ".yaml"), {}};
  Files files;
  note_files_read(root / starter.deck, files);
  note_files_named(*read_yaml(files, root / starter.deck, "the deck", {}), files);
  // Another seed or param may choose other art from the game's own folders.
  std::error_code absent;
  for (const char* part : {"decks", "templates", "art"}) {
    for (const auto& entry : fs::recursive_directory_iterator(root / part / game, absent)) files.note(entry.path());
  }
  for (const auto& [path, stamp] : files.stamps()) {
    const fs::path name = path.lexically_normal().lexically_relative(root);
    if (!fs::is_regular_file(path, absent) || name.empty() || *name.begin() == "..") continue;
    starter.files[name] = files.read(path, "the file", limits::asset_bytes, {});
  }
  return starter;
}

}  // namespace deckle
