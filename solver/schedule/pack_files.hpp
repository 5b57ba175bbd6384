#pragma once

#include <functional>
#include <memory>

#include "core/tables/folder.hpp"
#include "core/tables/table_file.hpp"
#include "solver/schedule/schedule.hpp"
#include "solver/store/pack_graph.hpp"
#include "solver/store/table_writer.hpp"
#include "solver/store/work_files.hpp"

namespace foxgeese {

// The files that one task reads and writes. What the task does without is null.
class PackFiles {
 public:
  // Throws LostInput.
  PackFiles(WorkFiles& work, const Folder& folder, const Task& task,
            const std::function<WorkHome(Content)>& home_of);

  const PackInputs& inputs() const { return inputs_; }
  // Of all that is read.
  Reach reach() const { return reach_; }
  const TableFile* solved() const { return solved_.get(); }
  const std::shared_ptr<TableWriter>& table() const { return table_; }
  WorkWriter* fox_to_move() const { return fox_to_move_.get(); }
  WorkWriter* after_jump() const { return after_jump_.get(); }

  // Commits the work files, and makes the table ready to be committed.
  void finish(Summary wins) const;

 private:
  const Layout& layout_;
  const Pack& pack_;
  PackInputs inputs_;
  Reach reach_;
  std::unique_ptr<TableFile> solved_;
  std::shared_ptr<TableWriter> table_;
  std::unique_ptr<WorkWriter> fox_to_move_;
  std::unique_ptr<WorkWriter> after_jump_;
};

}  // namespace foxgeese
