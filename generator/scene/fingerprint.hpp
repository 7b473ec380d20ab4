#pragma once

#include "core/hash.hpp"
#include "scene/scene.hpp"

namespace deckle {

struct Fingerprints {
  Hash whole;
  /// Goes by the names and spacing of the deck's fonts, but not their shapes. Locks without `documents` hold these.
  Hash without_shapes;
};

/// Equal for faces that are drawn alike. Where the files lie, and which line drew what, does not count.
Fingerprints fingerprints(const Scene& scene);
inline Hash fingerprint(const Scene& scene) { return fingerprints(scene).whole; }
Hash fingerprint(const std::vector<Item>& items);
/// Likewise for one item, wherever it is placed.
Hash fingerprint(const Shape& shape);
Hash fingerprint(const Picture& picture);

}  // namespace deckle
