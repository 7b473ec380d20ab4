#pragma once

#include "app/server/editing/editor.hpp"
#include "app/server/http.hpp"
#include "app/server/printing.hpp"

namespace deckle {

/// What the page may ask about one deck. Each request is a POST, with the tab's controls in its form. Thread-safe.
///
///     /deck                    the deck as JSON; 204 if it is still version `known`
///     /keys                    what the page builds its forms from
///     /layers, /constant       see FaceLayers and describe_constant()
///     /table, /draws           see CardTable and describe_draws()
///     /sheets, /pdf, /export   see Printing
///     /odds, /simulate, /rate  see playtesting.hpp
///     /tune                    likewise
///     /edit                    see Editor
class ServedGame {
 public:
  ServedGame(const Arguments& arguments, bool is_in_studio) : deck_(arguments, is_in_studio) {}

  /// Nothing if there is no such address.
  std::optional<HttpResponse> answer(const HttpRequest& request);
  /// Faces or sheets among which one has this name, or null.
  [[nodiscard]] std::shared_ptr<const Drawings> showing(const std::string& name) const;
  std::vector<Diagnostic> problems() { return snapshots_.latest(Arguments())->problems; }

 private:
  ServedDeck deck_;
  SnapshotCache snapshots_{deck_};
  Printing printing_{deck_};
  Editor editor_{deck_, snapshots_};
};

HttpResponse json_response(const Value& value);

}  // namespace deckle
