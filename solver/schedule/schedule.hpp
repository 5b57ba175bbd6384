#pragma once

#include <map>
#include <vector>

#include "core/tables/folder.hpp"
#include "solver/schedule/solve.hpp"
#include "solver/store/pack_graph.hpp"
#include "solver/store/work_files.hpp"

namespace foxgeese {

// What to do for one pack. It is plain data, and means the same in any process with the same options.
struct Task {
  int pack = 0;
  bool solves = false;       // or else it makes lost work files again, from the pack's table
  bool keeps_table = false;  // or else only the summary
  bool writes_fox_to_move = false;
  bool writes_after_jump = false;

  bool writes(Content work) const {
    return work == Content::fox_to_move ? writes_fox_to_move : writes_after_jump;
  }
  // Whether it has a table to write, or else a summary that is not there yet.
  bool lacks_result(const Pack& pack, const Folder& folder, Detail detail) const {
    return solves && (keeps_table || folder.detail_of(pack, Content::summary) < detail);
  }
};

// Whether a work file may stay in memory, because no other process and no later solve relies on it.
bool may_hold(const PackGraph& graph, PackGraph::Input work, const SolveOptions& options);

// The tasks that take a folder from what it holds now to what the options ask for.
class Schedule {
 public:
  Schedule(const PackGraph& graph, const Folder& folder, const WorkFiles& work, const SolveOptions& options);

  // By material, then the most advance first: each comes after those that it waits for.
  const std::vector<Task>& tasks() const { return tasks_; }
  // For each task, the indexes of those that write its inputs.
  std::vector<std::vector<int>> waits() const;
  // These note that a task has read its inputs, and later that it is done. Each gives the work files of which
  // it is the last reader to get so far.
  std::vector<PackGraph::Input> note_read(const Task& task) { return count_off(task, readers_to_come_); }
  std::vector<PackGraph::Input> finish(const Task& task) { return count_off(task, readers_); }

 private:
  using Readers = std::map<PackGraph::Input, int>;

  std::vector<PackGraph::Input> count_off(const Task& task, Readers& readers) const;

  const PackGraph& graph_;
  std::vector<Task> tasks_;
  Readers readers_;  // that are not done
  Readers readers_to_come_;
};

}  // namespace foxgeese
