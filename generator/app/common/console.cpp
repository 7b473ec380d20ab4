#include "app/common/console.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cerrno>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <utility>

#include "app/common/diagnostic_text.hpp"
#include "core/unicode.hpp"
#include "core/wording.hpp"
#include "platform/heap.hpp"
#include "platform/program.hpp"

namespace deckle {
namespace {

bool bar_is_showing = false;

void write_error_stream(std::string_view text) { write_to(stderr, text); }

void clear_bar() {
  if (std::exchange(bar_is_showing, false)) write_error_stream("\r\x1b[K");
}

bool errors_go_to_terminal() {
  const char* terminal = std::getenv("TERM");
  return is_terminal(stderr) && (!terminal || std::string_view(terminal) != "dumb");
}

std::size_t width_of(std::string_view text) { return code_points(text, ' ').size(); }

}  // namespace

void print_text(std::string_view text) {
  clear_bar();
  write_to(stdout, text);
}

void print_line(std::string_view line) {
  print_text(line);
  print_text("\n");
}

void print_aside(std::string_view line) { write_error_stream(std::string(line) + '\n'); }

void flush_output() {
  if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return;
  throw Error({}, "cannot write to standard output: " + std::generic_category().message(errno));
}

void report(const std::vector<Diagnostic>& diagnostics) {
  constexpr std::size_t most = 50;
  clear_bar();
  std::fflush(stdout);
  const bool color = errors_go_to_terminal() && !std::getenv("NO_COLOR");
  // Errors come first, so that a flood of warnings cannot hide one.
  std::vector<Diagnostic> ordered = diagnostics;
  std::stable_partition(ordered.begin(), ordered.end(),
                        [](const Diagnostic& problem) { return problem.severity == Severity::error; });
  for (std::size_t i = 0; i < std::min(ordered.size(), most); ++i) write_error_stream(to_string(ordered[i], color));
  if (ordered.size() > most) {
    write_error_stream(fmt::format("and {}\n", counted(ordered.size() - most, "more problem")));
  }
}

void settle(Diagnostics problems, bool strict) {
  if (strict) problems.treat_warnings_as_errors();
  problems.throw_if_errors();
  report(problems.all());
}

Progress progress_bar() {
  if (!errors_go_to_terminal()) return {};
  const auto show = [](std::string_view task, std::size_t done, std::size_t total) {
    constexpr std::size_t width = 24;
    const std::size_t filled = width * done / total;
    write_error_stream(fmt::format("\r[{}{}] {} {}/{}\x1b[K", std::string(filled, '#'),
                                   std::string(width - filled, ' '), task, done, total));
    bar_is_showing = true;
  };
  return paced(show, std::chrono::milliseconds(250));
}

int run_program(const std::function<void()>& run) {
  constexpr int input_fault = 1;
  constexpr int usage_fault = 2;
  prepare_heap();
  prepare_streams();
  // On Windows, errors would otherwise come last in a pipe or a file.
  std::setvbuf(stderr, nullptr, _IONBF, 0);
  try {
    run();
    flush_output();
    return 0;
  } catch (const Error& error) {
    report(error.diagnostics());
    return error.blames_command_line() ? usage_fault : input_fault;
  } catch (const std::bad_alloc&) {
    report({{{}, "there is not enough memory", "try fewer cards, smaller art or a lower --dpi"}});
  } catch (const std::exception& error) {
    report({{{}, error.what(), "this may be a fault in Deckle; please report it, with the deck"}});
  }
  return input_fault;
}

void print_table(const std::vector<Names>& rows) {
  constexpr std::size_t widest = 48;
  std::vector<std::size_t> widths;
  for (const Names& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i < row.size(); ++i) widths[i] = std::max(widths[i], std::min(width_of(row[i]), widest));
  }
  for (const Names& row : rows) {
    std::string line;
    for (std::size_t i = 0; i < row.size(); ++i) {
      line += printable(row[i]) + std::string(2 + widths[i] - std::min(width_of(row[i]), widths[i]), ' ');
    }
    print_line(line.erase(line.find_last_not_of(' ') + 1));
  }
}

}  // namespace deckle
