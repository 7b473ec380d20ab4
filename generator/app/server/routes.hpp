#pragma once

#include "app/server/rasterizer_pool.hpp"
#include "app/server/secret.hpp"
#include "app/server/studio.hpp"

namespace deckle {

/// Everything that the server answers, to a request that its Secret admits. No address stands for a file on disk, and
/// all that writes needs the Secret's `key`. Thread-safe.
///
///     GET  /, /FILE             the page, from the folder page/; in the studio, / with no `game` is its start
///     GET  /face/NAME?pixels=N  a PNG of a face or a sheet; `guides=1` adds them to a face
///     POST                      see Studio, and ServedGame, which in the studio is the form's `game`
class Routes {
 public:
  /// For `serve`. Throws if there is no such deck, or a flag is wrong. A deck that is merely broken is served.
  explicit Routes(const Arguments& arguments);
  explicit Routes(std::unique_ptr<Studio> studio) : studio_(std::move(studio)), may_write_(true) {}

  /// What follows the port in the address to print.
  [[nodiscard]] std::string start_page() const { return "/?key=" + secret_.key(); }

  HttpResponse answer(const HttpRequest& request);

 private:
  HttpResponse post(const HttpRequest& request);
  HttpResponse face(const std::string& name, const Arguments& form);

  Secret secret_;
  /// It has one of these two.
  std::shared_ptr<ServedGame> game_;
  std::unique_ptr<Studio> studio_;
  bool may_write_;
  RasterizerPool rasterizers_;
};

}  // namespace deckle
