#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string_view>

#include "core/errors.hpp"
#include "core/tables/folder.hpp"
#include "solver/kernels/block_moves.hpp"
#include "solver/schedule/ready_tasks.hpp"
#include "solver/schedule/schedule.hpp"
#include "solver/schedule/solve.hpp"
#include "solver/store/big_array.hpp"
#include "solver/store/locks.hpp"
#include "solver/store/pack_graph.hpp"

namespace foxgeese {

class TableWriter;

// What an attempt at a task leaves to be committed.
struct Attempt {
  TaskEnding ending = TaskEnding::done;
  std::optional<PackLock> lock;
  std::shared_ptr<TableWriter> table;
};

// The work of one solve, a pack at a time. A task goes through attempt(), commit() and finish(); solve.cpp
// decides which thread or process calls them. Parallel loops use the threads of the caller.
class Job {
 public:
  // Writes nothing.
  Job(const Rules& rules, const TableRoots& roots, SolveOptions options);

  const SolveOptions& options() const { return options_; }
  const PackGraph& graph() const { return graph_; }
  const Folder& folder() const { return folder_; }
  const SolveReport& solved() const { return solved_; }

  // Removes, with a notice, the tables that are damaged, so that the next schedule builds them again.
  void check_tables();
  Schedule schedule();
  // Before any of these tasks: lets work files and spools have the memory that the tasks do not need.
  void share_out_memory(const std::vector<Task>& tasks);

  // Its inputs must be done. Afterwards, other tasks can read its work files.
  Attempt attempt(Task task);
  // Frees the memory of the work files that no other attempt will read. Those on disk wait for finish().
  void release_inputs(Schedule& schedule, const Task& task);
  // Waits for the disk, names the table and frees the lock. Only then is the pack done.
  void commit(const Task& task, Attempt attempt) const;
  // Notes that anyone has done the task, and removes the work files that nothing will read now.
  void finish(Schedule& schedule, const Task& task, TaskEnding ending);

 private:
  bool is_done(const Task& task) const;
  WorkHome home_of(const Task& task, Content work) const;
  std::shared_ptr<TableWriter> compute(const Task& task);
  void discard(const DamagedTable& damage);
  void report(const Pack& pack, std::string_view stage, int round, bool count_finished = false);

  SolveOptions options_;
  Layout layout_;
  Folder folder_;
  PackGraph graph_;
  BlockMoves moves_;
  Arena arena_;
  SpareMemory spare_{arena_};
  WorkFiles work_;
  std::mutex mutex_;               // of the callbacks, the schedule and what follows
  std::map<int, int> tasks_left_;  // by goose count
  SolveReport solved_;
};

}  // namespace foxgeese
