#include "tools/analysis/effort.hpp"

#include <tbb/global_control.h>
#include <tbb/parallel_for.h>
#include <tbb/task_arena.h>

#include "core/errors.hpp"

namespace foxgeese {

void Effort::for_each(std::size_t count, const std::function<void(std::size_t)>& job) const {
  const tbb::global_control allowed(tbb::global_control::max_allowed_parallelism, threads);
  tbb::task_arena(threads).execute([&] {
    tbb::parallel_for(std::size_t{0}, count, [&](std::size_t number) {
      if (stop != nullptr && *stop) throw Interrupted();
      job(number);
    });
  });
}

}  // namespace foxgeese
