#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <vector>

#include "core/store/once.hpp"
#include "solver/store/big_array.hpp"
#include "solver/kernels/sweeps/placements/flock.hpp"
#include "solver/kernels/sweeps/placements/shuffle.hpp"

namespace foxgeese::placements {

// How moves renumber the placements of some foxes among so many slots. A placement is a set of slots,
// numbered by number_of_set(). Three foxes among five slots:
//
//   number    0    1    2    3    4    5    6    7    8    9
//   slots    012  013  023  123  014  024  124  034  134  234
//
// None of this depends on the board, so all flocks of a layer share it.
class PlacementMaps {
 public:
  static std::shared_ptr<const PlacementMaps> shared(int slots, int foxes, bool for_vectors);
  static std::uint64_t most_bytes(int slots, int foxes);
  PlacementMaps(int slots, int foxes, bool for_vectors);

  // The placements of this many of the foxes.
  std::span<const PointSet> sets(int foxes) const { return levels_[foxes].sets; }
  // For each placement of all foxes but one: its number once the last is put in this slot, or 0 if that is
  // taken.
  const std::uint32_t* with_last_in(int slot) const { return levels_[foxes_ - 1].with(slot); }

  // A goose steps into the slot `blocked`, and the point that it leaves becomes the slot `vacated`.
  const Shuffle& goose_step(int blocked, int vacated) const { return made(Side::geese, blocked, vacated); }
  // A goose is dropped into this slot; or one is captured, and its point becomes this slot. The one slot that
  // the other flock lacks can be thought of as the highest, where no fox stands.
  const Shuffle& drop(int slot) const { return goose_step(slot, slots_ - 1); }
  const Shuffle& capture(int slot) const { return goose_step(slots_, slot); }
  // A fox steps between two slots, either way.
  const Shuffle& fox_step(int lower, int higher) const { return made(Side::fox, lower, higher); }

  // For any other change of the first `count` slots: calls `take(number, new number)` for each placement of
  // this many foxes among them. The new slots may be one more than all.
  template <class Take>
  void for_each_image(const SlotMap& slots, int count, int foxes, const Take take) const {
    if (foxes == 0) return take(0, 0);
    thread_local std::array<std::vector<std::uint32_t>, kMostFoxes> buffers;
    const std::uint32_t* fewer = sized(buffers[0], 1);
    for (int level = 1; level < foxes; ++level) {
      std::uint32_t* const images = sized(buffers[level], levels_[level].sets.size());
      add_a_fox(fewer, slots, count, level, [=](std::size_t at, std::uint32_t image) { images[at] = image; });
      fewer = images;
    }
    add_a_fox(fewer, slots, count, foxes, take);
  }

 private:
  // The placements of one number of foxes.
  struct Level {
    std::vector<PointSet> sets;
    std::size_t wider = 0;  // how many there are with one slot more
    std::vector<std::uint32_t>
        joined;  // for each slot, and each of those: its number with one more fox there

    const std::uint32_t* with(int slot) const { return &joined[slot * wider]; }
  };

  struct Lazy {
    Once making;
    Shuffle shuffle;
  };

  // The placements with one highest slot go through the first placements of one fox fewer.
  template <class Take>
  void add_a_fox(const std::uint32_t* fewer, const SlotMap& slots, int count, int foxes,
                 const Take take) const {
    std::size_t first = 0;
    for (int highest = foxes - 1; highest < count; ++highest) {
      const std::uint32_t* const with = levels_[foxes - 1].with(slots[highest]);
      const std::size_t rests = kPascalsTriangle[highest][foxes - 1];
#pragma GCC unroll 4
      for (std::size_t rest = 0; rest < rests; ++rest) take(first + rest, with[fewer[rest]]);
      first += rests;
    }
  }

  const Shuffle& made(Side mover, int one, int other) const {
    Lazy& lazy = shuffles_[static_cast<int>(mover)][one * (slots_ + 1) + other];
    lazy.making.run([&] { lazy.shuffle = make(mover, one, other); });
    return lazy.shuffle;
  }
  [[gnu::noinline]] Shuffle make(Side mover, int one, int other) const;

  int slots_;
  int foxes_;
  bool for_vectors_;
  std::vector<Level> levels_;
  mutable std::array<std::vector<Lazy>, 2> shuffles_;
};

}  // namespace foxgeese::placements
