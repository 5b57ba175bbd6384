#pragma once

#include <tbb/enumerable_thread_specific.h>

#include <vector>

#include "solver/kernels/slice_map.hpp"
#include "solver/store/big_array.hpp"

namespace foxgeese {

// So many items for each flock of a slice. Each block has slack after it, so that a thread which reads or
// writes whole vectors stays within its own block.
template <class T>
class FlockArray {
 public:
  // Unless it is `whole`, it has room only for the block that each thread is working on.
  FlockArray(const SliceMap& map, std::size_t per_flock, bool whole = true)
      : map_(map),
        per_flock_(per_flock),
        whole_(whole),
        items_(map.arena(), whole ? start_of(map.blocks()) : 0) {}

  T* of(int block) const {
    return whole_ ? &items_[start_of(block)] : sized(one_block_.local(), size_of(block));
  }
  std::size_t size_of(int block) const { return start_of(block + 1) - start_of(block); }

 private:
  static constexpr std::size_t kSlackItems = (kSlack + sizeof(T) - 1) / sizeof(T);

  std::size_t start_of(int block) const { return map_.first_flock(block) * per_flock_ + block * kSlackItems; }

  const SliceMap& map_;
  std::size_t per_flock_;
  bool whole_;
  BigArray<T> items_;
  mutable tbb::enumerable_thread_specific<std::vector<T>> one_block_;
};

}  // namespace foxgeese
