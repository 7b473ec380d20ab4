#pragma once

namespace deckle {

/// Asks for huge pages under the start of the heap. A short run, such as a preview, would otherwise spend a tenth of
/// its time touching ordinary ones for the first time. It is only advice, and does nothing without glibc.
void prepare_heap();

}  // namespace deckle
