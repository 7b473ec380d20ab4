#pragma once

#include "project/project.hpp"
#include "project/revision.hpp"

namespace deckle {

/// Fetches the deck's online sheets into the revision, and gives a line on each. Unless all read as the kind of file
/// that they are for, it throws. A file that has been edited since it was pulled is kept under another name.
Names pull_sheets(const std::vector<RemoteFile>& remote, Revision& revision, const Files& files);

/// For a new deck: what an address gives, under a name that suits it.
struct OnlineSheet {
  std::string file;
  std::string bytes;
  std::string address;
};

OnlineSheet fetch_sheet(const Located<std::string>& address, const Files& files);

/// How the data of two runs differ: a mark and a card's id, and then what is new about it.
std::vector<Names> data_changes(const std::vector<Card>& before, const std::vector<Card>& after);

}  // namespace deckle
