#pragma once

#include "core/diagnostic.hpp"

/// Which cards a typed id means.
namespace deckle {

/// The cards whose ids match a pattern; or, if there is none, those whose ids end in a slash and the pattern. An ending
/// with no `*` or `?` that fits several cards is an Error.
CardRefs cards_named(const CardRefs& cards, const std::string& pattern, const Location& where);

/// Likewise, and it is an Error if there is none.
CardRefs some_cards_named(const CardRefs& cards, const std::string& pattern, const Location& where);

/// The one card that an id, or an ending of one, names.
const Card& card_named(const CardRefs& cards, const std::string& id, const Location& where);

CardRefs refs_to(const std::vector<Card>& cards);

}  // namespace deckle
