#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <functional>
#include <future>

#include "core/errors.hpp"

// The one way to use several threads. If the system refuses a thread or memory, these functions throw NoRoom.
namespace foxgeese {

// Long work is given a stop flag, or null, and calls this often.
inline void throw_if_stopped(const std::atomic<bool>* stop) {
  if (stop != nullptr && *stop) throw Interrupted();
}

// Calls `work` on this thread, while `threads` - 1 others stand by to help with its parallel loops.
void run_on_threads(int threads, const std::function<void()>& work);

// Calls `run` for each index below `count`, within run_on_threads(). It does them all, or throws what one of
// the calls threw. Loops may be nested.
void in_parallel(std::size_t count, const std::function<void(std::size_t)>& run);

// The same, in order and with at most `width` calls under way. After a failure it begins no more.
void in_lanes(std::size_t width, std::size_t count, const std::function<void(std::size_t)>& run);

// For benchmarks: `watcher(task, loop)` stands in for each later loop, and must call `loop` with a task that
// does the same.
using LoopTask = std::function<void(std::size_t)>;
using LoopWatcher = std::function<void(const LoopTask&, const std::function<void(const LoopTask&)>&)>;
void watch_loops(LoopWatcher watcher);

// run_on_threads() and in_parallel() in one, for work that is a single loop. It looks at the stop flag before
// each call.
void in_parallel(int threads, const std::atomic<bool>* stop, std::size_t count,
                 const std::function<void(std::size_t)>& run);

// Starts `work` on a thread of its own. The future waits for it, also when it is destroyed.
std::future<void> in_background(std::function<void()> work);
template <class Future>
bool has_ended(const Future& work) {
  return work.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

}  // namespace foxgeese
