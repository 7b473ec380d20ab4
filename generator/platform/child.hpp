#pragma once

#include <optional>

#include "core/strings.hpp"

namespace deckle {

struct ChildResult {
  /// Nothing if it was stopped for writing too much, or ended in some other way than by exiting.
  std::optional<int> status;
  std::string output;
};

/// Runs one of the system's programs, with no shell and no input, and gives its standard output. It is stopped once
/// that is over `most_bytes`. Nothing if there is no such program; one in the working folder does not count.
std::optional<ChildResult> run_child(const std::string& program, const Names& arguments, std::size_t most_bytes);

}  // namespace deckle
