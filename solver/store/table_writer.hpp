#pragma once

#include <atomic>
#include <cstdint>
#include <functional>
#include <map>

#include "core/tables/folder.hpp"
#include "solver/store/chunk_writer.hpp"

namespace foxgeese {

// Writes a pack's table, or only its digest and summary, from many threads.
class TableWriter {
 public:
  // `content` is Content::table or Content::summary.
  TableWriter(const Layout& layout, const Folder& folder, const Pack& pack, Content content, Detail detail);

  // Lets `watcher` see the blocks of one of the pack's slices as they are added. Slices may be watched side
  // by side.
  using Watcher = std::function<void(const Block&, Coding, ByteView)>;
  void watch(Slice slice, Watcher watcher) { watchers_.at(slice) = std::move(watcher); }

  // The values of a block with the geese to move, on any scale.
  void add(const Block& block, Coding coding, ByteView cells);
  // Fills in the digest.
  void finish(Summary summary, Reach reach);
  void commit() { file_.commit(); }

 private:
  const Layout& layout_;
  int slots_;
  bool keeps_values_;
  Detail detail_;
  ChunkWriter file_;
  std::map<Slice, Watcher> watchers_;
  std::atomic<std::uint64_t> digest_ = 0;
};

}  // namespace foxgeese
