#include "solver/kernels/kernel.hpp"

namespace foxgeese {
namespace {

const std::uint8_t* rescaled(Coding from, ByteView codes, Coding to) {
  thread_local Bytes buffer;
  std::uint8_t* ours = sized(buffer, codes.size() / from.scale().width * to.scale().width);
  rescale(from.scale(), codes, to.scale(), ours);
  return ours;
}

}  // namespace

const std::uint8_t* SliceWork::read_successor(const Block& block) const {
  thread_local Bytes buffer;
  const WorkCells cells = inputs.read(block, buffer);
  return cells.coding == coding ? cells.bytes.data() : rescaled(cells.coding, cells.bytes, coding);
}

const std::uint8_t* SliceWork::read_solved(int block) const {
  thread_local Cells cells;
  solved->read_block(map.block(block), cells);
  if (coding.has_distances()) return rescaled(cells.coding, cells.bytes, coding);
  cells = outcomes_of(cells, layout().slots(map.geese()));
  cells.bytes.resize(cells.bytes.size() + kSlack);
  return cells.bytes.data();
}

void SliceWork::write(Content content, int block, ByteView cells) const {
  if (content == Content::table) {
    if (table != nullptr) table->add(map.block(block), coding, cells);
  } else if (WorkWriter* file = content == Content::fox_to_move ? fox_to_move : after_jump) {
    file->add(layout().key_of(map.block(block)), {coding, cells});
  }
}

}  // namespace foxgeese
