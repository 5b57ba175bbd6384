#include "solver/schedule/costs.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <numeric>
#include <set>
#include <utility>
#include <vector>

#include "core/game/combinatorics.hpp"
#include "core/tables/folder.hpp"
#include "solver/kernels/rounds/rounds.hpp"
#include "solver/kernels/sweeps/lanes/lanes.hpp"
#include "solver/kernels/sweeps/pairs/pairs.hpp"
#include "solver/kernels/sweeps/shuffles/shuffles.hpp"
#include "solver/schedule/table_size.hpp"
#include "solver/store/read_ahead.hpp"

namespace foxgeese {
namespace {

constexpr std::uint64_t kMegabyte = 1 << 20;
constexpr std::uint64_t kEndlessMemory = std::uint64_t{1} << 60;  // so that sums do not overflow

// The first that applies takes a slice.
constexpr std::array kKernels{&kLaneSweeps, &kRounds, &kPairSweeps, &kShuffleSweeps};

SliceKind kind_of(const PackGraph& graph, const Pack& pack, Slice slice, Detail detail,
                  bool is_solved = false) {
  const Coding coding = detail == Detail::distances ? Coding::for_distances({}) : Coding::outcomes();
  return {graph.layout(), slice, pack.material.on_board, pack.material.in_hand, coding, is_solved};
}

// In each zone, the inner points take whatever geese the outer ones leave.
std::uint64_t blocks_in(const Layout& layout, Slice slice) {
  std::uint64_t blocks = 1;
  for (int zone = 0; zone < std::ssize(layout.zones()); ++zone) {
    const PointSet inner = layout.zones()[zone] & layout.inner();
    std::uint64_t ways = 0;
    for (int inside = 0; inside <= inner.size(); ++inside)
      ways += binomial((layout.zones()[zone] - inner).size(), layout.geese_in(slice, zone) - inside);
    blocks *= ways;
  }
  return blocks / layout.symmetries() + 1;
}

// The memory of slices that are worked on side by side. A thread is in one at a time, so at most the largest
// few are in memory together.
class SliceMemory {
 public:
  // A slice has its map, and the kernel's arrays. In those, each block is filled up to a whole group of
  // flocks, and each large array to a whole huge page.
  void add(const PackGraph& graph, const Task& task, Detail detail) {
    constexpr std::uint64_t kBytesPerBlock = 600;
    const Pack& pack = graph.pack(task.pack);
    for (Slice slice : pack.slices) {
      const SliceKind kind = kind_of(graph, pack, slice, detail, !task.solves);
      const std::uint64_t blocks = blocks_in(kind.layout, slice);
      const std::uint64_t flocks = graph.stored_flocks(slice) + blocks * kGroup;
      const KernelCost cost = kernel_for(kind).cost_of(kind, flocks);
      const std::uint64_t arrays = kind.is_held_whole() ? flocks * cost.memory : 0;
      slices_.push_back(blocks * kBytesPerBlock + cost.shared_memory + arrays +
                        std::min(arrays, 8 * kMegabyte));
      of_a_thread_ = std::max(of_a_thread_, cost.thread_memory);
    }
  }

  std::uint64_t peak_on(int threads) {
    std::ranges::sort(slices_, std::greater<>());
    const auto at_once = std::min<std::ptrdiff_t>(std::ssize(slices_), threads);
    return std::accumulate(slices_.begin(), slices_.begin() + at_once, of_a_thread_ * threads);
  }

 private:
  std::vector<std::uint64_t> slices_;
  std::uint64_t of_a_thread_ = 0;
};

// The slices of a pack are alike in all but their size.
KernelCost cost_of_pack(const PackGraph& graph, int number, Detail detail) {
  const Pack& pack = graph.pack(number);
  const SliceKind kind = kind_of(graph, pack, pack.slices.front(), detail);
  return kernel_for(kind).cost_of(kind, graph.flocks_in(number));
}

// A block takes room even if it is all draws: it has a zstd frame, a checksum and a place in the index.
std::uint64_t table_bytes(const PackGraph& graph, const Task& task, Detail detail) {
  constexpr std::uint64_t kBytesPerFile = 650;
  constexpr std::uint64_t kBytesPerBlock = 31;
  if (!task.solves) return 0;
  if (!task.keeps_table) return kBytesPerFile;
  const Pack& pack = graph.pack(task.pack);
  std::uint64_t blocks = 0;
  for (Slice slice : pack.slices) blocks += blocks_in(graph.layout(), slice);
  const double values = static_cast<double>(graph.positions_in(task.pack)) / 2;
  const double bits = values * bits_a_value(graph.layout(), pack.material, detail);
  return kBytesPerFile + blocks * kBytesPerBlock + static_cast<std::uint64_t>(bits / 8);
}

double seconds_of(const PackGraph& graph, const Task& task, Detail detail) {
  const double nanoseconds = cost_of_pack(graph, task.pack, detail).nanoseconds * (task.solves ? 1 : 0.3);
  return static_cast<double>(graph.positions_in(task.pack)) * nanoseconds * 1e-9 + 0.005;
}

// The work files of a solve as it goes on, beyond those that are there already.
class WorkTally {
 public:
  WorkTally(const PackGraph& graph, const SolveOptions& options, std::uint64_t spare)
      : graph_(graph), options_(options), spare_(static_cast<std::int64_t>(spare)) {}

  void add(PackGraph::Input work) {
    const bool holds = may_hold(graph_, work, options_) && held_ + bytes(work) <= spare_;
    if (holds) held_files_.insert(work);
    (holds ? held_ : on_disk_) += bytes(work);
  }
  void remove(PackGraph::Input work) { (held_files_.erase(work) > 0 ? held_ : on_disk_) -= bytes(work); }

  // Both with a spool of this size.
  std::uint64_t memory(std::int64_t spooled) const { return std::min(held_ + spooled, spare_); }
  std::uint64_t disk(std::int64_t spooled) const {
    return std::max<std::int64_t>(on_disk_, 0) + held_ + spooled - memory(spooled);
  }

 private:
  std::int64_t bytes(PackGraph::Input work) const { return work_bytes(graph_, work, options_.detail); }

  const PackGraph& graph_;
  const SolveOptions& options_;
  std::int64_t spare_;
  std::int64_t held_ = 0;
  std::int64_t on_disk_ = 0;
  std::set<PackGraph::Input> held_files_;
};

}  // namespace

const Kernel& kernel_for(const SliceKind& kind) {
  return **std::ranges::find_if(kKernels, [&](const Kernel* kernel) { return kernel->applies_to(kind); });
}

// The program, the lists of BlockMoves, and each thread's buffers.
std::uint64_t base_memory(const PackGraph& graph, int threads) {
  const bool large_board = graph.layout().inner().size() > 10;
  return (large_board ? 28 : 14) * kMegabyte + (5 * kMegabyte + ReadAhead::kBytesPerThread) * threads +
         std::uint64_t{1024} * graph.size();
}

std::uint64_t memory_of(const PackGraph& graph, const Task& task, Detail detail, int threads) {
  SliceMemory memory;
  memory.add(graph, task, detail);
  return memory.peak_on(threads);
}

std::uint64_t work_bytes(const PackGraph& graph, PackGraph::Input work, Detail detail) {
  const Pack& pack = graph.pack(work.pack);
  return graph.flocks_in(work.pack) * (work.content == Content::after_jump
                                           ? cost_of_pack(graph, work.pack, detail).after_jump_bytes
                                           : kind_of(graph, pack, pack.slices.front(), detail).cell_bytes());
}

// Tasks of one layer and advance run side by side, a thread each. A quarter of what they leave is not used,
// since indexes and the heap take their share too.
MemoryShares shares_of(const PackGraph& graph, const std::vector<Task>& tasks, const SolveOptions& options) {
  std::map<std::pair<Material, int>, SliceMemory> levels;
  for (const Task& task : tasks) {
    const Pack& pack = graph.pack(task.pack);
    levels[{pack.material, pack.advance}].add(graph, task, options.detail);
  }
  std::uint64_t peak = 0;
  for (auto& [level, memory] : levels) peak = std::max(peak, memory.peak_on(options.threads));
  // Slices differ in size, so the mappings that are kept for the next one add a share, if the budget allows.
  if (graph.layout().zones().size() > 1) peak = peak * 7 / 4;
  const std::uint64_t needed = std::min(options.memory, base_memory(graph, options.threads) + peak);
  return {needed, std::min(options.memory - needed, kEndlessMemory) / 4 * 3};
}

Estimate cost_of(const PackGraph& graph, Schedule schedule, const SolveOptions& options) {
  Estimate cost;
  if (schedule.tasks().empty()) return cost;
  const MemoryShares shares = shares_of(graph, schedule.tasks(), options);
  WorkTally work(graph, options, shares.spare);
  for (const Task& task : schedule.tasks()) {
    if (task.solves) {
      ++cost.packs;
      cost.positions += graph.positions_in(task.pack);
    }
    cost.most_packs_of_a_count =
        std::max(cost.most_packs_of_a_count, graph.packs_with(graph.pack(task.pack).material.geese()));
    cost.least_memory = std::max(cost.least_memory, memory_of(graph, task, options.detail, options.threads));
    cost.seconds += seconds_of(graph, task, options.detail) / options.threads;
    cost.table_bytes += table_bytes(graph, task, options.detail);
    for (Content content : {Content::fox_to_move, Content::after_jump}) {
      if (task.writes(content)) work.add({task.pack, content});
    }
    const std::uint64_t spooled =
        task.solves
            ? graph.flocks_in(task.pack) * cost_of_pack(graph, task.pack, options.detail).spooled_bytes
            : 0;
    cost.memory = std::max(cost.memory, shares.needed + work.memory(spooled));
    cost.peak_disk = std::max(cost.peak_disk, cost.table_bytes + work.disk(spooled));
    for (const PackGraph::Input unneeded : schedule.finish(task)) work.remove(unneeded);
  }
  cost.least_memory += base_memory(graph, options.threads);
  cost.memory = std::max(cost.memory, cost.least_memory);
  return cost;
}

double seconds_from_nothing(const Rules& rules, GooseCount up_to, Detail detail) {
  const Layout layout(rules);
  const PackGraph graph(layout, up_to);
  double seconds = 0;
  for (int pack = 0; pack < graph.size(); ++pack) seconds += seconds_of(graph, {pack, true}, detail);
  return seconds;
}

}  // namespace foxgeese
