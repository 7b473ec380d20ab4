#include "support/sandbox.hpp"

#include <fmt/format.h>

#include <fstream>
#include <random>

#include "app/common/diagnostic_text.hpp"
#include "core/limits.hpp"
#include "platform/files.hpp"

namespace deckle::test {

namespace fs = std::filesystem;

Sandbox::Sandbox() : previous_(fs::current_path()) {
  do {
    folder_ = fs::temp_directory_path() / fmt::format("deckle-test-{}", std::random_device()());
  } while (!fs::create_directory(folder_));
  fs::current_path(folder_);
}

Sandbox::~Sandbox() {
  std::error_code ignored;
  fs::current_path(previous_, ignored);
  fs::remove_all(folder_, ignored);
}

void Sandbox::write(const std::string& name, std::string_view bytes) const {
  fs::create_directories((folder_ / name).parent_path());
  std::ofstream(folder_ / name, std::ios::binary) << bytes;
}

std::string Sandbox::read(const std::string& name) const {
  return Files().read(folder_ / name, "the file", limits::asset_bytes, {});
}

std::string summary(const std::vector<Diagnostic>& diagnostics) {
  Names lines;
  for (const Diagnostic& problem : diagnostics) {
    lines.push_back(fmt::format("{}: {} [{}]", problem.where.to_string(), problem.message, problem.hint.text(flag_of)));
  }
  return join(lines, "\n");
}

std::string error_of(const std::function<void()>& action) {
  try {
    action();
  } catch (const Error& error) {
    return summary(error.diagnostics());
  }
  return "no error";
}

}  // namespace deckle::test
