#include <windows.h>
// This needs the one above.
#include <shellapi.h>

#include <bit>

#include "platform/desktop.hpp"

namespace deckle {

bool open_in_browser(const std::string& address) {
  constexpr std::intptr_t last_error_code = 32;
  return std::bit_cast<std::intptr_t>(
             ::ShellExecuteA(nullptr, "open", address.c_str(), nullptr, nullptr, SW_SHOWNORMAL)) > last_error_code;
}

bool was_started_by_pointing() {
  DWORD unused = 0;
  // A program that starts Deckle may give it a console of its own too, but then takes its output.
  return ::GetConsoleProcessList(&unused, 1) == 1 && ::GetConsoleMode(::GetStdHandle(STD_OUTPUT_HANDLE), &unused) != 0;
}

}  // namespace deckle
