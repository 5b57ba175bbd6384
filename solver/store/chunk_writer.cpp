#include "solver/store/chunk_writer.hpp"

#include <algorithm>
#include <system_error>
#include <utility>

#include "core/store/codec.hpp"
#include "solver/parallel/threads.hpp"
#include "solver/store/disk.hpp"

namespace foxgeese {
namespace {

constexpr std::size_t kBatchBytes = 128 << 10;
constexpr std::size_t kMostBatchBytes = 2 * kBatchBytes;
constexpr std::uint64_t kSyncStretch = 32 << 20;

void append(Bytes& bytes, ByteView more) { bytes.insert(bytes.end(), more.begin(), more.end()); }

}  // namespace

ChunkWriter::ChunkWriter(const std::filesystem::path& path, std::string label, bool durable)
    : path_(path),
      label_(std::move(label)),
      identity_(identity_of(label_)),
      durable_(durable),
      file_(File::open_to_write(temporary_name(path))) {}

ChunkWriter::~ChunkWriter() {
  std::error_code ignored;
  if (!committed_) std::filesystem::remove(file_.path(), ignored);
}

void ChunkWriter::close_chunk(Batch& batch, std::uint64_t key, std::size_t start) {
  const ChunkChecksum checksum = chunk_checksum(ByteView(batch.bytes).subspan(start), identity_, key);
  append(batch.bytes, bytes_of(&checksum, 1));
  batch.extents.push_back({key, batch.bytes.size() - start, start});
  if (batch.bytes.size() < kBatchBytes) return;
  // Linux lets one thread at a time write to a file, and the others spin. So they go on with their work.
  const std::unique_lock turn(writing_, std::try_to_lock);
  if (turn || batch.bytes.size() >= kMostBatchBytes) flush(batch);
}

void ChunkWriter::flush(Batch& batch) {
  const std::uint64_t size = batch.bytes.size();
  const std::uint64_t offset = end_.fetch_add(size);
  file_.write(offset, batch.bytes);
  for (; batch.placed < batch.extents.size(); ++batch.placed) batch.extents[batch.placed].offset += offset;
  batch.bytes.clear();

  if (offset / kDiskStretch != (offset + size) / kDiskStretch) require_disk_reserve(path_.parent_path());
  if (durable_ && offset / kSyncStretch != (offset + size) / kSyncStretch) sync_meanwhile();
}

// So that the final sync has little to wait for. The system reports a failure only once, so none is dropped.
void ChunkWriter::sync_meanwhile() {
  const std::lock_guard lock(syncing_);
  if (sync_.valid()) {
    if (!has_ended(sync_)) return;
    sync_.get();
  }
  try {
    sync_ = in_background([this] { file_.sync(); });
  } catch (const NoRoom&) {
    file_.sync();  // the system allows no further thread
  }
}

std::vector<Extent> ChunkWriter::take_extents() {
  std::vector<Extent> extents;
  for (Batch& batch : batches_) {
    flush(batch);
    extents.insert(extents.end(), batch.extents.begin(), batch.extents.end());
  }
  batches_.clear();
  std::sort(extents.begin(), extents.end(), [](const Extent& a, const Extent& b) { return a.key < b.key; });
  return extents;
}

void ChunkWriter::finish(const Summary& summary, Reach reach) {
  const std::vector<Extent> chunks = take_extents();
  in_parallel((chunks.size() + kPageExtents - 1) / kPageExtents, [&](std::size_t page) {
    const std::size_t first = page * kPageExtents;
    const std::size_t count = std::min(kPageExtents, chunks.size() - first);
    Bytes columns(count * sizeof(Extent));
    transpose(bytes_of(&chunks[first], count), count, columns.data());
    add(chunks[first].key, [&](Bytes& out) { compress(columns, 1, out); });
  });

  const Bytes directory = Directory{label_, summary, reach, chunks.size(), take_extents()}.encoded();
  Preamble preamble{.directory_size = static_cast<std::uint32_t>(directory.size()), .directory_offset = end_};
  preamble.checksum = preamble.checksum_with(directory);
  file_.write(end_, directory);
  file_.write(0, bytes_of(&preamble, 1));
}

void ChunkWriter::commit() {
  if (sync_.valid()) sync_.get();
  if (durable_) file_.sync();
  file_.close();
  rename_file(file_.path(), path_);
  committed_ = true;
}

}  // namespace foxgeese
