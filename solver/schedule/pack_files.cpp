#include "solver/schedule/pack_files.hpp"

#include "core/store/file.hpp"
#include "solver/kernels/census.hpp"
#include "solver/store/disk.hpp"

namespace foxgeese {

PackFiles::PackFiles(WorkFiles& work, const Folder& folder, const Task& task,
                     const std::function<WorkHome(Content)>& home_of)
    : layout_(work.graph().layout()),
      pack_(work.graph().pack(task.pack)),
      inputs_(work, task.pack),
      reach_(inputs_.reach()) {
  const Detail detail = work.detail();
  make_folders(folder.path_of(pack_.material));
  require_disk_reserve(folder.path());

  if (task.solves) {
    const Content content = task.keeps_table ? Content::table : Content::summary;
    table_ = std::make_shared<TableWriter>(layout_, folder, pack_, content, detail);
  } else {
    const Detail stored = folder.detail_of(pack_, Content::table).value_or(detail);
    const auto file = stored >= detail ? folder.open(pack_, Content::table, stored) : nullptr;
    if (!file) throw LostInput(folder.path_of(pack_, Content::table, detail));
    solved_ = std::make_unique<TableFile>(layout_, file, pack_.material.on_board, stored);
    reach_.include(file->directory().reach);
  }

  const auto open_work = [&](Content content) {
    return task.writes(content) ? work.create({task.pack, content}, home_of(content)) : nullptr;
  };
  fox_to_move_ = open_work(Content::fox_to_move);
  after_jump_ = open_work(Content::after_jump);
}

void PackFiles::finish(Summary wins) const {
  Reach reach = reach_;
  reach.include(reach_of(wins));
  for (WorkWriter* work : {fox_to_move(), after_jump()}) {
    if (work != nullptr) work->commit(reach);
  }
  if (!table_) return;
  add_draws(wins, flocks_with_images(layout_, pack_) * layout_.slots(pack_.material.on_board));
  table_->finish(wins, reach);
}

}  // namespace foxgeese
