#include "solver/kernels/sweeps/block_locks.hpp"

#include <thread>

namespace foxgeese {

// A thread takes all of its locks or none, so none can wait for another in a circle.
BlockLocks::Guard::Guard(BlockLocks& locks, int block) : locks_(locks), block_(block) {
  while (!locks.mutexes_.empty() && !try_lock()) std::this_thread::yield();
}

BlockLocks::Guard::~Guard() {
  if (!locks_.mutexes_.empty()) unlock(locks_.map_.links(block_));
}

bool BlockLocks::Guard::try_lock() {
  if (!locks_.mutexes_[block_].try_lock()) return false;
  const std::span<const Link> links = locks_.map_.links(block_);
  for (std::size_t held = 0; held < links.size(); ++held) {
    if (links[held].block == block_ || locks_.mutexes_[links[held].block].try_lock_shared()) continue;
    unlock(links.first(held));
    return false;
  }
  return true;
}

void BlockLocks::Guard::unlock(std::span<const Link> links) {
  for (const Link& link : links) {
    if (link.block != block_) locks_.mutexes_[link.block].unlock_shared();
  }
  locks_.mutexes_[block_].unlock();
}

}  // namespace foxgeese
