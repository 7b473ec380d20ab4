#pragma once

#include <string_view>
#include <vector>

#include "core/diagnostic.hpp"
#include "platform/parallel.hpp"

/// Results go to standard output; diagnostics and progress go to standard error.
namespace deckle {

void print_text(std::string_view text);
void print_line(std::string_view line);
/// To standard error, for words that go with a result in JSON.
void print_aside(std::string_view line);
/// Throws if standard output could not take what was printed.
void flush_output();

void report(const std::vector<Diagnostic>& diagnostics);
/// Throws if there is an error, or if `strict` and there is a warning; otherwise reports the warnings.
void settle(Diagnostics problems, bool strict);

/// Draws a bar on a terminal once work has gone on for a moment. Elsewhere it is empty.
Progress progress_bar();

/// Reports whatever `run` throws, and gives the exit status.
int run_program(const std::function<void()>& run);

/// Rows of cells in aligned columns.
void print_table(const std::vector<std::vector<std::string>>& rows);

}  // namespace deckle
