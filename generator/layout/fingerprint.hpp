#pragma once

#include "core/hash.hpp"
#include "layout/scene.hpp"

namespace deckle {

/// Equal for faces that are drawn alike. Where the files lie, and which line drew what, does not count.
Hash fingerprint(const Scene& scene);

}  // namespace deckle
