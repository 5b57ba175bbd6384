#pragma once

#include <cstdint>

#include "solver/kernels/kernel.hpp"
#include "solver/schedule/schedule.hpp"
#include "solver/schedule/solve.hpp"
#include "solver/store/pack_graph.hpp"

namespace foxgeese {

const Kernel& kernel_for(const SliceKind& kind);

// Bytes that a solve needs whatever it is working on.
std::uint64_t base_memory(const PackGraph& graph, int threads);
// Bytes that one task needs beyond that, at its peak, if this many threads work on it.
std::uint64_t memory_of(const PackGraph& graph, const Task& task, Detail detail, int threads);
// Of a work file, roughly.
std::uint64_t work_bytes(const PackGraph& graph, PackGraph::Input work, Detail detail);

// How a budget is divided.
struct MemoryShares {
  std::uint64_t needed;  // to do these tasks, as many at once as threads and budget allow
  std::uint64_t spare;   // for what would otherwise wait on the disk
};
MemoryShares shares_of(const PackGraph& graph, const std::vector<Task>& tasks, const SolveOptions& options);

Estimate cost_of(const PackGraph& graph, Schedule schedule, const SolveOptions& options);
// On one thread, whatever tables there are.
double seconds_from_nothing(const Rules& rules, GooseCount up_to, Detail detail);

}  // namespace foxgeese
