#include "tools/cli/program.hpp"

namespace foxgeese {

std::string_view program_version() { return FOXGEESE_VERSION; }

}  // namespace foxgeese
