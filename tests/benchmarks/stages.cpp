// Runs a command of foxgeese, times each of its parallel loops, and bounds its speed-up on more cores.
// Usage: stages LOG.csv COMMAND...
//
// A *stage* is one loop, and a *task* one of its calls. On N cores a stage takes at least its work over N,
// and at least its longest task. A task takes its own serial time, and that of the stages inside it. The
// whole command is the outermost task. Memory bandwidth and the cost of handing out tasks are ignored.
#include <cxxabi.h>
#include <fmt/format.h>
#include <fmt/os.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <memory>
#include <mutex>
#include <regex>
#include <string>
#include <typeindex>
#include <unordered_map>
#include <utility>
#include <vector>

#include "solver/parallel/threads.hpp"
#include "tools/front_ends.hpp"

namespace foxgeese {
namespace {

constexpr std::array kCores{1, 8, 32, 128};
using Seconds = std::array<double, kCores.size()>;  // on each number of cores

double now() {
  return std::chrono::duration<double>(std::chrono::steady_clock::now().time_since_epoch()).count();
}

struct Stage {
  std::type_index code;
  int depth;
  double serial_before;  // in the task around it
  std::size_t tasks = 0;
  double work = 0;
  Seconds longest_task{};

  double seconds_on(std::size_t cores) const { return std::max(work / kCores[cores], longest_task[cores]); }
};

// When threads begin and end their work. One that waits in a loop is not at work.
class Activity {
 public:
  void change(int threads) {
    const std::lock_guard lock(mutex_);
    const double time = now();
    if (at_work_ < 2) alone_ += time - since_;
    since_ = time;
    at_work_ += threads;
  }
  double seconds_with_fewer_than_two() const { return alone_; }

 private:
  std::mutex mutex_;
  int at_work_ = 0;
  double since_ = now();
  double alone_ = 0;
};
Activity activity;

class TaskTimer {
 public:
  explicit TaskTimer(int depth) : depth_(depth), outer_(std::exchange(current, this)) { resume(); }
  ~TaskTimer() { current = outer_; }

  int depth() const { return depth_; }
  const Seconds& seconds() const { return seconds_; }

  void resume() {
    activity.change(1);
    since_ = now();
  }
  // Gives the time since it was resumed.
  double pause() {
    const double serial = now() - since_;
    for (double& seconds : seconds_) seconds += serial;
    activity.change(-1);
    return serial;
  }
  void add(const Stage& inner) {
    for (std::size_t cores = 0; cores < kCores.size(); ++cores) seconds_[cores] += inner.seconds_on(cores);
  }

  static inline thread_local TaskTimer* current = nullptr;

 private:
  int depth_;
  TaskTimer* outer_;
  double since_ = 0;
  Seconds seconds_{};
};

std::mutex recording;
std::vector<Stage> stages;

void time_stage(const LoopTask& task, const std::function<void(const LoopTask&)>& loop) {
  TaskTimer* const around = TaskTimer::current;
  if (around == nullptr) return loop(task);
  Stage stage{task.target_type(), around->depth(), around->pause()};
  loop([&](std::size_t index) {
    TaskTimer timer(stage.depth + 1);
    task(index);
    timer.pause();
    const std::lock_guard lock(recording);
    ++stage.tasks;
    stage.work += timer.seconds().front();
    for (std::size_t cores = 0; cores < kCores.size(); ++cores)
      stage.longest_task[cores] = std::max(stage.longest_task[cores], timer.seconds()[cores]);
  });
  around->add(stage);
  around->resume();
  const std::lock_guard lock(recording);
  stages.push_back(stage);
}

// The functions that a loop's body lies in, such as "run play_round".
std::string name_of(std::type_index code) {
  const std::unique_ptr<char, decltype(&std::free)> type(
      abi::__cxa_demangle(code.name(), nullptr, nullptr, nullptr), std::free);
  const std::regex function(R"(::([a-z_]+|\w+Wins)[<(])");
  std::string name;
  const std::string text = type.get();
  for (std::sregex_iterator found(text.begin(), text.end(), function), end; found != end; ++found) {
    if (name.find(found->str(1)) == std::string::npos) name += (name.empty() ? "" : " ") + found->str(1);
  }
  return name;
}

void write_log(const char* path) {
  fmt::ostream log = fmt::output_file(path);
  log.print("code,depth,serial_before,tasks,work,longest_task,on_8,on_32,on_128\n");
  std::unordered_map<std::type_index, std::string> names;
  for (const Stage& stage : stages) {
    if (!names.contains(stage.code)) names[stage.code] = name_of(stage.code);
    log.print("{},{},{:.6f},{},{:.6f},{:.6f},{:.6f},{:.6f},{:.6f}\n", names[stage.code], stage.depth,
              stage.serial_before, stage.tasks, stage.work, stage.longest_task.front(), stage.seconds_on(1),
              stage.seconds_on(2), stage.seconds_on(3));
  }
}

}  // namespace
}  // namespace foxgeese

int main(int argc, char** argv) try {
  using namespace foxgeese;
  if (argc < 3) {
    fmt::print(stderr, "Usage: stages LOG.csv COMMAND...\n");
    return 2;
  }
  watch_loops(time_stage);
  const double start = now();
  TaskTimer whole(0);
  const int status = run_front_ends(argc - 1, argv + 1);
  whole.pause();
  const double elapsed = now() - start;
  const Seconds& seconds = whole.seconds();
  fmt::print(
      "stages: {:.1f} s of work in {} stages; at most {:.1f}, {:.1f} and {:.1f} times as fast on {}, {} and "
      "{} cores\n",
      seconds[0], stages.size(), seconds[0] / seconds[1], seconds[0] / seconds[2], seconds[0] / seconds[3],
      kCores[1], kCores[2], kCores[3]);
  fmt::print("stages: fewer than two threads were at work for {:.2f}% of {:.1f} s\n",
             100 * activity.seconds_with_fewer_than_two() / elapsed, elapsed);
  write_log(argv[1]);
  return status;
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
