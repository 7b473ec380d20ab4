#pragma once

#include "app/server/edition.hpp"
#include "project/changes.hpp"

/// The data that the page reads.
namespace deckle {

/// `faces` are both sides of all the selected cards. There are `changes` if there is a lock.
Proofs describe(const Project& project, const std::vector<Faces>& faces, const std::optional<Scene>& rules,
                const std::optional<Changes>& changes);

Value describe(const std::vector<Diagnostic>& problems);

}  // namespace deckle
