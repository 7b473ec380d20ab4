// Writes the man page and the shell completions into a folder, from the table that the parser reads.

#include <fmt/format.h>

#include "app/cli/command.hpp"
#include "platform/output.hpp"
#include "platform/shell.hpp"

namespace deckle {
namespace {

/// The words of a value such as "long|short"; none for a value such as "N".
Names choices_of(const Option& option) {
  if (option.value.find('|') == std::string::npos || option.value != lower(option.value)) return {};
  const auto words = split(option.value, '|');
  return {words.begin(), words.end()};
}

std::string roff(std::string_view text) {
  std::string escaped = "\\&";
  for (const char c : text) escaped += c == '-' ? "\\-" : c == '\\' ? "\\e" : c == '\'' ? "\\(aq" : std::string(1, c);
  return escaped;
}

std::string man_page(const std::vector<Command>& commands) {
  std::string page = ".TH DECKLE 1 \"\" \"deckle " DECKLE_VERSION R"(" "User Commands"
.SH NAME
deckle \- turn a YAML deck into print-ready sheets of cards and tiles
.SH SYNOPSIS
.B deckle
.I COMMAND
.RI [ ARGUMENTS ]
.SH DESCRIPTION
Deckle generates balanced card data from a deck file, lays it out with templates, and writes PDF sheets or images.
The manual, which covers the deck file, templates and printing, is installed as Markdown under
.IR share/doc/deckle .
.SH COMMANDS
)";
  for (const Command& command : commands) {
    page += fmt::format(".SS deckle {}\n{}.\n", command.name, roff(command.summary));
    for (const Option& option : command.options) {
      page += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}.\n", roff(option.spellings(", ")), roff(option.value),
                          roff(option.help));
    }
    page += ".PP\n.EX\n";
    for (const std::string& example : command.examples) page += roff(example) + "\n";
    page += ".EE\n";
  }
  return page + R"(.SH ENVIRONMENT
.TP
.B DECKLE_THREADS
How many threads to use; by default one for each core.
.TP
.B NO_COLOR
Turns off colour in diagnostics.
.SH EXIT STATUS
0 when done, 1 when the input or the output is at fault, and 2 when the command line is.
)";
}

/// zsh reads it too, through bashcompinit.
std::string bash_completion(const std::vector<Command>& commands) {
  Names names;
  std::string cases;
  for (const Command& command : commands) {
    names.push_back(command.name);
    Names flags{"--help"};
    for (const Option& option : command.options) {
      if (option.is_flag()) flags.push_back(option.name);
      if (const Names choices = choices_of(option); !choices.empty()) {
        cases += fmt::format("    {}:{}:*) words='{}' ;;\n", command.name, option.name, join(choices, " "));
      }
    }
    cases += fmt::format("    {}:*:-*) words='{}' ;;\n", command.name, join(flags, " "));
  }
  return fmt::format(R"(_deckle() {{
  local current=${{COMP_WORDS[COMP_CWORD]}} words=
  case ${{COMP_WORDS[1]}}:${{COMP_WORDS[COMP_CWORD - 1]}}:$current in
{}  esac
  ((COMP_CWORD > 1)) || words='{} --help --version'
  COMPREPLY=($(compgen -W "$words" -- "$current"))
}}
complete -o default -F _deckle deckle
)",
                     cases, join(names, " "));
}

std::string fish_completion(const std::vector<Command>& commands) {
  std::string script;
  for (const Command& command : commands) {
    script += fmt::format("complete -c deckle -f -n __fish_use_subcommand -a {} -d {}\n", command.name,
                          shell_quoted(command.summary));
    for (const Option& option : command.options) {
      if (!option.is_flag()) continue;
      const Names choices = choices_of(option);
      const std::string value = !choices.empty()       ? " -x -a " + shell_quoted(join(choices, " "))
                                : option.value.empty() ? ""
                                                       : " -r";
      script += fmt::format("complete -c deckle -n '__fish_seen_subcommand_from {}' -l {}{} -d {}\n", command.name,
                            option.name.substr(2), value, shell_quoted(option.help));
    }
  }
  return script;
}

}  // namespace
}  // namespace deckle

int main(int argc, char** argv) {
  if (argc != 2) return 2;
  const std::filesystem::path folder = argv[1];
  const auto commands = deckle::all_commands();
  deckle::write_file({folder / "deckle.1"}, deckle::man_page(commands));
  deckle::write_file({folder / "deckle.bash"}, deckle::bash_completion(commands));
  deckle::write_file({folder / "deckle.fish"}, deckle::fish_completion(commands));
}
