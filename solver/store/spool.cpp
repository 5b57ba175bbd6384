#include "solver/store/spool.hpp"

#include <algorithm>
#include <bit>
#include <utility>

#include "core/errors.hpp"
#include "core/tables/format.hpp"
#include "solver/parallel/machine.hpp"
#include "solver/store/disk.hpp"

namespace foxgeese {
namespace {

constexpr std::uint64_t kSmallestSlab = 16 << 10;
constexpr std::uint64_t kLargestSlab = 32 << 20;

}  // namespace

void SpareMemory::set(std::uint64_t bytes, std::uint64_t needed) {
  bytes_ = bytes;
  needed_ = needed;
}

// Asking the system takes too long for each small array.
bool SpareMemory::has_room_for(std::uint64_t bytes) const {
  const std::uint64_t taken = taken_;
  if (taken + bytes > bytes_) return false;
  const bool asks = (taken + bytes) / kLargestSlab != taken / kLargestSlab;
  const std::uint64_t margin = bytes_ / 6;
  return !asks || free_memory() + arena_.bytes() >= needed_ + taken + bytes + margin;
}

std::optional<BigArray<std::uint8_t>> SpareMemory::take(std::uint64_t bytes) {
  if (!has_room_for(bytes)) return std::nullopt;
  BigArray<std::uint8_t> array(arena_, bytes);
  if ((taken_ += bytes) <= bytes_) return array;
  give_back(bytes);  // another thread was quicker
  return std::nullopt;
}

// Each slab is about a quarter of those before it, so little of the last is wasted.
std::uint8_t* Spool::find_room(std::size_t bytes) {
  if (bytes > unused_.size()) {
    const std::uint64_t size =
        std::bit_ceil(std::max(bytes + 2 * kSlack, std::clamp(held_ / 4, kSmallestSlab, kLargestSlab)));
    std::optional<BigArray<std::uint8_t>> slab = file_ ? std::nullopt : spare_.take(size);
    if (!slab) return nullptr;
    held_ += size;
    unused_ = {&slabs_.emplace_back(std::move(*slab))[kSlack], size - 2 * kSlack};
  }
  return std::exchange(unused_, unused_.subspan(bytes)).data();
}

Spool::Place Spool::add(ByteView chunk) {
  const auto size = static_cast<std::uint32_t>(chunk.size());
  std::unique_lock lock(mutex_);
  if (std::uint8_t* memory = find_room(size + size % 2)) {  // wide codes stay aligned
    lock.unlock();
    std::ranges::copy(chunk, memory);
    return {memory, 0, size, 0};
  }
  if (!file_) {
    file_.emplace(File::open_to_write(temporary_name(folder_ / "spool")));
    remove_file(file_->path());
  }
  const std::uint64_t offset = std::exchange(file_size_, file_size_ + size);
  lock.unlock();
  file_->write(offset, chunk);
  if (offset / kDiskStretch != (offset + size) / kDiskStretch) require_disk_reserve(folder_);
  return {nullptr, offset, size, chunk_checksum(chunk, 0, offset)};
}

ByteView Spool::read(const Place& place, Bytes& buffer) const {
  if (place.memory != nullptr) return {place.memory, place.size};
  const std::span chunk(sized(buffer, place.size), place.size);
  file_->read(place.offset, chunk);
  if (chunk_checksum(chunk, 0, place.offset) != place.checksum)
    throw DamagedTable(file_->path(), "is damaged: a chunk fails its checksum");
  return chunk;
}

}  // namespace foxgeese
