#include <pthread.h>
#include <sys/mman.h>

#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "core/handle.hpp"
#include "core/limits.hpp"
#include "platform/heap.hpp"

namespace deckle {

void prepare_heap() {
#ifdef __GLIBC__
  constexpr std::size_t huge_page = 2 * limits::megabyte;
  constexpr std::size_t size = 6 * huge_page;
  // The block below must come from the heap, and stay in it once it is freed.
  // So do the pixels of a picture, since those of the next would otherwise be fresh pages too.
  ::mallopt(M_MMAP_THRESHOLD, 32 * limits::megabyte);
  ::mallopt(M_TRIM_THRESHOLD, 64 * limits::megabyte);
  const Handle<void, std::free> block(std::aligned_alloc(huge_page, size));
  if (!block || ::madvise(block.get(), size, MADV_HUGEPAGE) != 0) return;
#ifdef MADV_POPULATE_WRITE
  // Another core clears them while this one reads the deck. That changes no byte, so the heap may use them meanwhile.
  const auto clear = [](void* start) -> void* {
    // Page by page, since each call keeps the other threads from mapping memory.
    for (std::size_t done = 0; done < size; done += huge_page)
      ::madvise(static_cast<char*>(start) + done, huge_page, MADV_POPULATE_WRITE);
    return nullptr;
  };
  if (pthread_t thread{}; ::pthread_create(&thread, nullptr, clear, block.get()) == 0) ::pthread_detach(thread);
#endif
#endif
}

}  // namespace deckle
