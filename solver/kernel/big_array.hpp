#pragma once

#include <cstddef>
#include <cstdlib>
#include <memory>
#include <vector>

#include "core/tables/coding.hpp"

namespace foxgeese {

// Throws std::bad_alloc. Large pieces are on huge pages where the system allows it.
void* allocate_big(std::size_t bytes);

// An array that starts unwritten, so that its pages are first touched by the threads that fill it.
template <class T>
class BigArray {
 public:
  BigArray() = default;
  explicit BigArray(std::size_t size) : items_(static_cast<T*>(allocate_big(size * sizeof(T)))) {}

  T& operator[](std::size_t index) const { return items_.get()[index]; }

 private:
  struct Free {
    void operator()(T* items) const { std::free(items); }
  };
  std::unique_ptr<T, Free> items_;
};

// Room for `size` items in a thread's scratch buffer, with slack on both sides.
template <class T>
T* sized(std::vector<T>& buffer, std::size_t size) {
  if (buffer.size() < size + 2 * kSlack) buffer.resize(size + 2 * kSlack);
  return buffer.data() + kSlack;
}

}  // namespace foxgeese
