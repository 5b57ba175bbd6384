#include "solver/job.hpp"

#include <functional>
#include <optional>
#include <utility>

#include "solver/kernel/census.hpp"
#include "solver/kernel/kernel.hpp"
#include "solver/spot_check.hpp"

namespace foxgeese {
namespace {

// So few positions that checking all their tables takes no time.
constexpr std::uint64_t kAlwaysChecked = 1'000'000'000;

void remove_file(const std::filesystem::path& path) {
  std::error_code ignored;
  std::filesystem::remove(path, ignored);
}

void check_checksums(const ChunkFile& file, const std::atomic<bool>* stop) {
  in_parallel(file.directory().pages.size(), [&](std::size_t page) {
    if (stop != nullptr && *stop) throw Interrupted();
    Bytes buffer;
    for (const Extent& chunk : file.page(page)) file.read(chunk, buffer);
  });
}

template <class T>
T* pointer_to(std::optional<T>& maybe) {
  return maybe ? &*maybe : nullptr;
}

// Solves a slice on the first scale that has room for its wins.
Summary solve_slice(SliceWork& work, Reach reach) {
  while (true) {
    if (work.coding.has_distances()) work.coding = Coding::for_distances(reach);
    try {
      return work.layout().rules().foxes() == 1 ? solve_for_one_fox(work) : solve_for_two_foxes(work);
    } catch (const ScaleOverflow& overflow) {
      reach.of(overflow.winner) = work.coding.scale().most_moves(overflow.winner) + 1;
    }
  }
}

Summary solve_and_check(SliceWork& work, Slice slice, Reach reach) {
  SpotCheck check(work.layout(), work.map, work.inputs, slice);
  work.table->watch(slice, std::bind_front(&SpotCheck::note, &check));
  Summary wins = solve_slice(work, reach);
  work.table->watch(slice, nullptr);
  check.run();
  return wins;
}

}  // namespace

Job::Job(const Rules& rules, const std::filesystem::path& root, SolveOptions options)
    : options_(std::move(options)),
      layout_(rules),
      folder_(layout_, root),
      graph_(layout_, options_.up_to),
      terrain_(layout_) {}

Job::~Job() { free_spare_memory(); }

void Job::check_tables() {
  std::uint64_t positions = 0;
  for (int number = 0; number < graph_.size(); ++number) {
    const Pack& pack = graph_.pack(number);
    positions += graph_.positions_in(number);
    for (Content content : {Content::table, Content::summary}) {
      for (Detail detail : {Detail::distances, Detail::outcomes}) {
        try {
          const auto file = folder_.open(pack, content, detail);
          const bool marked = file && is_marked_as_checked(file->path());
          if (!file || (marked && positions > kAlwaysChecked)) continue;
          check_checksums(*file, options_.stop);
          if (!marked) mark_as_checked(file->path());
        } catch (const DamagedTable& damage) {
          discard(damage);
        }
      }
    }
  }
}

void Job::discard(const DamagedTable& damage) {
  std::error_code error;
  std::filesystem::remove(damage.file(), error);
  if (error) throw damage;
  const std::lock_guard lock(mutex_);
  if (options_.on_notice) options_.on_notice(std::string(damage.what()) + "; building it again");
}

Plan Job::plan() {
  Plan plan(graph_, folder_, options_);
  tasks_left_ = {};
  for (const Task& task : plan.tasks()) ++tasks_left_[graph_.pack(task.pack).geese];
  return plan;
}

bool Job::is_done(const Task& task) const {
  const Pack& pack = graph_.pack(task.pack);
  const auto lacks = [&](Content work) {
    return task.writes(work) && !folder_.has(pack, work, options_.detail);
  };
  if (task.solves && folder_.detail_of(pack, Content::table) >= options_.detail) return true;
  const bool recorded =
      !task.solves || (!task.keeps_table && folder_.detail_of(pack, Content::summary) >= options_.detail);
  return recorded && !lacks(Content::fox_to_move) && !lacks(Content::after_jump);
}

std::shared_ptr<TableWriter> Job::compute(const Task& task) {
  const Pack& pack = graph_.pack(task.pack);
  const Detail detail = options_.detail;
  std::error_code error;
  std::filesystem::create_directories(folder_.path_of(pack.geese), error);
  if (error) throw_file_error("create", folder_.path_of(pack.geese), error.value());

  const PackInputs inputs(graph_, folder_, task.pack, detail);
  Reach reach = inputs.reach();
  std::optional<TableFile> solved;
  std::shared_ptr<TableWriter> table;
  if (task.solves) {
    table = std::make_shared<TableWriter>(layout_, folder_, pack,
                                          task.keeps_table ? Content::table : Content::summary, detail);
  } else {
    const Detail stored = folder_.detail_of(pack, Content::table).value_or(detail);
    const auto file = stored >= detail ? folder_.open(pack, Content::table, stored) : nullptr;
    if (!file) throw LostInput(folder_.path_of(pack, Content::table, detail));
    solved.emplace(layout_, file, pack.geese, stored);
    reach.include(file->directory().reach);
  }
  // Without a table to make it again from, a work file must survive a power cut.
  const auto open_work = [&](Content work) -> std::optional<ChunkWriter> {
    if (!task.writes(work)) return std::nullopt;
    return std::make_optional<ChunkWriter>(folder_.path_of(pack, work, detail),
                                           folder_.label_of(pack, work, detail),
                                           task.solves && !task.keeps_table);
  };
  std::optional<ChunkWriter> fox_to_move = open_work(Content::fox_to_move);
  std::optional<ChunkWriter> after_jump = open_work(Content::after_jump);

  Summary summary{detail};
  std::uint64_t positions = 0;
  std::mutex totals;
  in_parallel(pack.slices.size(), [&](std::size_t index) {
    const Slice slice = pack.slices[index];
    const SliceMap map(terrain_, slice, task.solves);
    SliceWork work{terrain_,
                   map,
                   inputs,
                   detail == Detail::distances ? Coding::for_distances(reach) : Coding::outcomes(),
                   pointer_to(solved),
                   table.get(),
                   pointer_to(fox_to_move),
                   pointer_to(after_jump),
                   options_.stop,
                   [&](std::string_view stage, int round) { report(pack, stage, round); }};
    const bool checks = options_.start_only && task.solves;
    const Summary wins = checks ? solve_and_check(work, slice, reach) : solve_slice(work, reach);
    const std::lock_guard lock(totals);
    summary.add(wins);
    positions += flocks_with_images(layout_, slice) * layout_.slots(pack.geese);
  });
  reach.include(reach_of(summary));

  for (std::optional<ChunkWriter>* work : {&fox_to_move, &after_jump}) {
    if (!*work) continue;
    (*work)->finish({detail}, reach);
    (*work)->commit();
  }
  if (table) {
    add_draws(summary, positions);
    table->finish(summary, reach);
  }
  return table;
}

void Job::commit(const Task& task, const std::shared_ptr<TableWriter>& table) const {
  if (!table) return;
  table->commit();
  if (!task.keeps_table) return;
  const Pack& pack = graph_.pack(task.pack);
  remove_file(folder_.path_of(pack, Content::summary, options_.detail));
  if (options_.detail == Detail::distances)
    remove_file(folder_.path_of(pack, Content::table, Detail::outcomes));
}

void Job::finish(Plan& plan, const Task& task) {
  const Pack& pack = graph_.pack(task.pack);
  std::unique_lock lock(mutex_);
  const std::vector<PackGraph::Input> unneeded = plan.finish(task);
  const bool count_finished = --tasks_left_[pack.geese] == 0;
  lock.unlock();
  for (const auto& [input, content] : unneeded)
    remove_file(folder_.path_of(graph_.pack(input), content, options_.detail));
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
  const int packs = graph_.packs_with(pack.geese);
  options_.on_progress({pack.geese, stage, round, packs - tasks_left_[pack.geese], packs, count_finished});
}

}  // namespace foxgeese
