#pragma once

#include "solver/store/big_array.hpp"
#include "tools/solitaire/limits.hpp"
#include "tools/solitaire/peg_index.hpp"

namespace foxgeese::solitaire {

// Positions of a puzzle, a bit for each. A pass fills a block from its finished neighbours, so
// the blocks of one weight can be shared among threads without locks.
class PositionSet {
 public:
  // The positions that can be reached. The puzzle and the index must outlive the set.
  PositionSet(const Puzzle& puzzle, const PegIndex& peg_index, const Limits& limits);
  // Drops those from which the finish cannot be reached.
  void keep_winning(const Limits& limits);

  const Puzzle& puzzle() const { return puzzle_; }
  const PegIndex& peg_index() const { return peg_index_; }
  static std::uint64_t bytes(const PegIndex& peg_index) { return peg_index.blocks() * sizeof(Block); }

  const Block& block(std::size_t index) const { return blocks_[index]; }
  bool has(const Place& place) const {
    return peg_index_.covers(place) && blocks_[peg_index_.index_of(place.middle)].has(place.slot);
  }
  bool has(PointSet pegs) const { return has(peg_index_.place_of(pegs)); }
  // The slots of this block in which the puzzle is finished.
  Block finished(const Middle& middle) const;

 private:
  const Puzzle& puzzle_;
  const PegIndex& peg_index_;
  std::vector<Place> finishes_;
  Arena arena_;
  BigArray<Block> blocks_;
};

}  // namespace foxgeese::solitaire
