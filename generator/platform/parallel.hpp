#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <string_view>

namespace deckle {

/// Hears how far long work has got. Calls never overlap. May be empty.
using Progress = std::function<void(std::string_view task, std::size_t done, std::size_t total)>;

/// Passes calls on to `progress`: none during `wait`, and then at most one in each `pause`. Showing a step can cost
/// more than taking it.
Progress paced(Progress progress, std::chrono::milliseconds wait,
               std::chrono::milliseconds pause = std::chrono::milliseconds(80));

/// The number of cores, unless DECKLE_THREADS says otherwise.
std::size_t thread_count();

/// Calls `work(index, worker)` for every index below `count`. `worker` is below `workers`, and no two
/// calls at one time share it. If calls throw, the exception of the lowest index comes out.
void parallel_for(std::size_t count, const std::function<void(std::size_t index, std::size_t worker)>& work,
                  const Progress& progress = {}, std::string_view task = {}, std::size_t workers = thread_count());

}  // namespace deckle
