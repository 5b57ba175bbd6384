#include "solver/store/work_files.hpp"

namespace foxgeese {
namespace {

constexpr std::size_t kHeader = 2;  // the coding's tag, and a byte that keeps wide codes aligned

}  // namespace

void write_work(ChunkWriter& file, std::uint64_t key, Coding coding, ByteView cells) {
  file.add(key, [&](Bytes& out) {
    out.insert(out.end(), kHeader, coding.tag());
    out.insert(out.end(), cells.begin(), cells.end());
  });
}

WorkCells read_work(const ChunkFile& file, std::uint64_t key, Bytes& buffer) {
  const ByteView payload = file.read(key, buffer);
  const std::optional<Coding> coding = Coding::from_tag(payload[0]);
  if (!coding || payload.size() < kHeader)
    throw DamagedTable(file.path(), "is damaged: a block cannot be decoded");
  return {*coding, payload.subspan(kHeader)};
}

PackInputs::PackInputs(const PackGraph& graph, const Folder& folder, int pack, Detail detail)
    : graph_(graph) {
  for (const auto& [input, content] : graph.inputs_of(pack)) {
    auto file = folder.open(graph.pack(input), content, detail);
    if (!file) throw LostInput(folder.path_of(graph.pack(input), content, detail));
    reach_.include(file->directory().reach);
    files_.emplace(input, std::move(file));
  }
}

WorkCells PackInputs::read(const Block& block, Bytes& buffer) const {
  const PointSet first = graph_.layout().flock(block, 0);
  return read_work(*files_.at(graph_.pack_holding(first)), first.bits(), buffer);
}

}  // namespace foxgeese
