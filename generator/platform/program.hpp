#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace deckle {

/// Where the running program lies, and from where it finds its other parts. Always absolute, since the working folder
/// may be a stranger's.
std::filesystem::path program_folder();

/// One of Deckle's own files or folders, by its real path: beside the program, as before it is installed, or else in
/// `installed_in` from there. It need not exist.
std::filesystem::path own_file(const std::filesystem::path& installed_in, const std::filesystem::path& name);

/// Runs `program` in place of this one. It returns only if that fails, with the reason.
std::string replace_program(const std::filesystem::path& program, std::vector<std::string> arguments);

struct ModuleSymbol {
  /// Null if there is a `failure`.
  const void* address = nullptr;
  std::string failure;
};

/// Loads a shared module for good, and finds one of its symbols.
ModuleSymbol load_module(const std::filesystem::path& module, const char* symbol);

/// Makes a closed pipe or a limit on file size an error of the write, and not a signal that ends the program.
void ignore_write_signals();

bool standard_error_is_terminal();

/// The processor time that this thread has used.
double thread_seconds();

}  // namespace deckle
