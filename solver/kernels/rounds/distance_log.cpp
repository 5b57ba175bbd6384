#include "solver/kernels/rounds/distance_log.hpp"

#include <algorithm>
#include <utility>

namespace foxgeese::rounds {

DistanceLog::DistanceLog(const SliceWork& work)
    : work_(work),
      entry_bytes_(Coding::bytes_for_bits(kFlockBits + work.layout().slots(work.map.geese()))),
      spool_(work.spare, work.folder),
      spooled_(work.map.batches().size()) {}

std::size_t DistanceLog::batch_of(int first_block) const {
  return std::ranges::lower_bound(work_.map.batches(), first_block) - work_.map.batches().begin();
}

void DistanceLog::end_batch(int first_block, int code) {
  Chunk& chunk = chunks_.local();
  if (chunk.size == 0) return;
  const ByteView bytes(sized(chunk.bytes, 0), std::exchange(chunk.size, 0));
  spooled_[batch_of(first_block)].push_back({spool_.add(bytes), code});
}

DistanceLog::Replay::Replay(const DistanceLog& log, int first_block) : entry_bytes_(log.entry_bytes_) {
  thread_local std::vector<Bytes> buffers;
  const std::vector<Spooled>& chunks = log.spooled_[log.batch_of(first_block)];
  buffers.resize(std::max(buffers.size(), chunks.size()));
  for (const auto& [place, code] : chunks)
    cursors_.push_back({log.spool_.read(place, buffers[cursors_.size()]), code});
}

}  // namespace foxgeese::rounds
