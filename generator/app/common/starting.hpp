#pragma once

#include "app/common/arguments.hpp"
#include "scaffold/starter.hpp"

namespace deckle {

/// The deck that the options of `new` ask for, to be written to `folder`.
Starter starter_for(const Arguments& arguments, const std::filesystem::path& folder, Files& files);

}  // namespace deckle
