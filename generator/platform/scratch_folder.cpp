#include "platform/scratch_folder.hpp"

#include <unistd.h>

#include <cerrno>
#include <cstdlib>

#include "core/diagnostic.hpp"

namespace deckle {

ScratchFolder::ScratchFolder() {
  std::error_code error;
  std::string name = (std::filesystem::temp_directory_path(error) / "deckle-XXXXXX").string();
  if (!error && !::mkdtemp(name.data())) error.assign(errno, std::generic_category());
  if (error) {
    throw Error({}, "cannot make a temporary folder: " + error.message(), "check the system's temporary folder");
  }
  path_ = name;
}

ScratchFolder::~ScratchFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

}  // namespace deckle
