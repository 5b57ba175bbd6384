#include "tools/cluster/ready_tasks.hpp"

#include <utility>

namespace foxgeese {

ReadyTasks::ReadyTasks(const TaskGraph& inputs)
    : readers_(inputs.size()), waiting_for_(inputs.size()), unfinished_(static_cast<int>(inputs.size())) {
  for (int task = 0; task < unfinished_; ++task) {
    waiting_for_[task] = static_cast<int>(inputs[task].size());
    for (int input : inputs[task]) readers_[input].push_back(task);
    if (inputs[task].empty()) ready_.insert(task);
  }
}

std::optional<int> ReadyTasks::take() {
  if (ready_.empty()) return std::nullopt;
  return ready_.extract(ready_.begin()).value();
}

void ReadyTasks::finish(int task) {
  --unfinished_;
  for (int reader : readers_[task]) {
    if (--waiting_for_[reader] == 0) ready_.insert(reader);
  }
}

double simulated_seconds(const TaskGraph& inputs, const std::vector<double>& seconds, int ranks) {
  std::set<std::pair<double, int>> running;  // by the time at which each ends
  double now = 0;
  for (ReadyTasks tasks(inputs); !tasks.all_finished();) {
    if (const std::optional<int> task = std::ssize(running) < ranks ? tasks.take() : std::nullopt) {
      running.emplace(now + seconds[*task], *task);
    } else {
      now = running.begin()->first;
      tasks.finish(running.extract(running.begin()).value().second);
    }
  }
  return now;
}

}  // namespace foxgeese
