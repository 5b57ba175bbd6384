#pragma once

// The one-fox kernel for geese that cannot step back, so that within a slice they only step sideways.

#include "solver/kernel/kernel.hpp"

namespace foxgeese::sideways {

// Whether the slice is such, and its rows fit in a vector. It needs AVX2 as well.
bool suits(const SliceWork& work);
Summary solve(const SliceWork& work);

}  // namespace foxgeese::sideways
