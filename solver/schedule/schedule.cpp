#include "solver/schedule/schedule.hpp"

#include <algorithm>

namespace foxgeese {
namespace {

// Marks the packs that looking up this position reads, and its successors up to `plies` deep.
void mark_packs(const PackGraph& graph, const Position& position, int plies, std::vector<bool>& marked) {
  const Layout& layout = graph.layout();
  if (winner_if_over(layout.rules(), position)) return;
  marked[graph.pack_holding(layout.from_board(position.geese), position.in_hand)] = true;
  if (plies <= 0 && position.to_move == Side::geese) return;
  for (const Move& move : legal_moves(layout.rules(), position))
    mark_packs(graph, move.result, plies - 1, marked);
}

std::vector<bool> tables_to_keep(const PackGraph& graph, const SolveOptions& options) {
  std::vector<bool> kept(graph.size());
  for (int pack = 0; pack < graph.size(); ++pack) {
    kept[pack] = !options.start_only || graph.pack(pack).material == graph.pack(graph.size() - 1).material;
  }
  for (const Position& start : options.starts) {
    if (options.start_only && options.up_to.reaches(start.material())) mark_packs(graph, start, 1, kept);
  }
  return kept;
}

// For a solve that goes on to more geese.
bool is_kept(const PackGraph& graph, PackGraph::Input work, const SolveOptions& options) {
  return options.keeps_work && work.content == Content::after_jump && graph.layout().rules().may_capture() &&
         graph.pack(work.pack).material.geese() == options.up_to.geese;
}

}  // namespace

// Without the lower tables, a solve that is stopped can go on only from its work files.
bool may_hold(const PackGraph& graph, PackGraph::Input work, const SolveOptions& options) {
  return !options.is_shared && !options.start_only && !is_kept(graph, work, options);
}

// Goes from the last pack to the first, so that all readers of a pack are known when its turn comes.
Schedule::Schedule(const PackGraph& graph, const Folder& folder, const WorkFiles& work,
                   const SolveOptions& options)
    : graph_(graph) {
  const std::vector<bool> kept = tables_to_keep(graph, options);
  for (int number = graph.size() - 1; number >= 0; --number) {
    const Pack& pack = graph.pack(number);
    const auto lacks = [&](Content content) {
      return readers_.contains({number, content}) && !work.has({number, content});
    };
    const bool solves = !(folder.detail_of(pack, Content::table) >= options.detail);
    if (solves && is_kept(graph, {number, Content::after_jump}, options))
      ++readers_[{number, Content::after_jump}];
    const Task task{.pack = number,
                    .solves = solves,
                    .keeps_table = kept[number],
                    .writes_fox_to_move = lacks(Content::fox_to_move),
                    .writes_after_jump = lacks(Content::after_jump)};
    const bool writes_work = task.writes_fox_to_move || task.writes_after_jump;
    if (!writes_work && !task.lacks_result(pack, folder, options.detail)) continue;
    tasks_.push_back(task);
    for (const PackGraph::Input& input : graph.inputs_of(number)) ++readers_[input];
  }
  std::reverse(tasks_.begin(), tasks_.end());
  readers_to_come_ = readers_;
}

std::vector<std::vector<int>> Schedule::waits() const {
  std::vector<std::vector<int>> waits;
  for (const Task& task : tasks_) {
    std::vector<int>& writers = waits.emplace_back();
    for (const PackGraph::Input& input : graph_.inputs_of(task.pack)) {
      const auto writer = std::ranges::lower_bound(tasks_, input.pack, {}, &Task::pack);
      if (writer != tasks_.end() && writer->pack == input.pack && writer->writes(input.content))
        writers.push_back(static_cast<int>(writer - tasks_.begin()));
    }
  }
  return waits;
}

std::vector<PackGraph::Input> Schedule::count_off(const Task& task, Readers& readers) const {
  std::vector<PackGraph::Input> unneeded;
  for (const PackGraph::Input& input : graph_.inputs_of(task.pack)) {
    if (--readers[input] == 0) unneeded.push_back(input);
  }
  return unneeded;
}

}  // namespace foxgeese
