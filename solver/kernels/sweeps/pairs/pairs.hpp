#pragma once

#include "solver/kernels/kernel.hpp"

namespace foxgeese {

// Sweeps for the outcomes of two foxes, with a bit for each pair of free points.
extern const Kernel kPairSweeps;

inline bool has_pair_cells(const Rules& rules, int in_hand, Coding coding) {
  return in_hand == 0 && rules.foxes() == 2 && rules.fox_goal().empty() && !coding.has_distances();
}

}  // namespace foxgeese
