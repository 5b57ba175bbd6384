#include "solver/verify/parallel.hpp"

#include <tbb/global_control.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include <mutex>

#include "core/errors.hpp"

namespace foxgeese::verify {

void for_each_share(std::uint64_t count, const Options& options,
                    const std::function<void(std::uint64_t)>& work) {
  const tbb::global_control limit(tbb::global_control::max_allowed_parallelism, options.threads);
  std::mutex reporting;
  std::uint64_t done = 0;
  std::atomic<std::uint64_t> next = 0;  // in order, so that the threads use the same cached blocks
  tbb::task_arena(options.threads).execute([&] {
    tbb::parallel_for(std::uint64_t{0}, count, [&](std::uint64_t /*call*/) {
      if (options.stop != nullptr && *options.stop) throw Interrupted();
      work(next++);
      const std::lock_guard lock(reporting);
      if (options.on_progress) options.on_progress(static_cast<double>(++done) / static_cast<double>(count));
    });
  });
}

}  // namespace foxgeese::verify
