#pragma once

#include <algorithm>
#include <cstdint>
#include <filesystem>

namespace foxgeese {

// The file system that holds a folder, or would hold it.
struct Disk {
  static Disk of(const std::filesystem::path& folder);

  std::uint64_t free = 0;
  std::uint64_t reserve = 0;  // what a solve leaves free, for the rest of the machine
  bool is_memory = false;     // as tmpfs is

  std::uint64_t room() const { return free - std::min(free, reserve); }
};

// A writer looks at the reserve each time that it has written this much.
inline constexpr std::uint64_t kDiskStretch = 4 << 20;
// Throws NoRoom once only the reserve is left. Estimates can be out, and others write too.
void require_disk_reserve(const std::filesystem::path& folder);

// A name beside this one that no other process, on any machine, is writing to.
std::filesystem::path temporary_name(const std::filesystem::path& path);

}  // namespace foxgeese
