// hold FILE viewer|excel|alone keeps a file open as such a program does, until its standard input ends.

#include <windows.h>

#include <cstdio>
#include <string_view>

int wmain(int /*count*/, wchar_t** arguments) {
  const std::wstring_view manner = arguments[2];
  const DWORD access = manner == L"viewer" ? GENERIC_READ : GENERIC_READ | GENERIC_WRITE | DELETE;
  const DWORD sharing = manner == L"alone" ? 0 : FILE_SHARE_READ;
  if (::CreateFileW(arguments[1], access, sharing, nullptr, OPEN_EXISTING, 0, nullptr) == INVALID_HANDLE_VALUE)
    return 1;
  std::puts("held");
  std::fflush(stdout);
  std::getchar();
  return 0;
}
