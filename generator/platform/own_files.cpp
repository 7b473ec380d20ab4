#include "platform/own_files.hpp"

#include <fmt/format.h>

#include "core/diagnostic.hpp"
#include "platform/paths.hpp"
#include "platform/program.hpp"

namespace deckle {
namespace {

namespace fs = std::filesystem;

fs::path own_file(const fs::path& installed_in, const fs::path& name) {
  static const fs::path folder = program_file().parent_path();
  std::error_code absent;
  return real_path(fs::exists(folder / name, absent) ? folder / name : folder / installed_in / name);
}

}  // namespace

fs::path own_folder(const std::string& name) { return own_file(DECKLE_DATA_FROM_BIN, name); }

std::optional<fs::path> carried_fonts() {
  const fs::path folder = own_folder("fonts");
  std::error_code absent;
  return fs::exists(folder / "fonts.conf", absent) ? std::optional(folder) : std::nullopt;
}

const void* own_module(const std::string& name, const std::string& what) {
  const ModuleSymbol symbol =
      load_module(own_file(DECKLE_LIB_FROM_BIN, "deckle-" + name + DECKLE_MODULE_ENDING), ("deckle_" + name).c_str());
  if (symbol.address) return symbol.address;
  throw Error({}, fmt::format("cannot load {}: {}", what, symbol.failure),
              "a part of Deckle is missing; install it again");
}

}  // namespace deckle
