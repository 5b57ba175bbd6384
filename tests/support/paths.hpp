#pragma once

#include <filesystem>

namespace foxgeese::test {

// A path from the top of the repository, such as "tests/data/answers".
std::filesystem::path source_path(const std::filesystem::path& relative);
// The foxgeese program of this build.
std::filesystem::path program_path();

}  // namespace foxgeese::test
