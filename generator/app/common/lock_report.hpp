#pragma once

#include "app/common/arguments.hpp"
#include "project/project.hpp"

namespace deckle {

/// What a lock of this project holds, and then anything about it that may surprise.
Names lock_report(const Project& project, const Arguments& arguments);

}  // namespace deckle
