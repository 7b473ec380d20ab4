#pragma once

#include <string>
#include <string_view>

namespace deckle::fuzz {

/// Feeds bytes to one of our parsers or editors, which is named as its folder of `corpus` is. Bad input is expected,
/// and ends quietly; any other exception, or a crash, is a finding.
void run_target(std::string_view target, std::string_view bytes);

/// Hardly any change to a zip file gets past its checksums, so the target `workbook` also takes the parts of one, and
/// zips them with this. Each part is its name, a line break and its text, and form feeds stand between them.
std::string zipped(std::string_view parts);

}  // namespace deckle::fuzz
