#include "platform/program.hpp"

#include <dlfcn.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <climits>
#include <csignal>
#include <ctime>

#if defined(__APPLE__)
#include <mach-o/dyld.h>
#elif defined(__linux__)
#include <sys/auxv.h>

#include <cstdint>
#endif

#include "platform/paths.hpp"

namespace deckle {
namespace {

/// POSIX has no way to ask this.
std::filesystem::path program_file() {
#if defined(__APPLE__)
  std::array<char, PATH_MAX> path{};
  std::uint32_t size = PATH_MAX;
  return ::_NSGetExecutablePath(path.data(), &size) == 0 ? path.data() : "";
#elif defined(__linux__)
  // A chroot may have no /proc. The name that the program was started by then serves.
  std::error_code error;
  const std::filesystem::path link = std::filesystem::read_symlink("/proc/self/exe", error);
  return error ? reinterpret_cast<const char*>(::getauxval(AT_EXECFN)) : link;
#else
  return "/proc/curproc/file";
#endif
}

}  // namespace

std::filesystem::path program_folder() {
  std::error_code error;
  const std::filesystem::path program = std::filesystem::canonical(program_file(), error);
  return error ? "/" : program.parent_path();
}

std::filesystem::path own_file(const std::filesystem::path& installed_in, const std::filesystem::path& name) {
  std::error_code absent;
  const std::filesystem::path folder = program_folder();
  return real_path(std::filesystem::exists(folder / name, absent) ? folder / name : folder / installed_in / name);
}

std::string replace_program(const std::filesystem::path& program, std::vector<std::string> arguments) {
  std::string name = program.string();
  std::vector<char*> argv{name.data()};
  for (std::string& argument : arguments) argv.push_back(argument.data());
  argv.push_back(nullptr);
  ::execv(program.c_str(), argv.data());
  return std::generic_category().message(errno);
}

ModuleSymbol load_module(const std::filesystem::path& module, const char* symbol) {
  void* library = ::dlopen(module.c_str(), RTLD_LAZY);
  const void* address = library ? ::dlsym(library, symbol) : nullptr;
  return {address, address ? "" : ::dlerror()};
}

void ignore_write_signals() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

bool standard_error_is_terminal() { return ::isatty(STDERR_FILENO) != 0; }

double thread_seconds() {
  timespec time{};
  ::clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

}  // namespace deckle
