#pragma once

#include <memory>

namespace deckle {

template <auto Release>
struct Releaser {
  template <typename Object>
  void operator()(Object* object) const {
    Release(object);
  }
};

/// Owns an object of a C library, and frees it with `Release`.
template <typename Object, auto Release>
using Handle = std::unique_ptr<Object, Releaser<Release>>;

}  // namespace deckle
