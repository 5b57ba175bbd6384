#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "solver/kernels/block_moves.hpp"
#include "solver/store/big_array.hpp"

namespace foxgeese {

// The reversible steps that take a block's flocks into one other block of the slice.
struct Link {
  static constexpr std::uint8_t kInner = 0xFF;

  std::uint32_t block : 29;
  std::uint32_t symmetry : 3;  // takes the flock after the move to the stored one
  std::uint8_t from;           // an outer point, or kInner
  std::uint8_t to;
  Pattern inner;  // the points that kInner stands for
};
static_assert(kMostSymmetries <= 1 << 3 && kMaxPoints < Link::kInner);

inline constexpr std::size_t kMostLinks = 255;  // of a block

// In memory a block is padded to whole groups of flocks. A group's words fill a cache line.
inline constexpr int kGroup = 8;
constexpr int groups_of(int flocks) { return (flocks + kGroup - 1) / kGroup; }

// The blocks of one slice in their order in memory, and the links between them.
class SliceMap {
 public:
  SliceMap(const BlockMoves& moves, Slice slice, bool with_links, Arena& arena);

  // For all that is as large as the slice.
  Arena& arena() const { return arena_; }

  Slice slice() const { return slice_; }
  int geese() const { return geese_; }
  int blocks() const { return static_cast<int>(blocks_.size()); }
  const Block& block(int index) const { return blocks_[index]; }
  int images_of(int index) const { return images_[index]; }
  std::uint64_t flocks() const { return firsts_.back(); }
  std::uint64_t first_flock(int index) const { return firsts_[index]; }
  // The block with these outer geese, which must be a stored one.
  int index_of(PointSet outer) const;

  // By their symmetries, so those that need none come first.
  std::span<const Link> links(int index) const { return {&links_[link_starts_[index]], link_counts_[index]}; }
  // Each link has a number below link_numbers().
  std::size_t first_link(int index) const { return link_starts_[index]; }
  std::size_t link_numbers() const { return link_starts_.back(); }

  // Runs of blocks that are each worth a thread's while: batch b is from batches()[b] to batches()[b + 1].
  const std::vector<int>& batches() const { return batches_; }

 private:
  void list_blocks(const Layout& layout, Slice slice);
  void link_blocks(const BlockMoves& moves);

  Arena& arena_;
  Slice slice_;
  int geese_ = 0;
  std::vector<Block> blocks_;  // by their outer geese
  std::vector<std::uint8_t> images_;
  std::vector<std::uint64_t> firsts_;
  std::vector<int> batches_;
  BigArray<Link> links_;
  std::vector<std::size_t> link_starts_;
  std::vector<std::uint8_t> link_counts_;
};

}  // namespace foxgeese
