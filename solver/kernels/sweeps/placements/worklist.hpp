#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include "solver/kernels/sweeps/placements/flock.hpp"

namespace foxgeese::placements {

// Why a flock is to be worked out again, in bits that each type of cell defines.
using Reasons = std::uint8_t;

// The flocks of one block that are to be taken up, and why.
class Worklist {
 public:
  explicit Worklist(int flocks) : words_((flocks + 63) / 64) {
    std::fill_n(reasons_.begin(), flocks, 0);
    std::fill_n(due_.begin(), words_, 0);
  }

  Reasons reasons(int index) const { return reasons_[index]; }
  void add(unsigned index, Reasons reasons) {
    reasons_[index] |= reasons;
    due_[index / 64] |= std::uint64_t{reasons != 0} << index % 64;
  }

  // Calls `take_up(index, reasons)`, which may add more, until none is left. It goes to and fro.
  template <class TakeUp>
  void work_off(bool backwards, const TakeUp& take_up) {
    for (bool busy = true; std::exchange(busy, false); backwards = !backwards) {
      for (int turn = 0; turn < words_; ++turn) {
        const int word = backwards ? words_ - 1 - turn : turn;
        for (PointSet due(due_[word]); !due.empty(); busy = true) {
          const int bit = backwards ? due.highest() : due.lowest();
          due_[word] ^= std::uint64_t{1} << bit;
          take_up(64 * word + bit, std::exchange(reasons_[64 * word + bit], 0));
          const PointSet below = PointSet::first(bit);
          due = backwards ? PointSet(due_[word]) & below : PointSet(due_[word]) - below;
        }
      }
    }
  }

 private:
  int words_;
  std::array<Reasons, kMostFlocksInBlock> reasons_;
  std::array<std::uint64_t, kMostWordsInBlock> due_;
};

}  // namespace foxgeese::placements
