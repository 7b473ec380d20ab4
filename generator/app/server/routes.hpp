#pragma once

#include "app/server/editor.hpp"
#include "app/server/printing.hpp"
#include "app/server/rasterizer_pool.hpp"
#include "app/server/secret.hpp"

namespace deckle {

/// Everything that `deckle serve` answers, to a request that its Secret admits. No address stands for a file on disk.
/// Each POST has a form, with the tab's controls in it. Thread-safe.
///
///     GET  /, /FILE                 the page, from the folder page/
///     GET  /face/NAME?pixels=N      a PNG of a face or a sheet; `guides=1` adds them to a face
///     POST /deck                    the deck as JSON; 204 if it is still version `known`
///     POST /layers                  see FaceLayers
///     POST /sheets, /pdf, /export   see Printing
///     POST /odds, /simulate, /rate  see playtesting.hpp
///     POST /edit                    see Editor; only with --edit, and the Secret's `key`
class Routes {
 public:
  /// Throws if there is no such deck, or a flag is wrong. A deck that is merely broken is served.
  explicit Routes(const Arguments& arguments);

  /// What follows the port in the address to print.
  [[nodiscard]] std::string start_page() const { return "/?key=" + secret_.key(); }

  HttpResponse answer(const HttpRequest& request);

 private:
  HttpResponse post(const HttpRequest& request);
  HttpResponse face(const std::string& name, const Arguments& form);

  Secret secret_;
  ServedDeck deck_;
  SnapshotCache snapshots_;
  Printing printing_;
  std::optional<Editor> editor_;
  RasterizerPool rasterizers_;
};

}  // namespace deckle
