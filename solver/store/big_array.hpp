#pragma once

#include <cstddef>
#include <map>
#include <mutex>
#include <utility>
#include <vector>

#include "core/store/bytes.hpp"

namespace foxgeese {

struct Allocation {
  void* memory = nullptr;
  std::size_t size = 0;
};

// The large arrays of one job, for any number of threads. Fresh pages cost more than filling them does, so
// freed mappings are kept for the next array. A new one is made only when none is left to stretch.
class Arena {
 public:
  // Idle mappings are kept only while they and all arrays together fit in `limit` bytes.
  explicit Arena(std::size_t limit = ~std::size_t{0}) : limit_(limit) {}
  ~Arena() { release_down_to(0); }

  // Throws std::bad_alloc. Large ones are on huge pages where the system allows it.
  Allocation take(std::size_t bytes);
  void give_back(Allocation allocation);
  // In use or idle.
  std::size_t bytes();

 private:
  char* map(std::size_t size);
  std::pair<std::size_t, char*> take_spare(std::size_t size);
  void release_down_to(std::size_t bytes);

  std::mutex mutex_;
  std::multimap<std::size_t, char*> spare_;  // by size
  std::map<char*, std::size_t> tails_;       // the idle ends of mappings that are in use
  std::size_t bytes_ = 0;                    // mapped, or from the heap
  std::size_t limit_;
};

// An array that starts unwritten, so that its pages are first touched by the threads that fill it.
template <class T>
class BigArray {
 public:
  BigArray() = default;
  BigArray(Arena& arena, std::size_t size) : arena_(&arena), allocation_(arena.take(size * sizeof(T))) {}
  BigArray(BigArray&& other) noexcept { *this = std::move(other); }
  BigArray& operator=(BigArray&& other) noexcept {
    std::swap(arena_, other.arena_);
    std::swap(allocation_, other.allocation_);
    return *this;
  }
  ~BigArray() {
    if (arena_ != nullptr) arena_->give_back(allocation_);
  }

  T& operator[](std::size_t index) const { return static_cast<T*>(allocation_.memory)[index]; }

 private:
  Arena* arena_ = nullptr;
  Allocation allocation_;
};

// A kernel has all that it calls compiled into it. These two are seldom needed, and slow to compile each
// time.
template <class T>
[[gnu::noinline]] void lengthen(std::vector<T>& items, std::size_t size) {
  items.resize(size);
}
template <class ForEachThread>
[[gnu::noinline]] auto& of_this_thread(ForEachThread& items) {
  return items.local();
}

// Room for `size` items in a thread's scratch buffer, with slack on both sides.
template <class T>
T* sized(std::vector<T>& buffer, std::size_t size) {
  if (buffer.size() < size + 2 * kSlack) lengthen(buffer, size + 2 * kSlack);
  return buffer.data() + kSlack;
}

}  // namespace foxgeese
