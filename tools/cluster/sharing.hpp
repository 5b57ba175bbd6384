#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <string>

#include "tools/cli/command.hpp"
#include "tools/cluster/ranks.hpp"
#include "tools/cluster/ready_tasks.hpp"

// Every rank calls each of these, in the same order. A refusal is a BadInput on the leading rank.
namespace foxgeese {

// Refuses ranks with another version of the program, or another description of the job.
void require_same_job(Ranks& ranks, const std::string& job);
// Makes the folder, and refuses ranks that do not find there what the leading one writes.
void require_same_folder(Ranks& ranks, const std::filesystem::path& folder);

// Ranks on one machine divide its threads and memory, unless the user gave each a budget.
struct Budget {
  int threads = 1;
  std::uint64_t memory = 0;
};
Budget budget_of_rank(Ranks& ranks, const Arguments& arguments);

// Has each task done by one rank, once its inputs are done. The leading rank hands them out, works in a
// thread of its own, and hears what each task reports. Only its `inputs` and `on_done` are used. Once
// `on_done` gives false, no more tasks are handed out.
void share_tasks(Ranks& ranks, const TaskGraph& inputs, const std::function<std::string(int task)>& work,
                 const std::function<bool(int task, const std::string& report)>& on_done);

}  // namespace foxgeese
