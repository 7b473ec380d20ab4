#include <fcntl.h>
#include <io.h>
#include <windows.h>

#include <atomic>
#include <bit>

#include "platform/paths.hpp"
#include "platform/program.hpp"

// program_windows.manifest makes UTF-8 the code page, so arguments, the environment and the libraries' file names are
// UTF-8 here too.
namespace deckle {
namespace {

std::atomic<bool> is_holding = false;
std::atomic<bool> was_interrupted = false;

/// It runs on a thread of its own.
BOOL WINAPI hold_event(DWORD event) {
  was_interrupted = true;
  if (!is_holding) return FALSE;
  // When its window is closed, the program ends as soon as this returns.
  if (event != CTRL_C_EVENT && event != CTRL_BREAK_EVENT) ::Sleep(INFINITE);
  return TRUE;
}

HANDLE handle_of(std::FILE* stream) { return std::bit_cast<HANDLE>(::_get_osfhandle(::_fileno(stream))); }

}  // namespace

std::filesystem::path program_file() {
  constexpr DWORD longest_path = 32'768;
  std::wstring name(longest_path, L'\0');
  name.resize(::GetModuleFileNameW(nullptr, name.data(), longest_path));
  return real_path(name);
}

const Paths& library_files() {
  static const Paths none;
  return none;
}

std::uint64_t process_number() { return ::GetCurrentProcessId(); }

ModuleSymbol load_module(const std::filesystem::path& module, const char* symbol) {
  // What it needs is never taken from the working folder.
  HMODULE library = ::LoadLibraryExW(module.c_str(), nullptr, LOAD_LIBRARY_SEARCH_DEFAULT_DIRS);
  if (const FARPROC address = library ? ::GetProcAddress(library, symbol) : nullptr)
    return {std::bit_cast<const void*>(address), ""};
  const std::string reason = std::system_category().message(static_cast<int>(::GetLastError()));
  return {nullptr, path_text(module) + ": " + reason};
}

void prepare_streams() {
  for (const int standard_stream : {1, 2}) ::_setmode(standard_stream, _O_BINARY);
}

void write_to(std::FILE* stream, std::string_view text) {
  DWORD unused = 0;
  if (::GetConsoleMode(handle_of(stream), &unused) == 0) {
    std::fwrite(text.data(), 1, text.size(), stream);
    return;
  }
  // A console has a code page of its own, which other programs share.
  const int size = static_cast<int>(text.size());
  std::wstring wide(text.size(), L'\0');
  const int length = ::MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size);
  ::WriteConsoleW(handle_of(stream), wide.data(), static_cast<DWORD>(length), &unused, nullptr);
}

bool is_terminal(std::FILE* stream) {
  DWORD mode = 0;
  return ::GetConsoleMode(handle_of(stream), &mode) != 0 &&
         ::SetConsoleMode(handle_of(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

void hold_interrupts() {
  [[maybe_unused]] static const BOOL is_handled = ::SetConsoleCtrlHandler(hold_event, TRUE);
  is_holding = true;
}

void release_interrupts() {
  is_holding = false;
  if (was_interrupted) ::TerminateProcess(::GetCurrentProcess(), STATUS_CONTROL_C_EXIT);
}

bool is_interrupted() { return was_interrupted; }

double thread_seconds() {
  FILETIME unused{};
  FILETIME in_kernel{};
  FILETIME in_program{};
  ::GetThreadTimes(::GetCurrentThread(), &unused, &unused, &in_kernel, &in_program);
  constexpr double ticks_per_second = 1e7;
  return static_cast<double>(std::bit_cast<std::uint64_t>(in_kernel) + std::bit_cast<std::uint64_t>(in_program)) /
         ticks_per_second;
}

}  // namespace deckle
