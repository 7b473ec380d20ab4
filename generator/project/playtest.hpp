#pragma once

#include "core/parallel.hpp"
#include "playtest/plan.hpp"
#include "project/project.hpp"

namespace deckle {

/// Plays the selected cards on all cores, and gives what `simulate --json` prints and checks read as `sim`: `game`,
/// `games`, `players`, `bot`, `rules`, `sets` and `seed`; each figure under its name; and under `intervals`, the same
/// names and shapes with `[low, high]` for each number. Throws if the deck names no game, or one that cannot be played.
Value simulate(const Project& project, const Trial& trial = {}, const Progress& progress = {});

}  // namespace deckle
