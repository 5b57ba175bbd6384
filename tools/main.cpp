#include "tools/cli/program.hpp"
#include "tools/commands/commands.hpp"

int main(int argc, char** argv) { return foxgeese::run_program(foxgeese::all_commands(), argc, argv); }
