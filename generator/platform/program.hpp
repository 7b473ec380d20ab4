#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <string>
#include <string_view>

#include "platform/paths.hpp"

/// The running program, as the system sees it.
namespace deckle {

/// By its real path, since the working folder may be a stranger's.
std::filesystem::path program_file();
/// The shared libraries that it started with, where the system can upgrade those apart from it.
const Paths& library_files();

std::uint64_t process_number();

struct ModuleSymbol {
  /// Null if there is a `failure`.
  const void* address = nullptr;
  std::string failure;
};

/// Loads a shared module for good, and finds one of its symbols.
ModuleSymbol load_module(const std::filesystem::path& module, const char* symbol);

/// Makes the standard streams pass bytes as they are. A closed pipe or a limit on file size becomes an error of the
/// write.
void prepare_streams();

/// Writes UTF-8 to a standard stream.
void write_to(std::FILE* stream, std::string_view text);

/// Whether it is a terminal, which from now on obeys the codes for colour.
bool is_terminal(std::FILE* stream);

/// Between these two, Ctrl-C and its like are only noted. If one came, releasing ends the program as it would have.
void hold_interrupts();
void release_interrupts();
bool is_interrupted();

/// The processor time that this thread has used.
double thread_seconds();

}  // namespace deckle
