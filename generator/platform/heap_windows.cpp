#include "platform/heap.hpp"

namespace deckle {

/// Windows gives large pages only to an administrator.
void prepare_heap() {}

}  // namespace deckle
