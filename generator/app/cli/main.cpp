#include "app/cli/command_line.hpp"

int main(int argc, char** argv) { return deckle::run_command_line(argc, argv, deckle::all_commands()); }
