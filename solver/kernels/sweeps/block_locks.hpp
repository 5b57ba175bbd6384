#pragma once

#include <tbb/spin_rw_mutex.h>

#include <span>
#include <vector>

#include "solver/kernels/slice_map.hpp"

namespace foxgeese {

// Lets a thread write one block while it reads those that the block is linked to.
class BlockLocks {
 public:
  class Guard {
   public:
    Guard(BlockLocks& locks, int block);
    Guard(const Guard&) = delete;
    Guard& operator=(const Guard&) = delete;
    ~Guard();

   private:
    bool try_lock();
    void unlock(std::span<const Link> links);

    BlockLocks& locks_;
    unsigned block_;
  };

  // A slice of one batch is worked on by one thread, and needs none.
  explicit BlockLocks(const SliceMap& map)
      : map_(map), mutexes_(map.batches().size() > 2 ? map.blocks() : 0) {}

 private:
  const SliceMap& map_;
  std::vector<tbb::spin_rw_mutex> mutexes_;
};

}  // namespace foxgeese
