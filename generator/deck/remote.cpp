#include "deck/remote.hpp"

#include <algorithm>

#include "core/path_text.hpp"
#include "core/wording.hpp"
#include "platform/trust.hpp"

namespace deckle {
namespace {

namespace fs = std::filesystem;

RemoteFile read_remote_file(const Node::Entry& entry, const fs::path& deck) {
  const fs::path path = entry.key_location.resolve(entry.key);
  const fs::path root = root_of(deck);
  const fs::path real = real_path(path);
  const auto refuse = [&](const char* reason, const char* hint) {
    return Error(entry.key_location, quote(entry.key) + " cannot be pulled: " + reason, hint);
  };
  if (!is_within(real, root))
    throw refuse("it lies outside the deck's folder", "name a file beside the deck, such as cards.xlsx");
  const auto is_hidden = [](const fs::path& part) { return path_text(part).starts_with('.'); };
  if (!is_among(lower(real.extension().string()), ".xlsx .xlsm .ods .csv .tsv .json .yaml .yml") ||
      std::ranges::any_of(real.lexically_relative(root), is_hidden) ||
      lower(path_text(real)) == lower(path_text(real_path(deck))))
    throw refuse("it is no data file", "name a workbook, or a CSV, TSV, YAML or JSON file");
  const Node& address = *entry.value;
  if (address.kind != Node::Kind::scalar || !is_web_address(address.text))
    throw Error(address.where, "this is no web address", "copy all of it from your browser, from https:// on");
  return {path, {std::string(trim(address.text)), address.where}};
}

}  // namespace

bool is_web_address(std::string_view text) {
  const std::string start = lower(trim(text).substr(0, 8));
  return start.starts_with("http://") || start.starts_with("https://");
}

std::vector<RemoteFile> read_remote_files(const Node& deck) {
  const Node::Entry* remote = deck.kind == Node::Kind::map ? deck.find("remote") : nullptr;
  if (!remote) return {};
  return mapped(remote->value->as_map("'remote'"),
                [&](const Node::Entry& entry) { return read_remote_file(entry, deck.where.source->path); });
}

}  // namespace deckle
