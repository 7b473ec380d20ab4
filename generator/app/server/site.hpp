#pragma once

#include "app/server/http.hpp"
#include "app/server/rasterizer_pool.hpp"
#include "app/server/snapshot_cache.hpp"

namespace deckle {

/// Everything that `deckle serve` answers. No address stands for a file on disk. Thread-safe.
///
///     GET  /, /FILE                        the page, from the folder page/
///     POST /deck                           JSON for the controls in the form; 204 if it is still version `known`
///     POST /pdf                            the sheets for the controls in the form
///     GET  /face/FINGERPRINT?pixels=N      a PNG; `guides=1` adds them
class Site {
 public:
  /// Throws if there is no such deck, or a flag is wrong. A deck that is merely broken is served.
  explicit Site(Arguments arguments);

  HttpResponse answer(const HttpRequest& request);

 private:
  HttpResponse deck(const Form& form);
  HttpResponse face(const std::string& fingerprint, const Form& form);

  ServedDeck deck_;
  SnapshotCache snapshots_;
  RasterizerPool rasterizers_;
};

}  // namespace deckle
