#include "solver/store/disk.hpp"

#include <fmt/format.h>
#include <linux/magic.h>
#include <sys/vfs.h>

#include <cstdlib>
#include <random>

#include "core/errors.hpp"
#include "core/store/file.hpp"
#include "core/text/numbers.hpp"
#include "core/text/wording.hpp"
#include "solver/parallel/machine.hpp"

namespace foxgeese {

// The reserve is a twentieth of the disk, and at most 1 GiB. $FOXGEESE_DISK_RESERVE sets another.
Disk Disk::of(const std::filesystem::path& folder) {
  std::filesystem::path existing = std::filesystem::absolute(folder);
  struct statfs status {};
  while (!file_exists(existing)) existing = existing.parent_path();
  if (::statfs(existing.c_str(), &status) != 0) throw_file_error("read", existing, errno);
  const std::uint64_t block = status.f_frsize;
  Disk disk{.free = status.f_bavail * block,
            .reserve = std::min(status.f_blocks * block / 20, std::uint64_t{1} << 30),
            .is_memory = status.f_type == TMPFS_MAGIC || status.f_type == RAMFS_MAGIC};
  // Without a size of its own, it reports no blocks at all.
  if (disk.is_memory) disk.free = status.f_blocks == 0 ? free_memory() : std::min(disk.free, free_memory());
  if (const char* given = std::getenv("FOXGEESE_DISK_RESERVE"))
    disk.reserve = parse_size(given, "$FOXGEESE_DISK_RESERVE");
  return disk;
}

void require_disk_reserve(const std::filesystem::path& folder) {
  const Disk disk = Disk::of(folder);
  if (disk.room() > 0) return;
  throw NoRoom(
      fmt::format("the disk of {} is down to its reserve of {}, so the solve stops. The finished packs are "
                  "kept: make room, "
                  "and the same solve goes on from them",
                  folder.string(), size_in_words(disk.reserve)));
}

std::filesystem::path temporary_name(const std::filesystem::path& path) {
  std::random_device random;
  return fmt::format("{}.{:08x}{:08x}.tmp", path.string(), random(), random());
}

}  // namespace foxgeese
