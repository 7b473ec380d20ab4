#pragma once

#include <string_view>

namespace deckle::fuzz {

/// Feeds bytes to one of our parsers: deck, template, csv, markup, interpolation, lock or image. Bad input is expected,
/// and ends quietly; any other exception, or a crash, is a finding.
void run_target(std::string_view target, std::string_view bytes);

}  // namespace deckle::fuzz
