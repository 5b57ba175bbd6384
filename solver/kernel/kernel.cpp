#include "solver/kernel/kernel.hpp"

#include <tbb/parallel_for.h>

namespace foxgeese {

void SliceWork::in_parallel(std::size_t count, const std::function<void(std::size_t)>& run) {
  if (count == 1) return run(0);
  // A loop that is cancelled from outside would return as if it were done. This one can only throw.
  tbb::task_group_context context(tbb::task_group_context::isolated);
  tbb::parallel_for(std::size_t{0}, count, run, context);
}

}  // namespace foxgeese
