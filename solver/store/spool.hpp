#pragma once

#include <atomic>
#include <cstdint>
#include <filesystem>
#include <mutex>
#include <optional>
#include <vector>

#include "core/store/file.hpp"
#include "solver/store/big_array.hpp"

namespace foxgeese {

// The memory that a job may fill with what could also wait on the disk. Any thread may use it.
class SpareMemory {
 public:
  explicit SpareMemory(Arena& arena) : arena_(arena) {}

  // Other programs may take memory meanwhile. So it also runs out once the machine can only just give the
  // job the other memory that it needs.
  void set(std::uint64_t bytes, std::uint64_t needed);
  bool has_room_for(std::uint64_t bytes) const;
  std::optional<BigArray<std::uint8_t>> take(std::uint64_t bytes);
  // Of arrays that are gone.
  void give_back(std::uint64_t bytes) { taken_ -= bytes; }

 private:
  Arena& arena_;
  std::uint64_t bytes_ = 0;
  std::uint64_t needed_ = 0;
  std::atomic<std::uint64_t> taken_ = 0;
};

// Chunks that only this process will read, from any number of threads. They stay in memory while there is
// some to spare. The rest go to a file that has no name, and so never outlives the process.
class Spool {
 public:
  struct Place {
    const std::uint8_t* memory;  // or null
    std::uint64_t offset;
    std::uint32_t size;
    std::uint32_t checksum;
  };

  Spool(SpareMemory& spare, std::filesystem::path folder) : spare_(spare), folder_(std::move(folder)) {}
  ~Spool() { spare_.give_back(held_); }

  Place add(ByteView chunk);
  // Once all are added. It may use `buffer`, and has slack on both sides. Throws DamagedTable.
  ByteView read(const Place& place, Bytes& buffer) const;

 private:
  std::uint8_t* find_room(std::size_t bytes);

  SpareMemory& spare_;
  std::filesystem::path folder_;
  std::mutex mutex_;
  std::vector<BigArray<std::uint8_t>> slabs_;
  std::uint64_t held_ = 0;
  std::span<std::uint8_t> unused_;  // of the last slab
  std::optional<File> file_;
  std::uint64_t file_size_ = 0;
};

}  // namespace foxgeese
