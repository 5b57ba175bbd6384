#include "solver/store/big_array.hpp"

#include <sys/mman.h>

#include <algorithm>
#include <cstdlib>
#include <new>

namespace foxgeese {
namespace {

constexpr std::size_t kHugePage = 2 << 20;
constexpr std::size_t kSmallestMapping = kHugePage / 2;

}  // namespace

Allocation Arena::take(std::size_t bytes) {
  if (bytes >= kSmallestMapping) {
    const std::size_t size = (bytes + kHugePage - 1) / kHugePage * kHugePage;
    return {map(size), size};
  }
  void* memory = std::aligned_alloc(64, (bytes / 64 + 1) * 64);
  if (memory == nullptr) throw std::bad_alloc();
  const std::lock_guard lock(mutex_);
  bytes_ += bytes;
  release_down_to(limit_);
  return {memory, bytes};
}

void Arena::give_back(Allocation allocation) {
  char* const memory = static_cast<char*>(allocation.memory);
  const std::lock_guard lock(mutex_);
  if (allocation.size < kSmallestMapping) {
    bytes_ -= allocation.size;
    return std::free(memory);
  }
  const auto tail = tails_.extract(memory + allocation.size);
  spare_.emplace(allocation.size + (tail ? tail.mapped() : 0), memory);
}

std::size_t Arena::bytes() {
  const std::lock_guard lock(mutex_);
  return bytes_;
}

char* Arena::map(std::size_t size) {
  const std::lock_guard lock(mutex_);
  const auto [old_size, old] = take_spare(size);
  if (old_size > size) tails_.emplace(old + size, old_size - size);
  if (old_size >= size) return old;

  release_down_to(limit_ - std::min(limit_, size - old_size));
  void* memory = old != nullptr
                     ? ::mremap(old, old_size, size, MREMAP_MAYMOVE)
                     : ::mmap(nullptr, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
  if (memory == MAP_FAILED) {
    if (old != nullptr) spare_.emplace(old_size, old);
    throw std::bad_alloc();
  }
  ::madvise(memory, size, MADV_HUGEPAGE);
  bytes_ += size - old_size;
  return static_cast<char*>(memory);
}

// One that is large enough and not much too large; or else the largest of the smaller ones, if any.
std::pair<std::size_t, char*> Arena::take_spare(std::size_t size) {
  auto found = spare_.lower_bound(size);
  if (found == spare_.end() || found->first > 2 * size) {
    if (found == spare_.begin()) return {};
    --found;
  }
  const auto spare = spare_.extract(found);
  return {spare.key(), spare.mapped()};
}

void Arena::release_down_to(std::size_t bytes) {
  const auto release = [&](char* memory, std::size_t size) {
    ::munmap(memory, size);
    bytes_ -= size;
  };
  for (auto spare = spare_.begin(); spare != spare_.end() && bytes_ > bytes; spare = spare_.erase(spare))
    release(spare->second, spare->first);
  for (auto tail = tails_.begin(); tail != tails_.end() && bytes_ > bytes; tail = tails_.erase(tail))
    release(tail->first, tail->second);
}

}  // namespace foxgeese
