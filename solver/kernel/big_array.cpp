#include "solver/kernel/big_array.hpp"

#include <sys/mman.h>

#include <new>

namespace foxgeese {

void* allocate_big(std::size_t bytes) {
  constexpr std::size_t kHugePage = 2 << 20;
  const std::size_t alignment = bytes >= kHugePage ? kHugePage : 64;
  const std::size_t size = (bytes / alignment + 1) * alignment;
  void* memory = std::aligned_alloc(alignment, size);
  if (memory == nullptr) throw std::bad_alloc();
  if (alignment == kHugePage) ::madvise(memory, size, MADV_HUGEPAGE);
  return memory;
}

}  // namespace foxgeese
