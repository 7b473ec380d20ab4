#pragma once

#include "app/server/http.hpp"
#include "app/server/snapshot.hpp"

/// The answers of the Playtest view. A form has the flags of the command that does the same, without their dashes.
namespace deckle {

Value odds_for(const ServedDeck& deck, const Arguments& form);

/// These send lines of JSON: `{task, done, total}` as the games go, and at last `{result}` or `{error}`. They stop
/// playing once nobody listens.
HttpResponse simulation_for(const ServedDeck& deck, const Arguments& form);
HttpResponse tuning_for(const ServedDeck& deck, const Arguments& form);
HttpResponse rating_for(const ServedDeck& deck, const Arguments& form);

}  // namespace deckle
