#include "tests/support/paths.hpp"

namespace foxgeese::test {

std::filesystem::path source_path(const std::filesystem::path& relative) {
  return FOXGEESE_SOURCE_DIR / relative;
}

std::filesystem::path program_path() {
  return std::filesystem::read_symlink("/proc/self/exe").parent_path().parent_path() / "foxgeese";
}

}  // namespace foxgeese::test
