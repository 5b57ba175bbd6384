#include "solver/store/work_files.hpp"

#include <algorithm>
#include <unordered_map>
#include <utility>

#include "solver/store/chunk_writer.hpp"
#include "solver/store/read_ahead.hpp"

namespace foxgeese {
namespace {

constexpr std::size_t kHeader = 2;  // the coding's tag, and a byte that keeps wide codes aligned

// The cells of a block of scattered geese. No step may lead there, so each is as bad as having no move.
WorkCells barred_cells(int flocks, int slots, Detail detail, Bytes& buffer) {
  const Coding coding = detail == Detail::distances ? Coding::for_distances({}) : Coding::outcomes();
  const std::size_t cell_bytes = coding.cell_bytes(slots);
  buffer.assign(kHeader + flocks * cell_bytes + kSlack, 0);
  const std::span cells(&buffer[kHeader], flocks * cell_bytes);
  for (std::size_t start = 0; start < cells.size(); start += cell_bytes) {
    const std::span cell = cells.subspan(start, cell_bytes);
    if (coding.has_distances()) {
      std::ranges::fill(cell, coding.scale().top());
    } else {
      std::ranges::fill(cell.last(cell_bytes / 2), 0xFF);
    }
  }
  return {coding, cells};
}

class DiskWriter : public WorkWriter {
 public:
  DiskWriter(const std::filesystem::path& path, std::string label, Detail detail, bool durable)
      : file_(path, std::move(label), durable), detail_(detail) {}

  void add(std::uint64_t key, WorkCells cells) override {
    file_.add(key, [&](Bytes& out) {
      out.insert(out.end(), kHeader, cells.coding.tag());
      out.insert(out.end(), cells.bytes.begin(), cells.bytes.end());
    });
  }
  void commit(Reach reach) override {
    file_.finish({detail_}, reach);
    file_.commit();
  }

 private:
  ChunkWriter file_;
  Detail detail_;
};

class DiskReader : public WorkReader {
 public:
  explicit DiskReader(std::shared_ptr<const ChunkFile> file) : input_(std::move(file)) {}

  Reach reach() const override { return input_.file().directory().reach; }
  WorkCells read(std::uint64_t key, Bytes& buffer) const override {
    ByteView payload = input_.read(key, buffer);
    const std::optional<Coding> coding = Coding::from_tag(payload[0]);
    if (!coding || payload.size() < kHeader)
      throw DamagedTable(input_.file().path(), "is damaged: a block cannot be decoded");
    // Wide codes need the alignment of a buffer of their own.
    if (coding->has_distances() && coding->scale().width > 1) payload = input_.file().read(key, buffer);
    return {*coding, payload.subspan(kHeader)};
  }

 private:
  ReadAhead input_;
};

}  // namespace

struct WorkFiles::HeldFile : WorkReader {
  struct Entry {
    Coding coding;
    Spool::Place place;
  };

  HeldFile(SpareMemory& spare, const std::filesystem::path& folder) : spool(spare, folder) {}

  Reach reach() const override { return longest; }
  WorkCells read(std::uint64_t key, Bytes& buffer) const override {
    const Entry& entry = blocks.at(key);
    return {entry.coding, spool.read(entry.place, buffer)};
  }

  Spool spool;
  std::unordered_map<std::uint64_t, Entry> blocks;
  Reach longest;
};

class WorkFiles::HeldWriter : public WorkWriter {
 public:
  HeldWriter(WorkFiles& files, PackGraph::Input work)
      : files_(files),
        work_(work),
        file_(std::make_shared<HeldFile>(files.spare_, files.path_of(work).parent_path())) {}

  void add(std::uint64_t key, WorkCells cells) override {
    const HeldFile::Entry entry{cells.coding, file_->spool.add(cells.bytes)};
    const std::lock_guard lock(adding_);
    file_->blocks.emplace(key, entry);
  }
  void commit(Reach reach) override {
    file_->longest = reach;
    const std::lock_guard lock(files_.mutex_);
    files_.held_[work_] = file_;
  }

 private:
  WorkFiles& files_;
  PackGraph::Input work_;
  std::shared_ptr<HeldFile> file_;
  std::mutex adding_;
};

std::shared_ptr<const WorkReader> WorkFiles::held(PackGraph::Input work) const {
  const std::lock_guard lock(mutex_);
  const auto found = held_.find(work);
  return found != held_.end() ? found->second : nullptr;
}

std::filesystem::path WorkFiles::path_of(PackGraph::Input work) const {
  return folder_.path_of(graph_.pack(work.pack), work.content, detail_);
}

bool WorkFiles::has(PackGraph::Input work) const { return held(work) || file_exists(path_of(work)); }

std::unique_ptr<WorkWriter> WorkFiles::create(PackGraph::Input work, WorkHome home) {
  if (home == WorkHome::memory) return std::make_unique<HeldWriter>(*this, work);
  return std::make_unique<DiskWriter>(path_of(work),
                                      folder_.label_of(graph_.pack(work.pack), work.content, detail_),
                                      detail_, home == WorkHome::synced_disk);
}

std::shared_ptr<const WorkReader> WorkFiles::open(PackGraph::Input work) const {
  if (auto reader = held(work)) return reader;
  auto file = folder_.open(graph_.pack(work.pack), work.content, detail_);
  if (!file) throw LostInput(path_of(work));
  return std::make_shared<DiskReader>(std::move(file));
}

void WorkFiles::release(PackGraph::Input work) {
  const std::lock_guard lock(mutex_);
  held_.erase(work);
}

PackInputs::PackInputs(const WorkFiles& work, int pack)
    : graph_(work.graph()), material_(graph_.pack(pack).material), detail_(work.detail()) {
  for (const PackGraph::Input input : graph_.inputs_of(pack))
    reach_.include((files_[input.pack] = work.open(input))->reach());
}

WorkCells PackInputs::read(const Block& block, Bytes& buffer) const {
  const Layout& layout = graph_.layout();
  const PointSet first = layout.flock(block, 0);
  if (layout.rules().is_scattered(layout.to_board(first)))
    return barred_cells(layout.flocks_in(block), layout.slots(first.size()), detail_, buffer);
  const Material material = first.size() > material_.on_board ? material_.after_drop() : material_;
  return files_.at(graph_.pack_holding(first, material.in_hand))->read(first.bits(), buffer);
}

}  // namespace foxgeese
