#pragma once

// Solves a slice in place. Every position starts as a draw, and a flock is worked out again whenever a flock
// that it leads to has changed, until none changes. Values only move away from the draw, so any order of
// work, on any number of threads, ends in the same values. A win may be found by a long way first, and is
// then shortened.
//
// The loop knows only of blocks and of changes. What a flock's values look like is up to the cell type.

#include "solver/kernels/kernel.hpp"
#include "solver/kernels/sweeps/growth_log.hpp"

namespace foxgeese {

// One visit to a block. Meanwhile no other thread writes to it, or to the blocks that it is linked to.
class Visit {
 public:
  // `last_visit` is the time of the block's last one, or 0.
  Visit(const GrowthLog& log, int block, std::uint64_t last_visit, bool backwards)
      : log_(log), block_(block), last_visit_(last_visit), backwards_(backwards) {}

  int block() const { return block_; }
  bool is_first() const { return last_visit_ == 0; }
  // Sweeps go to and fro. Values spread fastest if a visit takes the flocks in the same direction.
  bool backwards() const { return backwards_; }

  bool has_changes_in(int other) const { return log_.has_changes(other, last_visit_); }
  // The flocks of a linked block, or of this one, that have changed since this block last looked.
  std::size_t changes_in(int other) const {
    std::size_t count = 0;
    log_.for_each_word(other, last_visit_,
                       [&](int /*first*/, GrowthWord word) { count += word.any().size(); });
    return count;
  }
  template <class Take>
  void for_each_change(int other, const Take& take) const {
    log_.for_each_word(other, last_visit_, [&](int first, GrowthWord word) {
      for (int bit : word.any())
        take(first + bit, Growth{PointSet(word.geese_wins).has(bit), PointSet(word.fox_wins).has(bit)});
    });
  }
  // Only those in which this side's wins have grown.
  template <class Take>
  void for_each_change(int other, Side winner, const Take& take) const {
    log_.for_each_word(other, last_visit_, [&](int first, GrowthWord word) {
      for (int bit : PointSet(winner == Side::geese ? word.geese_wins : word.fox_wins)) take(first + bit);
    });
  }

  // What this visit changes.
  void note(unsigned flock, Growth change) {
    changes_[flock / 64].geese_wins |= std::uint64_t{change.geese_wins} << flock % 64;
    changes_[flock / 64].fox_wins |= std::uint64_t{change.fox_wins} << flock % 64;
  }
  // The same for a bit of each flock from `first` on, within one word, if the winners are not told apart.
  void note_all(unsigned first, std::uint64_t flocks) {
    changes_[first / 64].geese_wins |= flocks << first % 64;
    changes_[first / 64].fox_wins |= flocks << first % 64;
  }
  const BlockGrowth& changes() const { return changes_; }
  bool has_changed() const {
    return std::ranges::any_of(changes_, [](GrowthWord word) { return !word.any().empty(); });
  }

 private:
  const GrowthLog& log_;
  int block_;
  std::uint64_t last_visit_;
  bool backwards_;
  BlockGrowth changes_;
};

enum class BlockState {
  due,      // it has work left of its own
  at_rest,  // until a linked block changes
  settled,  // nothing can change it now
};

// A block's cells as the files hold them.
struct BlockCells {
  ByteView values;      // with the geese to move
  ByteView replies;     // with the fox to move, plus the goose's step that leads here
  ByteView after_jump;  // the better of stopping and jumping on; it may be empty if it is not wanted
};

// The cells of one slice, of some type. Threads call these for different blocks at once.
class SweptCells {
 public:
  virtual ~SweptCells() = default;

  // Fills in what is known from the moves that leave the slice. That is all, unless it is held whole.
  virtual void start(int block) = 0;
  // Straight after that: changes for the first visits to take up, unless they try every step anyway.
  virtual void note_start(Visit& /*visit*/) const {}
  // Brings the flocks up to date with the changes that they lead to. It may throw ScaleOverflow.
  virtual BlockState update(Visit& visit) = 0;
  // The last chance to throw that, once all blocks are at rest.
  virtual void check_scale(int /*block*/) const {}
  // They last until the thread's next call.
  virtual BlockCells cells_of(int block) const = 0;
};

Summary solve_by_sweeps(const SliceWork& work, SweptCells& cells);

}  // namespace foxgeese
