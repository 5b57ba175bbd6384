#pragma once

#include <tbb/enumerable_thread_specific.h>

#include <atomic>
#include <cstdint>
#include <filesystem>
#include <future>
#include <mutex>
#include <string>
#include <vector>

#include "core/store/file.hpp"
#include "core/tables/format.hpp"

namespace foxgeese {

// Writes a file of chunks from many threads. Until commit() it has a temporary name,
// and it is removed if it is never committed.
class ChunkWriter {
 public:
  ChunkWriter(const std::filesystem::path& path, std::string label, bool durable);
  ChunkWriter(const ChunkWriter&) = delete;
  ChunkWriter& operator=(const ChunkWriter&) = delete;
  ~ChunkWriter();

  // `fill` appends the chunk's payload to the bytes that it is given.
  template <class Fill>
  void add(std::uint64_t key, Fill fill) {
    Batch& batch = batches_.local();
    const std::size_t start = batch.bytes.size();
    fill(batch.bytes);
    close_chunk(batch, key, start);
  }

  // Writes the index and the directory.
  void finish(const Summary& summary, Reach reach);
  // Gives the finished file its name; a durable one, once it is on the disk.
  void commit();

 private:
  struct Batch {
    Bytes bytes;
    std::vector<Extent> extents;
    std::size_t placed = 0;  // extents before this one have offsets in the file, the rest in `bytes`
  };

  void close_chunk(Batch& batch, std::uint64_t key, std::size_t start);
  void flush(Batch& batch);
  void sync_meanwhile();
  std::vector<Extent> take_extents();

  std::filesystem::path path_;
  std::string label_;
  std::uint64_t identity_;
  bool durable_;
  bool committed_ = false;
  File file_;
  std::mutex writing_;
  std::atomic<std::uint64_t> end_ = sizeof(Preamble);
  tbb::enumerable_thread_specific<Batch> batches_;
  std::mutex syncing_;
  std::future<void> sync_;  // it ends before the file is closed
};

}  // namespace foxgeese
