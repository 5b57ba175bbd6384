#pragma once

#include <string>
#include <vector>

#include "tools/cli/command.hpp"

namespace foxgeese {

std::string program_help(const std::vector<Command>& commands);
std::string command_help(const Command& command);
// "foxgeese moves VARIANT POSITION [OPTIONS]"
std::string usage_of(const Command& command);

}  // namespace foxgeese
