#pragma once

#include "core/source.hpp"

namespace deckle {

/// What an address gives, with the system's curl. That of a Google sheet, as a browser shows it, gives the sheet in the
/// form that `ending` asks for, such as `.csv`. Every failure is an Error at the address.
std::string download(const Located<std::string>& address, const std::string& ending);

/// For an address that gave no table: how a sheet is shared.
std::string sharing_hint(const std::string& address);

}  // namespace deckle
