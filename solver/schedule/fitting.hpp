#pragma once

// Fits a solve, as a user asks for it, to the machine.

#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "core/errors.hpp"
#include "core/game/variant.hpp"
#include "solver/parallel/machine.hpp"
#include "solver/parallel/watch.hpp"
#include "solver/schedule/processes.hpp"
#include "solver/schedule/solve.hpp"

namespace foxgeese {

struct SolveRequest {
  Variant variant;
  TableRoots roots;
  std::optional<int> up_to;  // by default, the geese of the start
  Detail detail = Detail::distances;
  bool start_only = false;
  bool keeps_work = false;
  Budget budget;
  bool is_shared = false;  // among processes
  int disk_sharers = 1;    // the processes that fill the same disk, this one included
  std::string borrower;
  std::uint64_t checked_positions = SolveOptions().checked_positions;
  std::function<void(const Progress&)> on_progress;

  int geese() const { return up_to.value_or(variant.all_geese()); }
  GooseCount count() const { return variant.count(geese()); }
  bool reaches_start() const { return geese() >= variant.all_geese(); }
};

// The solve that builds a missing table. If that has more geese in hand than the variant, so has its start.
SolveRequest request_for(const MissingTable& missing, const Variant& variant, const TableRoots& roots);

// What a solve would cost here and now.
struct Forecast {
  // Without a number of threads in the budget, it takes as many as the memory allows.
  explicit Forecast(const SolveRequest& request);

  SolveOptions options;
  Estimate cost;
  std::uint64_t memory;           // that it may use
  std::uint64_t memory_of_files;  // if the disk is memory too
  std::uint64_t disk;             // that it may fill

  std::uint64_t least_memory() const { return cost.least_memory + memory_of_files; }
  bool fits() const { return cost.packs == 0 || (least_memory() <= memory && cost.peak_disk <= disk); }
};

class DoesNotFit : public NoRoom {
 public:
  DoesNotFit(const SolveRequest& request, const Forecast& forecast);

  // Solves that do fit: with more memory, for outcomes or for the start alone, or of fewer geese.
  const std::vector<SolveRequest>& alternatives() const { return alternatives_; }

 private:
  std::vector<SolveRequest> alternatives_;
};

// Throws DoesNotFit at once if it does not. With `processes`, each of them calls it.
SolveReport solve(const SolveRequest& request, const Watch& watch, Processes* processes = nullptr);

}  // namespace foxgeese
