#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>
#include <vector>

#include "solver/kernels/slice_map.hpp"

namespace foxgeese {

// How a flock's values with the fox to move have changed: whose wins have grown, or become shorter.
struct Growth {
  bool geese_wins = false;
  bool fox_wins = false;

  bool any() const { return geese_wins || fox_wins; }
};

// The changes of 64 flocks, a bit for each.
struct GrowthWord {
  std::uint64_t geese_wins = 0;
  std::uint64_t fox_wins = 0;

  PointSet any() const { return PointSet(geese_wins | fox_wins); }
};
inline constexpr int kMostWordsInBlock = (kMostFlocksInBlock + 63) / 64;
using BlockGrowth = std::array<GrowthWord, kMostWordsInBlock>;

// The changes of each block's last two visits, with the time of each. A block is visited at most once in a
// sweep, and its neighbours look here in every sweep, so they have all seen the older ones.
class GrowthLog {
 public:
  explicit GrowthLog(const SliceMap& map)
      : map_(map), times_(map.blocks()), words_(map.arena(), 2 * first_word(map.blocks())) {}

  void add(int block, int sweep, std::uint64_t time, const BlockGrowth& changes) {
    std::copy_n(changes.begin(), words_in(block), words_of(block, sweep % 2));
    times_[block][sweep % 2].store(time, std::memory_order_relaxed);
  }

  // What the block starts with. Its time is 0, so only first visits see it.
  void begin(int block, const BlockGrowth& changes) {
    for (int parity : {0, 1}) add(block, parity, 0, changes);
  }

  // Needs no lock.
  bool has_changes(int block, std::uint64_t since) const {
    return std::max(time_of(block, 0), time_of(block, 1)) >= since;
  }
  // Calls `visit(first flock, word)` for the changes at the time `since`, or later.
  template <class Visit>
  void for_each_word(int block, std::uint64_t since, const Visit& visit) const {
    if (!has_changes(block, since)) return;
    const GrowthWord* one = words_of(block, is_fresh(block, 0, since) ? 0 : 1);
    const GrowthWord* two = words_of(block, is_fresh(block, 1, since) ? 1 : 0);
    for (int word = 0, words = words_in(block); word < words; ++word) {
      visit(64 * word,
            GrowthWord{one[word].geese_wins | two[word].geese_wins, one[word].fox_wins | two[word].fox_wins});
    }
  }

 private:
  int words_in(int block) const {
    return static_cast<int>((map_.first_flock(block + 1) - map_.first_flock(block) + 63) / 64);
  }
  std::size_t first_word(int block) const { return map_.first_flock(block) / 64 + block; }
  GrowthWord* words_of(int block, int parity) const {
    return &words_[parity * first_word(map_.blocks()) + first_word(block)];
  }
  std::uint64_t time_of(int block, int parity) const {
    return times_[block][parity].load(std::memory_order_relaxed);
  }
  bool is_fresh(int block, int parity, std::uint64_t since) const { return time_of(block, parity) >= since; }

  const SliceMap& map_;
  std::vector<std::array<std::atomic<std::uint64_t>, 2>> times_;
  BigArray<GrowthWord> words_;
};

}  // namespace foxgeese
