#pragma once

// Work files carry a solved pack's values to the packs that lead to it. Each block is one chunk of
// plain cells. They are no part of the table format, and a lost one is made again from the tables.

#include <cstdint>
#include <filesystem>
#include <map>
#include <memory>
#include <mutex>

#include "core/errors.hpp"
#include "core/tables/folder.hpp"
#include "solver/store/pack_graph.hpp"
#include "solver/store/spool.hpp"

namespace foxgeese {

// A work file that the schedule counted on is gone, so the schedule must be made again.
class LostInput : public Error {
 public:
  explicit LostInput(const std::filesystem::path& file) : Error("the file " + file.string() + " has gone") {}
};

// At least one byte before the cells and kSlack after them may be read too.
struct WorkCells {
  Coding coding;
  ByteView bytes;
};

// Both of these are for any number of threads.
class WorkWriter {
 public:
  virtual ~WorkWriter() = default;
  virtual void add(std::uint64_t key, WorkCells cells) = 0;
  // From now on it can be opened.
  virtual void commit(Reach reach) = 0;
};

class WorkReader {
 public:
  virtual ~WorkReader() = default;
  virtual Reach reach() const = 0;
  // The cells last until the thread reads others.
  virtual WorkCells read(std::uint64_t key, Bytes& buffer) const = 0;
};

enum class WorkHome {
  memory,       // of this process
  disk,         // where other processes can read it
  synced_disk,  // where it survives a power cut
};

// The work files of one job.
class WorkFiles {
 public:
  WorkFiles(const PackGraph& graph, const Folder& folder, Detail detail, SpareMemory& spare)
      : graph_(graph), folder_(folder), detail_(detail), spare_(spare) {}

  const PackGraph& graph() const { return graph_; }
  Detail detail() const { return detail_; }

  bool has(PackGraph::Input work) const;
  std::unique_ptr<WorkWriter> create(PackGraph::Input work, WorkHome home);
  // Throws LostInput.
  std::shared_ptr<const WorkReader> open(PackGraph::Input work) const;
  // From memory, and from the disk.
  void release(PackGraph::Input work);
  void remove(PackGraph::Input work) const { remove_file(path_of(work)); }

 private:
  struct HeldFile;
  class HeldWriter;

  std::shared_ptr<const WorkReader> held(PackGraph::Input work) const;
  std::filesystem::path path_of(PackGraph::Input work) const;

  const PackGraph& graph_;
  const Folder& folder_;
  Detail detail_;
  SpareMemory& spare_;
  mutable std::mutex mutex_;
  std::map<PackGraph::Input, std::shared_ptr<const WorkReader>> held_;
};

// The work files that one pack reads.
class PackInputs {
 public:
  PackInputs(const WorkFiles& work, int pack);

  Reach reach() const { return reach_; }
  // The block that a goose's step or drop leads to, or that a jump leaves. It lasts
  // until the thread reads another.
  WorkCells read(const Block& block, Bytes& buffer) const;

 private:
  const PackGraph& graph_;
  Material material_;
  Detail detail_;
  std::map<int, std::shared_ptr<const WorkReader>> files_;  // by pack
  Reach reach_;
};

}  // namespace foxgeese
