#pragma once

#include <string>
#include <vector>

#include "tools/cli/command.hpp"

namespace foxgeese {

// The words after the command's name. Throws BadInput.
Arguments parse_arguments(const Command& command, const std::vector<std::string>& words);

}  // namespace foxgeese
