#include "core/program.hpp"

#include <sys/auxv.h>

namespace deckle {

std::filesystem::path program_folder() {
  std::error_code error;
  std::filesystem::path program = std::filesystem::read_symlink("/proc/self/exe", error);
  // A chroot may have no /proc. The name that the program was started by then serves.
  if (error) program = std::filesystem::canonical(reinterpret_cast<const char*>(::getauxval(AT_EXECFN)), error);
  return error ? "/" : program.parent_path();
}

}  // namespace deckle
