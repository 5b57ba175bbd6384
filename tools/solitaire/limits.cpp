#include "tools/solitaire/limits.hpp"

#include <tbb/global_control.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

namespace foxgeese::solitaire {

void Limits::check_memory(std::uint64_t bytes) const {
  if (bytes > memory) throw TooLarge(bytes);
}

void Limits::with_threads(const std::function<void()>& job) const {
  const tbb::global_control control(tbb::global_control::max_allowed_parallelism, threads);
  tbb::task_arena(threads).execute(job);
}

void in_parallel(std::size_t count, const std::function<void(std::size_t, std::size_t)>& work) {
  constexpr std::size_t kGrain = 32;
  tbb::parallel_for(
      tbb::blocked_range<std::size_t>(0, count, kGrain),
      [&](const tbb::blocked_range<std::size_t>& range) { work(range.begin(), range.end()); },
      tbb::simple_partitioner());
}

}  // namespace foxgeese::solitaire
