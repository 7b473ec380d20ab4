#include <fmt/format.h>

#include <CLI/CLI.hpp>

#include "app/cli/command.hpp"
#include "core/suggest.hpp"
#include "core/wording.hpp"
#include "platform/desktop.hpp"

namespace deckle {
namespace {

std::string examples_text(const Names& examples) { return "Examples:\n  " + join(examples, "\n  ") + "\n"; }

void declare(CLI::App& app, const Command& command) {
  CLI::App& parser = *app.add_subcommand(command.name, command.summary);
  // Stray words are reported by us, with a suggestion.
  parser.footer(examples_text(command.examples))->allow_extras();
  for (const Option& option : command.options) {
    const std::string names = option.spellings(",");
    if (option.is_switch()) {
      parser.add_flag(names)->description(option.help)->disable_flag_override();
      parser.add_flag(option.opposite())->group("")->disable_flag_override();
      continue;
    }
    CLI::Option& added = *parser.add_option(names)
                              ->description(option.help)
                              ->type_name(option.value)
                              ->required(option.use == Option::Use::required);
    if (option.is_flag()) added.multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
  }
}

/// Of a switch and its opposite, the later one counts.
bool is_taken_back(const CLI::App& parser, const Option& option) {
  const auto& given = parser.parse_order();
  const auto last = [&](const std::string& name) {
    return std::find(given.rbegin(), given.rend(), parser.get_option(name));
  };
  return last(option.opposite()) < last(option.name);
}

Arguments collect(const CLI::App& parser, const Command& command) {
  Arguments arguments;
  Names flags;
  for (const Option& option : command.options) {
    if (option.is_flag()) flags.push_back(option.name);
    arguments.set(option.name, parser.get_option(option.name)->results());
    if (!option.is_switch() || !is_taken_back(parser, option)) continue;
    // Only a print setting can be on without its flag.
    const bool is_of_print =
        find_by(print_keys().keys, option.name, [](const Key& key) { return flag_for(key.name); }) != nullptr;
    arguments.set(option.name, is_of_print ? Names{"false"} : Names());
  }
  for (const std::string& stray : parser.remaining()) {
    if (stray == "--") continue;
    const std::string name = stray.substr(0, stray.find('='));
    throw Error(Location::of_flag("deckle " + command.name),
                (stray.starts_with('-') ? "unknown option " : "unexpected argument ") + quote(name),
                suggest_or(name, flags, fmt::format("see 'deckle {} --help'", command.name)));
  }
  return arguments;
}

void run(int argc, const char* const* argv, const std::vector<Command>& commands) {
  CLI::App app("Deckle turns a YAML deck into print-ready sheets of cards and tiles.\n", "deckle");
  app.set_version_flag("--version", "deckle " DECKLE_VERSION)->description("Print the version and exit");
  app.require_subcommand(0, 1)->allow_extras()->allow_windows_style_options(false);
  app.get_formatter()->column_width(32);
  // Later releases of CLI11 would reflow the examples.
  [](auto& formatter) {
    if constexpr (requires { formatter.enable_footer_formatting(false); }) formatter.enable_footer_formatting(false);
  }(*app.get_formatter());
  Names names;
  Names examples;
  // To declare them all would show in a short run.
  const Command* named = argc > 1 ? find_by(commands, std::string(argv[1]), &Command::name) : nullptr;
  for (const Command& command : commands) {
    if (!named || named == &command) declare(app, command);
    names.push_back(command.name);
    examples.push_back(command.examples.front());
  }
  app.footer(examples_text(examples) +
             "\n'deckle COMMAND --help' describes a command. Each switch has its opposite, as --no-pack.");
  const Location program = Location::of_flag("deckle");
  try {
    app.parse(argc, argv);
  } catch (const CLI::CallForVersion& version) {
    print_line(version.what());
    return;
  } catch (const CLI::CallForHelp&) {
    print_line(std::string(trim(app.help())));
    return;
  } catch (const CLI::ParseError& error) {
    const auto chosen = app.get_subcommands();
    throw Error(program, error.what(),
                fmt::format("see 'deckle {}--help'", chosen.empty() ? "" : chosen.front()->get_name() + " "));
  }
  if (const Names strays = app.remaining(); !strays.empty()) {
    throw Error(program, "unknown command " + quote(strays.front()), suggest(strays.front(), names));
  }
  if (app.get_subcommands().empty())
    throw Error(program, "no command given", "try 'deckle studio', 'deckle build pyrrameds', or 'deckle --help'");
  const CLI::App& parser = *app.get_subcommands().front();
  const Command& command = *find_by(commands, parser.get_name(), &Command::name);
  run_or_watch(collect(parser, command), command.run);
}

}  // namespace
}  // namespace deckle

int main(int argc, char** argv) {
  std::vector<const char*> words(argv, argv + argc);
  // A double click gives no command, and a dropped file only its name.
  const bool has_no_command = argc == 1 || (argc == 2 && std::filesystem::path(argv[1]).has_root_directory());
  if (has_no_command && deckle::was_started_by_pointing()) words.insert(words.begin() + 1, "studio");
  return deckle::run_program(
      [&] { deckle::run(static_cast<int>(words.size()), words.data(), deckle::all_commands()); });
}
