#pragma once

#include "solver/kernels/kernel.hpp"

namespace foxgeese {

// Sweeps with a value for each placement of any number of foxes. They take any slice.
extern const Kernel kShuffleSweeps;

}  // namespace foxgeese
