#pragma once

#include "input/keys.hpp"

namespace deckle {

const KeyTable& deck_keys();
const KeyTable& document_keys();
const KeyTable& box_keys();
const KeyTable& set_keys();
const KeyTable& group_keys();
const KeyTable& lookup_keys();
/// The keys that say how to read the file of a `from`.
const std::vector<Key>& file_keys();
const KeyTable& check_keys();
const KeyTable& tune_keys();
/// `value`, `pick`, `deal`, `mark` and `find`.
std::vector<const KeyTable*> draw_keys();

}  // namespace deckle
