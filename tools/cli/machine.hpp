#pragma once

#include <cstdint>
#include <filesystem>

// What this process may use. `system` is the folder that holds proc/ and sys/.
namespace foxgeese {

// The processors that it may run on, within the CPU quota of its control groups (v1 or v2).
int default_threads(const std::filesystem::path& system = "/");
// The bytes that it can take without swapping, within the limits of its control groups.
std::uint64_t free_memory(const std::filesystem::path& system = "/");
// On the disk that holds this folder, or would hold it.
std::uint64_t free_disk(const std::filesystem::path& folder);

// The most resident memory since the start, or since the last reset.
std::uint64_t peak_memory();
void reset_peak_memory();

}  // namespace foxgeese
