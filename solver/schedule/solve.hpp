#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/game/material.hpp"
#include "core/tables/roots.hpp"
#include "core/tables/summary.hpp"

namespace foxgeese {

class Processes;

struct Progress {
  Material material;       // under way
  std::string_view stage;  // such as "captures", "geese's wins", "writing"
  int round = 0;           // of that stage, or 0
  int packs_done = 0;      // of that count
  int packs = 0;
  bool count_finished = false;
};

struct SolveOptions {
  GooseCount up_to;
  Detail detail = Detail::distances;
  int threads = 1;
  std::uint64_t memory = ~std::uint64_t{0};  // a budget in bytes, at least Estimate::least_memory
  // Keep a pack below the highest layer only while something left to do needs it. Its summary stays.
  bool start_only = false;
  // With start_only: positions whose values and best moves are to be looked up. Their packs stay.
  std::vector<Position> starts;
  // Leave the work files of the highest count for a solve that goes on from it. That one would otherwise make
  // them again from every count below.
  bool keeps_work = false;
  bool is_shared = false;  // among processes, so that its work files go to the disk
  // For tuning: the inner points of the layout, if no table is there yet to decide them.
  std::optional<PointSet> inner;
  // If it is not empty, the tables that the solve makes are on loan under this name: see loans.hpp.
  std::string borrower;

  // A solve first reads the header of every table that is there, and all checksums of the lowest tables, up
  // to this many positions. In the rest, damage is found when a block is read.
  std::uint64_t checked_positions = 1'000'000'000;
  // Once this is true, the solve soon throws Interrupted.
  const std::atomic<bool>* stop = nullptr;
  // Both are called often, from any thread, but never two calls at once.
  std::function<void(const Progress&)> on_progress;
  std::function<void(const std::string&)> on_notice;  // such as that a damaged table is built again
};

// The cost of the packs that are still missing. The disk and the time are rough.
struct Estimate {
  std::uint64_t positions = 0;  // both sides to move, after symmetry; see PackGraph
  int packs = 0;
  int most_packs_of_a_count = 0;   // 1 means that processes cannot share the work
  std::uint64_t memory = 0;        // the peak, with these options
  std::uint64_t least_memory = 0;  // the smallest budget under which the solve can run
  std::uint64_t table_bytes = 0;   // what stays on disk
  std::uint64_t peak_disk = 0;     // with work files
  double seconds = 0;
};

struct SolveReport {
  int packs_solved = 0;  // by this call
  std::uint64_t positions = 0;
  int threads = 0;
};

// Solves nothing and writes nothing.
Estimate estimate(const Rules& rules, const TableRoots& roots, const SolveOptions& options);

// Builds the packs that are missing or damaged. It may be killed at any moment, and other
// processes may solve in the same folder. Throws NoRoom when the disk is full or the budget too small.
// With `processes`, it must be `is_shared`. Each of them calls it, and the leader gets the progress and the
// report of all.
SolveReport solve(const Rules& rules, const TableRoots& roots, const SolveOptions& options,
                  Processes* processes = nullptr);

}  // namespace foxgeese
