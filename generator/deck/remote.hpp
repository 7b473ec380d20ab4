#pragma once

#include "core/diagnostic.hpp"
#include "input/yaml/node.hpp"

namespace deckle {

/// A data file that `pull` fetches.
struct RemoteFile {
  std::filesystem::path path;
  Located<std::string> address;
};

bool is_web_address(std::string_view text);

/// Those under a deck's `remote`. Nothing there is evaluated, so an address can carry nothing that the deck has read;
/// and each file is a table in the deck's own folder.
std::vector<RemoteFile> read_remote_files(const Node& deck);

}  // namespace deckle
