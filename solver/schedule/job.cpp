#include "solver/schedule/job.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <functional>
#include <string>
#include <thread>
#include <utility>
#include <vector>

#include "core/store/file.hpp"
#include "core/tables/chunk_file.hpp"
#include "core/tables/format.hpp"
#include "core/tables/zones.hpp"
#include "solver/kernels/kernel.hpp"
#include "solver/kernels/slice_map.hpp"
#include "solver/parallel/threads.hpp"
#include "solver/schedule/costs.hpp"
#include "solver/schedule/pack_files.hpp"
#include "solver/schedule/spot_check.hpp"
#include "solver/store/loans.hpp"
#include "solver/store/table_writer.hpp"
#include "solver/store/work_files.hpp"

namespace foxgeese {
namespace {

constexpr std::chrono::milliseconds kLockPatience{10};

// An NFS client remembers that a name was missing until its folder is opened again.
void look_afresh(const Folder& folder, const std::vector<Material>& materials) {
  File::open_to_read(folder.path());
  for (Material material : materials) File::open_to_read(folder.path_of(material));
}

void check_checksums(const ChunkFile& file, const std::atomic<bool>* stop) {
  in_parallel(file.directory().pages.size(), [&](std::size_t page) {
    throw_if_stopped(stop);
    Bytes buffer;
    for (const Extent& chunk : file.page(page)) file.read(chunk, buffer);
  });
}

// The wins of a whole goose count are often longer than those that it reads, by as much again. Any scale but
// the first costs a little time to store, but one that is too tight costs a second try.
Coding coding_to_work_in(Reach reach) {
  for (const Reach roomy :
       {Reach{2 * reach.geese, 2 * reach.fox}, Reach{reach.geese * 3 / 2, reach.fox * 3 / 2}}) {
    for (const Scale scale : kScales) {
      if (scale.width == 1 && scale.has_room_for(roomy)) return Coding::for_distances(roomy);
    }
  }
  return Coding::for_distances(reach);
}

// If its wins outgrow the scale, it is solved again on another.
Summary solve_slice(SliceWork& work, Reach reach) {
  const bool is_whole_count = work.kind().is_held_whole() && !work.kind().has_advances();
  if (work.coding.has_distances())
    work.coding = is_whole_count ? coding_to_work_in(reach) : Coding::for_distances(reach);
  while (true) {
    try {
      return kernel_for(work.kind()).solve(work);
    } catch (const ScaleOverflow& overflow) {
      reach.of(overflow.winner) = work.coding.scale().most_moves(overflow.winner) + 1;
      work.coding = Coding::for_distances(reach);
    }
  }
}

Summary solve_and_check(SliceWork& work, Slice slice, Reach reach) {
  SpotCheck check(work);
  work.table->watch(slice, std::bind_front(&SpotCheck::note, &check));
  Summary wins = solve_slice(work, reach);
  work.table->watch(slice, nullptr);
  check.run();
  return wins;
}

}  // namespace

Job::Job(const Rules& rules, const TableRoots& roots, SolveOptions options)
    : options_(std::move(options)),
      layout_(rules,
              stored_inner_points(rules, roots).value_or(options_.inner.value_or(inner_points_of(rules)))),
      folder_(layout_, roots),
      graph_(layout_, options_.up_to),
      moves_(layout_),
      // An eighth is left for the slices' maps and the small arrays.
      arena_((options_.memory - std::min(options_.memory, base_memory(graph_, options_.threads))) / 8 * 7),
      work_(graph_, folder_, options_.detail, spare_),
      solved_{.threads = options_.threads} {}

void Job::check_tables() {
  std::uint64_t positions = 0;
  for (int number = 0; number < graph_.size(); ++number) {
    const Pack& pack = graph_.pack(number);
    throw_if_stopped(options_.stop);
    positions += graph_.positions_in(number);
    for (Content content : {Content::table, Content::summary}) {
      for (Detail detail : {Detail::distances, Detail::outcomes}) {
        try {
          const auto file = folder_.open(pack, content, detail);
          if (!file) continue;
          report(pack, "checking the tables that are there", 0);
          if (positions <= options_.checked_positions) check_checksums(*file, options_.stop);
        } catch (const DamagedTable& damage) {
          discard(damage);
        }
      }
    }
  }
}

void Job::discard(const DamagedTable& damage) {
  if (damage.file().parent_path().parent_path() != (folder_.path() / "").parent_path()) {
    throw Error(std::string(damage.what()) +
                ". A solve changes only the first folder of tables, so remove it yourself");
  }
  remove_file(damage.file());
  const std::lock_guard lock(mutex_);
  if (options_.on_notice) options_.on_notice(std::string(damage.what()) + "; building it again");
}

Schedule Job::schedule() {
  look_afresh(folder_, graph_.materials());
  Schedule schedule(graph_, folder_, work_, options_);
  tasks_left_ = {};
  for (const Task& task : schedule.tasks()) ++tasks_left_[graph_.pack(task.pack).material.geese()];
  return schedule;
}

void Job::share_out_memory(const std::vector<Task>& tasks) {
  const MemoryShares shares = shares_of(graph_, tasks, options_);
  spare_.set(shares.spare, shares.needed);
}

// Whether another solve has done it since it was scheduled.
bool Job::is_done(const Task& task) const {
  const auto lacks = [&](Content work) { return task.writes(work) && !work_.has({task.pack, work}); };
  return !task.lacks_result(graph_.pack(task.pack), folder_, options_.detail) &&
         !lacks(Content::fox_to_move) && !lacks(Content::after_jump);
}

WorkHome Job::home_of(const Task& task, Content work) const {
  // Without a table to make it again from, a work file must survive a power cut.
  if (task.solves && !task.keeps_table) return WorkHome::synced_disk;
  const PackGraph::Input file{task.pack, work};
  const bool holds =
      may_hold(graph_, file, options_) && spare_.has_room_for(work_bytes(graph_, file, options_.detail));
  return holds ? WorkHome::memory : WorkHome::disk;
}

Attempt Job::attempt(Task task) {
  const Pack& pack = graph_.pack(task.pack);
  throw_if_stopped(options_.stop);
  std::optional<PackLock> lock = PackLock::try_for(folder_, pack);
  if (!lock) {
    report(pack, "waiting for another solve", 0);
    std::this_thread::sleep_for(kLockPatience);
    return {TaskEnding::locked};
  }
  look_afresh(folder_, {pack.material.after_capture(), pack.material, pack.material.after_drop()});
  // Another solve may have made the table, and held the work files in its own memory.
  const bool is_overtaken = task.solves && folder_.detail_of(pack, Content::table) >= options_.detail;
  task.solves = task.solves && !is_overtaken;
  if (is_done(task)) return {TaskEnding::done_by_another};
  try {
    std::shared_ptr<TableWriter> table = compute(task);
    if (is_overtaken) return {TaskEnding::done_by_another};
    return {TaskEnding::done, std::move(lock), std::move(table)};
  } catch (const DamagedTable& damage) {
    discard(damage);
    return {TaskEnding::input_lost};
  } catch (const LostInput&) {
    return {TaskEnding::input_lost};
  }
}

std::shared_ptr<TableWriter> Job::compute(const Task& task) {
  const Pack& pack = graph_.pack(task.pack);
  const PackFiles files(work_, folder_, task, [&](Content work) { return home_of(task, work); });
  Summary summary{options_.detail};
  std::mutex adding;
  in_parallel(pack.slices.size(), [&](std::size_t index) {
    const Slice slice = pack.slices[index];
    const SliceMap map(moves_, slice, task.solves && pack.material.in_hand == 0, arena_);
    SliceWork work{
        .moves = moves_,
        .map = map,
        .in_hand = pack.material.in_hand,
        .inputs = files.inputs(),
        .spare = spare_,
        .folder = folder_.path_of(pack.material),
        .coding = options_.detail == Detail::distances ? Coding::for_distances({}) : Coding::outcomes(),
        .solved = files.solved(),
        .table = files.table().get(),
        .fox_to_move = files.fox_to_move(),
        .after_jump = files.after_jump(),
        .stop = options_.stop,
        .report = [&](std::string_view stage, int round) { report(pack, stage, round); }};
    const bool checks = options_.start_only && task.solves;
    const Summary wins =
        checks ? solve_and_check(work, slice, files.reach()) : solve_slice(work, files.reach());
    const std::lock_guard lock(adding);
    summary.add(wins);
  });
  files.finish(summary);
  return files.table();
}

void Job::release_inputs(Schedule& schedule, const Task& task) {
  const std::lock_guard lock(mutex_);
  for (const PackGraph::Input input : schedule.note_read(task)) work_.release(input);
}

void Job::commit(const Task& task, Attempt attempt) const {
  if (!attempt.table) return;
  const Pack& pack = graph_.pack(task.pack);
  const bool is_on_loan = !options_.borrower.empty();
  const auto file =
      folder_.path_of(pack, task.keeps_table ? Content::table : Content::summary, options_.detail);
  if (is_on_loan && !file_exists(file)) note_loan(folder_.path(), options_.borrower, file);
  attempt.table->commit();
  // What knows less is of no more use, unless this table is to be given back.
  if (!task.keeps_table || is_on_loan) return;
  remove_file(folder_.path_of(pack, Content::summary, options_.detail));
  if (options_.detail == Detail::distances)
    remove_file(folder_.path_of(pack, Content::table, Detail::outcomes));
}

void Job::finish(Schedule& schedule, const Task& task, TaskEnding ending) {
  const Pack& pack = graph_.pack(task.pack);
  std::unique_lock lock(mutex_);
  if (ending == TaskEnding::done && task.solves) {
    ++solved_.packs_solved;
    solved_.positions += graph_.positions_in(task.pack);
  }
  const std::vector<PackGraph::Input> unneeded = schedule.finish(task);
  const bool count_finished = --tasks_left_[pack.material.geese()] == 0;
  lock.unlock();
  for (const PackGraph::Input input : unneeded) work_.remove(input);
  report(pack, count_finished ? "done" : "solving", 0, count_finished);
}

void Job::report(const Pack& pack, std::string_view stage, int round, bool count_finished) {
  if (!options_.on_progress) return;
  std::unique_lock lock(mutex_, std::defer_lock);
  if (count_finished) {
    lock.lock();
  } else if (!lock.try_lock()) {
    return;
  }
  const int packs = graph_.packs_with(pack.material.geese());
  options_.on_progress(
      {pack.material, stage, round, packs - tasks_left_[pack.material.geese()], packs, count_finished});
}

}  // namespace foxgeese
