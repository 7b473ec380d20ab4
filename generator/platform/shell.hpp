#pragma once

#include <string>
#include <string_view>

namespace deckle {

/// `powershell` is the one that comes with Windows.
enum class Shell { posix, cmd, powershell };

/// The one that most likely started this program.
Shell users_shell();

/// Text in double quotes, as one argument on a Windows program's own command line.
std::string windows_argument(std::string_view text);

/// Text as one word of a command that the user can paste into a shell.
std::string shell_quoted(std::string_view text, Shell shell = users_shell());

}  // namespace deckle
