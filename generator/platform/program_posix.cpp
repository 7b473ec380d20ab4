#include <dlfcn.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <climits>
#include <csignal>
#include <ctime>

#if defined(__APPLE__)
#include <mach-o/dyld.h>
#elif defined(__linux__)
#include <link.h>
#include <sys/auxv.h>

#include <cstdint>
#endif

#include "platform/paths.hpp"
#include "platform/program.hpp"

namespace deckle {
namespace {

constexpr std::array ending_signals{SIGINT, SIGTERM, SIGHUP};
std::array<void (*)(int), ending_signals.size()> usual_handlers;
std::atomic<int> held_signal = 0;

void hold_signal(int signal) { held_signal = signal; }

/// POSIX has no way to ask this.
std::filesystem::path started_file() {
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

std::filesystem::path program_file() { return real_path(started_file()); }

const Paths& library_files() {
  static const Paths files = [] {
    Paths found;
#if defined(__linux__)
    const auto add = [](dl_phdr_info* library, std::size_t /*size*/, void* list) {
      if (*library->dlpi_name == '/') static_cast<Paths*>(list)->emplace_back(library->dlpi_name);
      return 0;
    };
    ::dl_iterate_phdr(add, &found);
#endif
    return found;
  }();
  return files;
}

std::uint64_t process_number() { return static_cast<std::uint64_t>(::getpid()); }

ModuleSymbol load_module(const std::filesystem::path& module, const char* symbol) {
  // They are listed before a module adds to them.
  library_files();
  void* library = ::dlopen(module.c_str(), RTLD_LAZY);
  const void* address = library ? ::dlsym(library, symbol) : nullptr;
  return {address, address ? "" : ::dlerror()};
}

void prepare_streams() {
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
}

void write_to(std::FILE* stream, std::string_view text) { std::fwrite(text.data(), 1, text.size(), stream); }

bool is_terminal(std::FILE* stream) { return ::isatty(::fileno(stream)) != 0; }

void hold_interrupts() {
  for (std::size_t i = 0; i < ending_signals.size(); ++i) {
    usual_handlers[i] = std::signal(ending_signals[i], hold_signal);
    if (usual_handlers[i] == SIG_IGN) std::signal(ending_signals[i], SIG_IGN);
  }
}

void release_interrupts() {
  for (std::size_t i = 0; i < ending_signals.size(); ++i) std::signal(ending_signals[i], usual_handlers[i]);
  if (const int signal = held_signal.exchange(0)) std::raise(signal);
}

bool is_interrupted() { return held_signal != 0; }

double thread_seconds() {
  timespec time{};
  ::clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

}  // namespace deckle
