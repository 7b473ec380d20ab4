#include <windows.h>

#include <filesystem>

#include "core/handle.hpp"
#include "core/path_text.hpp"
#include "platform/child.hpp"
#include "platform/shell.hpp"

namespace deckle {
namespace {

void close_handle(void* handle) { ::CloseHandle(handle); }
using OwnedHandle = Handle<void, close_handle>;

/// Windows's own comes first.
std::optional<std::filesystem::path> find_program(const std::string& name) {
  std::array<char, MAX_PATH> system{};
  ::GetSystemDirectoryA(system.data(), static_cast<UINT>(system.size()));
  const char* path = std::getenv("PATH");
  const std::string folders = std::string(system.data()) + ";" + (path ? path : "");
  for (const std::string_view folder : split(folders, ';')) {
    std::filesystem::path file = std::filesystem::path(folder) / (name + ".exe");
    if (std::error_code absent; file.is_absolute() && std::filesystem::is_regular_file(file, absent)) return file;
  }
  return std::nullopt;
}

}  // namespace

std::optional<ChildResult> run_child(const std::string& program, const Names& arguments, std::size_t most_bytes) {
  const auto file = find_program(program);
  SECURITY_ATTRIBUTES inherited{sizeof(SECURITY_ATTRIBUTES), nullptr, TRUE};
  HANDLE read_end = nullptr;
  HANDLE write_end = nullptr;
  if (!file || ::CreatePipe(&read_end, &write_end, &inherited, 0) == 0) return std::nullopt;
  const OwnedHandle pipe(read_end);
  OwnedHandle childs_end(write_end);
  ::SetHandleInformation(read_end, HANDLE_FLAG_INHERIT, 0);
  STARTUPINFOA start{};
  start.cb = sizeof(start);
  start.dwFlags = STARTF_USESTDHANDLES;
  start.hStdOutput = write_end;
  std::string line = program + " " + join(mapped(arguments, windows_argument), " ");
  PROCESS_INFORMATION started{};
  // The manifest makes these narrow strings UTF-8.
  if (::CreateProcessA(path_text(*file).c_str(), line.data(), nullptr, nullptr, TRUE, 0, nullptr, nullptr, &start,
                       &started) == 0)
    return std::nullopt;
  const OwnedHandle child(started.hProcess);
  close_handle(started.hThread);
  childs_end.reset();

  ChildResult result;
  std::array<char, 65536> piece{};
  DWORD size = 0;
  while (result.output.size() <= most_bytes &&
         ::ReadFile(pipe.get(), piece.data(), static_cast<DWORD>(piece.size()), &size, nullptr) != 0)
    result.output.append(piece.data(), size);
  const bool is_whole = result.output.size() <= most_bytes;
  if (!is_whole) ::TerminateProcess(child.get(), 1);
  ::WaitForSingleObject(child.get(), INFINITE);
  if (DWORD status = 0; is_whole && ::GetExitCodeProcess(child.get(), &status) != 0)
    result.status = static_cast<int>(status);
  return result;
}

}  // namespace deckle
