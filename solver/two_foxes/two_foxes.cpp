#include "solver/kernel/kernel.hpp"

namespace foxgeese {

Summary solve_for_two_foxes(const SliceWork& /*work*/) { throw Error("two foxes cannot be solved yet"); }

}  // namespace foxgeese
