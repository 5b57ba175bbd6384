#pragma once

#include <atomic>
#include <mutex>

namespace foxgeese {

// Like std::call_once, for work that may throw. To pass an exception on, glibc's version first loads a
// library, and aborts the program if there is no memory for that.
class Once {
 public:
  bool is_done() const { return done_.load(std::memory_order_acquire); }

  template <class Work>
  void run(const Work& work) {
    if (is_done()) return;
    const std::lock_guard lock(mutex_);
    if (!done_) work();
    done_ = true;
  }

 private:
  std::atomic<bool> done_ = false;
  std::mutex mutex_;
};

}  // namespace foxgeese
