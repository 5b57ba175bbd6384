#include "tools/commands/commands.hpp"

namespace foxgeese {

// Each is defined in the file of its name.
Command moves_command();

std::vector<Command> all_commands() {
  return {
      // Building tables

      // Looking up
      moves_command(),

      // Comparing variants

      // Playing

      // Others
  };
}

}  // namespace foxgeese
