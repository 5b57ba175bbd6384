#pragma once

#include <cstdint>
#include <functional>

#include "solver/verify/verify.hpp"

namespace foxgeese::verify {

// Calls `work` once with each number below `count`, on the options' threads, and reports the progress.
void for_each_share(std::uint64_t count, const Options& options,
                    const std::function<void(std::uint64_t)>& work);

}  // namespace foxgeese::verify
