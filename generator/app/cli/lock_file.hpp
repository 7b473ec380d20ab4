#pragma once

#include "app/common/locking.hpp"

/// Writing the lock from a command line.
namespace deckle {

/// Has `make` add the versions to an Output, writes the lock that it gives with them, and prints its report.
void write_lock(const std::filesystem::path& deck, const std::function<NewLock(Output&)>& make);

/// Notes in the user's cache which flags a build had, so that `lock` can tell if it is given others.
void remember_build(const Project& project, const Arguments& arguments);
/// A warning, if the last build since the last lock printed other cards than these.
std::vector<Diagnostic> unlike_last_build(const Project& project);
void forget_build(const Project& project);

}  // namespace deckle
