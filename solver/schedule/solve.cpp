#include "solver/schedule/solve.hpp"

#include <sys/resource.h>

#include <algorithm>
#include <cstring>
#include <deque>
#include <future>
#include <memory>
#include <mutex>
#include <utility>

#include "core/errors.hpp"
#include "solver/parallel/threads.hpp"
#include "solver/schedule/costs.hpp"
#include "solver/schedule/job.hpp"
#include "solver/schedule/processes.hpp"
#include "solver/schedule/ready_tasks.hpp"
#include "solver/schedule/schedule.hpp"
#include "solver/store/loans.hpp"
#include "solver/store/locks.hpp"
#include "solver/store/pack_graph.hpp"

namespace foxgeese {
namespace {

constexpr int kMostFruitlessSchedules = 20;

// Each pack under way reads dozens of files.
void allow_many_open_files() {
  rlimit limit{};
  if (::getrlimit(RLIMIT_NOFILE, &limit) != 0) return;
  limit.rlim_cur = limit.rlim_max;
  ::setrlimit(RLIMIT_NOFILE, &limit);
}

// A commit waits for the disk, so it is left to another thread, and solving goes on meanwhile, even into
// the next layer. Layers are still committed in order.
class BackgroundCommits {
 public:
  explicit BackgroundCommits(int threads) : most_(threads + kMoreCommits) {}

  void start(Material material, const std::function<void()>& commit) {
    std::unique_lock lock(mutex_);
    // A failure must end the solve soon, since no later layer can be kept.
    for (; !commits_.empty() && has_ended(commits_.front()); commits_.pop_front()) commits_.front().get();
    if (std::exchange(material_, material) != material) earlier_layers_ = commits_;
    const std::function<void()> in_order = [commit, earlier = earlier_layers_]() mutable {
      for (const Commit& other : std::exchange(earlier, {})) other.get();
      commit();
    };
    try {
      commits_.push_back(in_background(in_order));
    } catch (const NoRoom&) {
      return in_order();  // so one thread will do where the system allows no second thread
    }
    if (std::ssize(commits_) <= most_) return;
    const Commit oldest = commits_.front();
    commits_.pop_front();
    lock.unlock();
    oldest.get();
  }

  void await_all() {
    for (const Commit& commit : commits_) commit.get();
  }

 private:
  using Commit = std::shared_future<void>;
  static constexpr int kMoreCommits = 6;  // since a small pack takes less time to solve than to commit

  int most_;
  Material material_;
  std::mutex mutex_;
  std::deque<Commit> commits_;
  std::deque<Commit> earlier_layers_;
};

// The next tasks that have the same material and advance, so that none of them reads another.
std::vector<int> take_level(const PackGraph& graph, const Schedule& schedule, ReadyTasks& queue) {
  const auto level_of = [&](int task) {
    const Pack& pack = graph.pack(schedule.tasks()[task].pack);
    return std::pair(pack.material, pack.advance);
  };
  std::vector<int> level{queue.take()};
  while (queue.next() && level_of(*queue.next()) == level_of(level.front())) level.push_back(queue.take());
  return level;
}

std::size_t packs_at_once(const Job& job, const Schedule& schedule, const std::vector<int>& level) {
  const SolveOptions& options = job.options();
  std::uint64_t most = 1;
  for (int number : level) {
    const Task& task = schedule.tasks()[number];
    most = std::max(most, memory_of(job.graph(), task, options.detail, options.threads));
  }
  const std::uint64_t room =
      options.memory - std::min(options.memory, base_memory(job.graph(), options.threads));
  return std::clamp<std::uint64_t>(room / most, 1, options.threads);
}

// The packs of a level run side by side as far as the memory allows, and idle threads help inside them.
void work_alone(Job& job, Schedule& schedule, ReadyTasks& queue) {
  BackgroundCommits commits(job.options().threads);
  const auto attempt = [&](const Task& task) {
    const auto result = std::make_shared<Attempt>(job.attempt(task));
    const TaskEnding ending = result->ending;
    if (ending == TaskEnding::done || ending == TaskEnding::done_by_another)
      job.release_inputs(schedule, task);
    if (ending == TaskEnding::done_by_another) job.finish(schedule, task, ending);
    if (ending != TaskEnding::done) return ending;
    commits.start(job.graph().pack(task.pack).material, [&job, &schedule, &task, result] {
      job.commit(task, std::move(*result));
      job.finish(schedule, task, TaskEnding::done);
    });
    return ending;
  };
  while (queue.next()) {
    const std::vector<int> level = take_level(job.graph(), schedule, queue);
    std::vector<TaskEnding> endings(level.size());
    in_lanes(packs_at_once(job, schedule, level), level.size(),
             [&](std::size_t i) { endings[i] = attempt(schedule.tasks()[level[i]]); });
    for (std::size_t i = 0; i < level.size(); ++i) queue.note(level[i], endings[i]);
  }
  commits.await_all();
}

// An order is the bytes of a task, and a report is the one byte of its ending. Another machine can read
// a file only once it is closed, so the commit is not left to the background.
CarryOut solving_orders(Job& job) {
  return [&job](const std::string& order) {
    Task task;
    std::memcpy(static_cast<void*>(&task), order.data(), sizeof task);
    TaskEnding ending{};
    job.share_out_memory({task});
    run_on_threads(job.options().threads, [&] {
      Attempt attempt = job.attempt(task);
      ending = attempt.ending;
      job.commit(task, std::move(attempt));
    });
    return std::string(1, static_cast<char>(ending));
  };
}

void work_as_leader(Job& job, Schedule& schedule, ReadyTasks& queue, Processes& processes) {
  const auto order_for = [&](int task) {
    return std::string(reinterpret_cast<const char*>(&schedule.tasks()[task]), sizeof(Task));
  };
  hand_out(processes, queue, order_for, solving_orders(job), [&](int task, const std::string& report) {
    const auto ending = static_cast<TaskEnding>(report.at(0));
    if (ending == TaskEnding::done || ending == TaskEnding::done_by_another)
      job.finish(schedule, schedule.tasks()[task], ending);
    return ending;
  });
}

// Schedules what the folder lacks, and does it. If a file is lost on the way, the next schedule makes it
// again.
void schedule_and_work(Job& job, Processes* processes) {
  const SolveOptions& options = job.options();
  run_on_threads(options.threads, [&] { job.check_tables(); });
  std::optional<FolderLease> lease;
  for (int fruitless = 0; fruitless < kMostFruitlessSchedules;) {
    Schedule schedule = job.schedule();
    if (schedule.tasks().empty() && !lease) return;  // so a folder that cannot be written is fine
    if (const std::uint64_t needed = cost_of(job.graph(), schedule, options).least_memory;
        needed > options.memory)
      throw NoRoom("the solve needs " + std::to_string((needed >> 20) + 1) +
                   " MiB of memory, more than it may use");
    if (!lease) lease.emplace(job.folder(), job.graph().layout().rules());

    const int solved_before = job.solved().packs_solved;
    ReadyTasks queue(schedule.waits());
    if (processes != nullptr) {
      work_as_leader(job, schedule, queue, *processes);
    } else {
      job.share_out_memory(schedule.tasks());
      run_on_threads(options.threads, [&] { work_alone(job, schedule, queue); });
    }
    if (!queue.lost_an_input()) return options.keeps_work ? void() : lease->clear_up();
    fruitless = job.solved().packs_solved > solved_before ? 0 : fruitless + 1;
  }
  throw Error("the files that the solve writes in " + job.folder().path().string() +
              " keep getting lost or damaged");
}

}  // namespace

Estimate estimate(const Rules& rules, const TableRoots& roots, const SolveOptions& options) {
  Job job(rules, roots, options);
  return cost_of(job.graph(), job.schedule(), options);
}

SolveReport solve(const Rules& rules, const TableRoots& roots, const SolveOptions& options,
                  Processes* processes) {
  if (options.threads < 1) throw BadInput("a solve needs at least one thread");
  allow_many_open_files();
  Job job(rules, roots, options);
  if (processes == nullptr || processes->leads()) {
    // Another solve may lend itself tables that this one relies on, before it begins or while it runs.
    end_other_loans(job.folder().path(), options.borrower);
    schedule_and_work(job, processes);
    end_other_loans(job.folder().path(), options.borrower);
    if (processes != nullptr) dismiss(*processes);
  } else {
    follow(*processes, solving_orders(job));
  }
  return job.solved();
}

}  // namespace foxgeese
