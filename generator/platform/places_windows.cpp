#include <windows.h>

#include "platform/places.hpp"

// MinGW's own std::filesystem knows neither links nor network paths.
namespace deckle {
namespace {

namespace fs = std::filesystem;

/// Calls a function that fills a buffer, or gives the size that it needs. Empty if it fails.
template <typename Fill>
std::wstring filled_by(const Fill& fill) {
  std::wstring text(fill(nullptr, 0), L'\0');
  text.resize(fill(text.data(), static_cast<DWORD>(text.size())));
  return text;
}

}  // namespace

fs::path from_top(const fs::path& path) {
  const fs::path whole =
      filled_by([&](wchar_t* text, DWORD size) { return ::GetFullPathNameW(path.c_str(), size, text, nullptr); });
  return whole.empty() ? path : whole;
}

fs::path without_links(const fs::path& path) {
  HANDLE file = ::CreateFileW(path.c_str(), 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, nullptr,
                              OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
  if (file == INVALID_HANDLE_VALUE)
    return path.has_relative_path() ? without_links(path.parent_path()) / path.filename() : path;
  const std::wstring real =
      filled_by([&](wchar_t* text, DWORD size) { return ::GetFinalPathNameByHandleW(file, text, size, 0); });
  ::CloseHandle(file);
  // It comes as \\?\C:\folder or \\?\UNC\server\share. Some drives cannot tell it.
  return real.empty() ? path : fs::path(real.starts_with(LR"(\\?\UNC\)") ? L'\\' + real.substr(7) : real.substr(4));
}

const UserPlace home_place{"USERPROFILE", "."};
const UserPlace cache_place{"LOCALAPPDATA", "Deckle/cache"};
const UserPlace settings_place{"APPDATA", "Deckle"};

}  // namespace deckle
