#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <vector>

#include "solver/kernels/sweeps/placements/flock.hpp"
#include "solver/kernels/sweeps/shuffles/shuffle.hpp"
#include "solver/store/big_array.hpp"

namespace foxgeese::placements {

// Where no goose is on the board there is no capture, and no further slot to count with.
constexpr int slots_after_capture(int slots) { return std::min(slots + 1, kMaxPoints); }

// The placements of some foxes among so many slots, and how moves renumber them. A placement is a set of
// slots, numbered by number_of_set(). Three foxes among five slots:
//
//   number    0    1    2    3    4    5    6    7    8    9
//   slots    012  013  023  123  014  024  124  034  134  234
//
// None of this depends on the board, so all flocks of a layer share it.
class Placements {
 public:
  // Vector code can renumber placements that stay within so many slots.
  static constexpr int kMostSlotsForVectors = Vector::kHalf;

  Placements(int slots, int foxes);

  int slots() const { return slots_; }
  int foxes() const { return foxes_; }
  std::size_t size() const { return sets_.size(); }
  std::size_t size_among(int slots) const { return binomial(slots, foxes_); }

  // A goose steps into the slot `blocked`, and the point that it leaves becomes the slot `vacated`.
  std::vector<Renumbering> goose_step(int blocked, int vacated) const;
  // A fox steps between two slots, either way. If they are the same, the fox that stands there stays.
  std::vector<Renumbering> fox_step(int one, int other) const;
  // To each place that a placement has in rows of this length: see AfterJumpShape.
  std::vector<Renumbering> to_rows(std::size_t row_length) const;

  // For any other change of the first `count` slots: calls `take(number, new number)` for each placement
  // among them. The new slots may be one more than all.
  template <class Take>
  void for_each_image(const SlotMap& slots, int count, const Take take) const {
    if (foxes_ == 0) return take(0, 0);
    thread_local std::array<std::vector<std::uint32_t>, kMostFoxes> buffers;
    const std::uint32_t* fewer = sized(buffers[0], 1);
    for (int foxes = 1; foxes < foxes_; ++foxes) {
      std::uint32_t* const images = sized(buffers[foxes], binomial(count, foxes));
      add_a_fox(fewer, slots, count, foxes, [=](std::size_t at, std::uint32_t image) { images[at] = image; });
      fewer = images;
    }
    add_a_fox(fewer, slots, count, foxes_, take);
  }

  // The same for a vector of placements at a time: `take(first number, new numbers / 16, new numbers % 16)`.
  template <class Take>
  FOXGEESE_VECTOR void for_each_vector_of_images(const SlotMap& slots, int count, const Take& take) const {
    if (foxes_ == 4) return vectors_of_images<4>(slots, count, take);
    if (foxes_ == 3) return vectors_of_images<3>(slots, count, take);
    foxes_ == 2 ? vectors_of_images<2>(slots, count, take) : vectors_of_images<1>(slots, count, take);
  }

 private:
  // What the first, second, ... fox adds to a placement's number from each slot, over 16 and the rest.
  static constexpr auto kTerms = [] {
    std::array<std::array<std::array<std::uint8_t, kMostSlotsForVectors>, 2>, kMostFoxes> terms{};
    for (int fox = 0; fox < kMostFoxes; ++fox) {
      for (int slot = 0; slot < kMostSlotsForVectors; ++slot) {
        terms[fox][0][slot] = binomial(slot, fox + 1) / 16;
        terms[fox][1][slot] = binomial(slot, fox + 1) % 16;
      }
    }
    return terms;
  }();

  // Each byte moves the foxes of one placement, sorts them, and adds up their terms.
  template <int kFoxes, class Take>
  FOXGEESE_VECTOR void vectors_of_images(const SlotMap& slots, int count, const Take& take) const {
    const Vector new_slots = Vector::load_twice(slots.data());
    for (std::size_t first = 0, size = size_among(count); first < size; first += Vector::kBytes) {
      std::array<Vector, kFoxes> sorted;
#pragma GCC unroll 4
      for (int fox = 0; fox < kFoxes; ++fox) {
        Vector highest = look_up(new_slots, Vector::load(&slots_of_[fox][first]));
#pragma GCC unroll 4
        for (int other = 0; other < fox; ++other) {
          const Vector earlier = sorted[other];
          sorted[other] = lower(earlier, highest);
          highest = higher(earlier, highest);
        }
        sorted[fox] = highest;
      }
      Vector sixteens = Vector::all(0);
      Vector rest = sorted[0];
#pragma GCC unroll 4
      for (int fox = 1; fox < kFoxes; ++fox) {
        sixteens = sixteens + look_up(Vector::load_twice(kTerms[fox][0].data()), sorted[fox]);
        rest = rest + look_up(Vector::load_twice(kTerms[fox][1].data()), sorted[fox]);
      }
      take(first, sixteens + rest.shifted_down<4>(), rest & Vector::all(15));
    }
  }

  // The placements with one highest slot go through the first placements of one fox fewer.
  template <class Take>
  void add_a_fox(const std::uint32_t* fewer, const SlotMap& slots, int count, int foxes,
                 const Take take) const {
    std::size_t first = 0;
    for (int highest = foxes - 1; highest < count; ++highest) {
      const std::uint32_t* const with =
          &joined_[foxes - 1][slots[highest] * kPascalsTriangle[slots_after_capture(slots_)][foxes - 1]];
      const std::size_t rests = kPascalsTriangle[highest][foxes - 1];
#pragma GCC unroll 4
      for (std::size_t rest = 0; rest < rests; ++rest) take(first + rest, with[fewer[rest]]);
      first += rests;
    }
  }

  int slots_;
  int foxes_;
  std::vector<PointSet> sets_;
  std::array<Bytes, kMostFoxes> slots_of_;  // for the first, second, ... fox of each placement
  // By a number of foxes, a slot, and a placement of those in one slot more: its number with a fox added
  // there.
  std::array<std::vector<std::uint32_t>, kMostFoxes> joined_;
};

}  // namespace foxgeese::placements
