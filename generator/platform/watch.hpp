#pragma once

#include <functional>

#include "platform/files.hpp"

namespace deckle {

/// Returns true once a file differs from its stamp and saving seems to be over, or false once `cancelled` says so.
/// It polls by name, so it also sees editors that save by renaming, files that appear, and network drives.
bool wait_for_change(const FileStamps& stamps, const std::function<bool()>& cancelled = {});

}  // namespace deckle
