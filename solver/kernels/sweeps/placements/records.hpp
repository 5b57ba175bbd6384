#pragma once

#include <cstring>

#include "solver/kernels/flock_array.hpp"
#include "solver/kernels/successors.hpp"
#include "solver/kernels/sweeps/placements/flock.hpp"
#include "solver/kernels/sweeps/sweeps.hpp"

namespace foxgeese::placements {

// The cells of a slice: how they start from the solved slices that its moves lead to, and what is written
// from them. Unless the slice is held whole, only the block that a thread is working on is in memory.
template <class CellsType>
class Records {
 public:
  explicit Records(const SliceWork& work)
      : work_(work),
        layout_(work.layout()),
        cells_(work),
        captures_of_a_flock_(cells_.captures_of_a_flock()),
        whole_(work.kind().is_held_whole()),
        writes_captures_(work.after_jump != nullptr && work.moves.jumps_on()),
        keeps_captures_(CellsType::kMayKeepCaptures && whole_ && writes_captures_ &&
                        is_roomy(layout_, work.map.flocks())),
        replies_(work.map, cells_.reply_bytes(), whole_),
        records_(work.map, cells_.record_bytes(), whole_),
        captures_(work.map, captures_of_a_flock_, keeps_captures_) {}

  const CellsType& cells() const { return cells_; }

  BlockView of(int index) const {
    const Block& block = work_.map.block(index);
    return {layout_.patterns(block.shape),
            layout_.points() - block.outer,
            records_.of(index),
            replies_.of(index),
            cells_.record_bytes(),
            cells_.reply_bytes()};
  }

  bool holds_fort(PointSet free) const { return work_.moves.fort_is_held_by(layout_.points() - free); }

  void start(int block) const {
    const BlockView view = of(block);
    std::memset(view.replies, 0, replies_.size_of(block));
    std::memset(view.records, 0, records_.size_of(block));
    const Capture* captures = gather_captures(block);
    for (int index = 0; index < view.flocks(); ++index) {
      const Flock flock = view(index);
      holds_fort(flock.free) ? cells_.hold_fort(flock)
                             : cells_.start(flock, captures + index * captures_of_a_flock_);
    }
    if (work_.solved != nullptr) {
      take_values(work_.read_solved(block), view);
    } else if (whole_) {
      gather_advances(work_.map.block(block), view);
    } else if constexpr (CellsType::kTakesDrops) {
      gather_drops(work_.map.block(block), view);
    }
    for (int index = 0; index < view.flocks(); ++index) {
      if (!holds_fort(view.free(index))) cells_.first_reply(view(index));
    }
  }

  BlockCells cells_of(int block) const {
    thread_local std::array<Bytes, 3> buffers;
    const BlockView view = of(block);
    const auto side = [&, bytes = cell_bytes()](std::uint8_t* Flock::*values, Bytes& buffer) {
      std::uint8_t* cells = sized(buffer, view.flocks() * bytes);
      for (int index = 0; index < view.flocks(); ++index)
        cells_.write_cell(view(index).*values, cells + index * bytes);
      return ByteView(cells, view.flocks() * bytes);
    };
    BlockCells cells{side(&Flock::record, buffers[0]), side(&Flock::reply, buffers[1])};
    if (work_.after_jump == nullptr) return cells;

    if (writes_captures_ && whole_ && !keeps_captures_) Cpu::run([&] { gather_captures(block); });
    std::uint8_t* rows = sized(buffers[2], cells_.most_after_jump_bytes(view.flocks()));
    cells.after_jump = {
        rows, cells_.write_after_jump(view, writes_captures_ ? captures_.of(block) : nullptr, rows)};
    return cells;
  }

 private:
  using Cpu = typename CellsType::Cpu;
  using Capture = typename CellsType::Capture;

  std::size_t cell_bytes() const { return work_.coding.cell_bytes(layout_.slots(work_.map.geese())); }

  const Capture* gather_captures(int block) const {
    const BlockView view = of(block);
    Capture* captures = captures_.of(block);
    std::memset(captures, 0, view.flocks() * captures_of_a_flock_ * sizeof(Capture));
    const std::size_t of_a_flock = captures_of_a_flock_;
    const std::uint8_t* after = nullptr;
    const auto load = [&](const Successor& successor) { after = work_.read_successor(successor.block); };
    for_each_jump(work_, work_.map.block(block), load, [&](const BlockJump jump) {
      for (const FlockMove move : jump.flocks) {
        cells_.add_jump(captures + move.flock * of_a_flock, jump.start_place + move.place,
                        {after, move.other, jump.landing_place + move.other_place},
                        {view(move.flock), jump.from, jump.over, jump.to, jump.symmetry});
      }
    });
    return captures;
  }

  void gather_advances(const Block& block, const BlockView& view) const {
    const std::size_t bytes = cell_bytes();
    const bool may_hold_fort = holds_fort(view.open - layout_.inner());
    const std::uint8_t* after = nullptr;
    const auto load = [&](const Successor& successor) { after = work_.read_successor(successor.block); };
    const auto add = [&](GooseStep step, const Successor& successor, std::span<const FlockMove> flocks) {
      const int symmetry = successor.symmetry;
      const PointMap& turn = layout_.turn(symmetry);
      const std::span<const Pattern> patterns = layout_.patterns(successor.block.shape);
      for (const FlockMove move : flocks) {
        const Flock flock = view(move.flock);
        if (may_hold_fort && holds_fort(flock.free)) continue;
        const int other = symmetry == 0 ? move.other : layout_.index_of(turn.of_low(patterns[move.other]));
        cells_.add_advance(flock, after + other * bytes, {flock.free, step.from, step.to, symmetry});
      }
    };
    for_each_advance(work_.moves, block, load, add);
  }

  void gather_drops(const Block& block, const BlockView& view) const {
    const std::size_t bytes = work_.coding.cell_bytes(layout_.slots(work_.map.geese() + 1));
    const std::uint8_t* after = nullptr;
    const auto load = [&](const Successor& successor) { after = work_.read_successor(successor.block); };
    for_each_drop(work_.moves, block, load, [&](int index, int other, Point to, int symmetry) {
      if (!holds_fort(view.free(index))) cells_.add_drop(view(index), after + other * bytes, to, symmetry);
    });
  }

  void take_values(const std::uint8_t* solved, const BlockView& view) const {
    for (int index = 0; index < view.flocks(); ++index)
      cells_.take_values(view(index), solved + index * cell_bytes());
  }

  const SliceWork& work_;
  const Layout& layout_;
  CellsType cells_;
  std::size_t captures_of_a_flock_;
  bool whole_;
  bool writes_captures_;  // whether the after-jump file needs each fox's own captures
  bool keeps_captures_;   // from the start until then
  FlockArray<std::uint8_t> replies_;
  FlockArray<std::uint8_t> records_;
  FlockArray<Capture> captures_;
};

}  // namespace foxgeese::placements
