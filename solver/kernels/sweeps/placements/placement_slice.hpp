#pragma once

#include <algorithm>
#include <vector>

#include "solver/kernels/sweeps/placements/goose_steps.hpp"
#include "solver/kernels/sweeps/placements/records.hpp"
#include "solver/kernels/sweeps/placements/worklist.hpp"

namespace foxgeese::placements {

inline constexpr std::uint64_t kSweepingBytes = 2;  // for a flock's changes, and for whether it is settled

// The block that is being visited.
struct OpenBlock {
  BlockView view;
  const InnerSteps& inner;
  bool* settled;  // for each flock: whether nothing can change it now
  Worklist worklist{view.flocks()};
};

// A slice as the sweeps see it. After its first, a visit to a block takes up only the predecessors of what
// has changed, so a long thin tail of sweeps costs little.
//
// A visit follows the geese's wins through its block to the end. The fox's wait for the next visit, because
// each makes its predecessors try all their steps again, and by then more of those steps have changed.
template <class CellsType, class Visitor>
class PlacementSlice : public SweptCells {
 public:
  explicit PlacementSlice(const SliceWork& work)
      : work_(work),
        records_(work),
        settled_(work.map.arena(), work.kind().is_held_whole() ? work.map.flocks() : 0),
        inner_(work.layout().shapes()) {
    for (int block = 0; work.kind().is_held_whole() && block < work.map.blocks(); ++block) {
      const int shape = work.map.block(block).shape;
      if (!inner_[shape].listed()) inner_[shape] = InnerSteps(work.moves, shape);
    }
  }

  void start(int block) override {
    Cpu::run([&] { records_.start(block); });
  }
  void note_start(Visit& visit) const override {
    Cpu::run([&] {
      const BlockView view = records_.of(visit.block());
      for (int flock = 0; flock < view.flocks(); ++flock)
        visit.note(flock, records_.cells().first_wins(view(flock)));
    });
  }
  BlockState update(Visit& visit) override {
    const BlockView view = records_.of(visit.block());
    const std::span settled(&settled_[work_.map.first_flock(visit.block())], view.flocks());
    for (int flock = 0; visit.is_first() && flock < view.flocks(); ++flock)
      settled[flock] = records_.holds_fort(view.free(flock));
    Cpu::run([&] {
      OpenBlock block{view, inner_[work_.map.block(visit.block()).shape], settled.data()};
      Visitor(work_, records_, visit, block).run();
    });
    if (std::ranges::find(settled, false) == settled.end()) return BlockState::settled;
    const auto has_fox_wins = [](GrowthWord word) { return word.fox_wins != 0; };
    return std::ranges::any_of(visit.changes(), has_fox_wins) ? BlockState::due : BlockState::at_rest;
  }
  void check_scale(int block) const override { records_.cells().check_scale(records_.of(block)); }
  BlockCells cells_of(int block) const override {
    BlockCells cells;
    Cpu::run([&] { cells = records_.cells_of(block); });
    return cells;
  }

 private:
  using Cpu = typename CellsType::Cpu;

  const SliceWork& work_;
  Records<CellsType> records_;
  BigArray<bool> settled_;
  std::vector<InnerSteps> inner_;  // by shape
};

template <class CellsType, template <class> class Visitor>
Summary solve_placements(const SliceWork& work) {
  PlacementSlice<CellsType, Visitor<CellsType>> cells(work);
  return solve_by_sweeps(work, cells);
}

}  // namespace foxgeese::placements
