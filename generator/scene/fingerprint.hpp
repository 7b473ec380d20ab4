#pragma once

#include "core/hash.hpp"
#include "scene/scene.hpp"

namespace deckle {

/// Equal for faces that are drawn alike. Where the files lie, and which line drew what, does not count.
Hash fingerprint(const Scene& scene);
Hash fingerprint(const std::vector<Item>& items);
/// Likewise for one item, wherever it is placed.
Hash fingerprint(const Shape& shape);
Hash fingerprint(const Picture& picture);

}  // namespace deckle
