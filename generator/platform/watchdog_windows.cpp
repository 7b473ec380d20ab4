#include <windows.h>

#include "platform/watchdog.hpp"

namespace deckle {

void Watchdog::Subject::attach() { thread_ = ::GetCurrentThreadId(); }

void Watchdog::Subject::detach() {}

void Watchdog::Subject::interrupt() const {
  HANDLE thread = ::OpenThread(THREAD_SUSPEND_RESUME | THREAD_GET_CONTEXT, FALSE, static_cast<DWORD>(thread_));
  ::SuspendThread(thread);
  // Only once this answers has the thread really stopped.
  CONTEXT registers{};
  registers.ContextFlags = CONTEXT_CONTROL;
  if (::GetThreadContext(thread, &registers) != 0) action_(context_);
  ::ResumeThread(thread);
  ::CloseHandle(thread);
}

}  // namespace deckle
