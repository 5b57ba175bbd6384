#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>

#include "solver/kernels/sweeps/pairs/pair_sets.hpp"

namespace foxgeese::placements {

// A block of the after-jump file for outcomes. Each flock has two planes: where the fox is safe, and where
// it wins. A plane has a row for each slot of the jumper, with a bit for each slot of the other fox.
// Most rows are all 0 or all 1, so only those that differ from their plane's usual row are stored:
//
//   for each plane    4 bytes: twice the offset of its rows, plus 1 if the usual row is all 1
//                     a bit for each row that is stored, in whole bytes
//   then the rows     each in whole bytes
class JumpRows {
 public:
  static constexpr int kSafe = 0;
  static constexpr int kWinning = 1;
  static constexpr int kPlanes = 2;

  explicit JumpRows(int slots)
      : slots_(slots),
        row_bytes_(Coding::bytes_for_bits(slots - 1)),
        header_bytes_(sizeof(std::uint32_t) + Coding::bytes_for_bits(slots)) {}

  // Where the rows begin, and where they end at the latest. A word's room lies before them.
  std::size_t headers(std::size_t flocks) const {
    return flocks * kPlanes * header_bytes_ + sizeof(std::uint64_t);
  }
  std::size_t most_bytes(std::size_t flocks) const {
    return headers(flocks) + flocks * kPlanes * slots_ * row_bytes_;
  }

  // About a third of the rows are stored.
  std::size_t usual_bytes_of_a_flock() const { return kPlanes * (header_bytes_ + slots_ * row_bytes_ / 3); }

  // Bits past the row's end mean nothing.
  std::uint64_t read(const Landing& landing, int plane) const {
    const std::uint8_t* header = landing.block + (landing.flock * kPlanes + plane) * header_bytes_;
    const auto start = static_cast<std::uint32_t>(word_at(header));
    const PointSet stored(word_at(header + sizeof start));
    const std::uint64_t row =
        word_at(landing.block + start / 2 + place_among(stored, landing.slot) * row_bytes_);
    return (row & -std::uint64_t{stored.has(landing.slot)}) ^ -std::uint64_t{start & 1};
  }

  // Writes a plane's rows from `end` on, and gives the new end. Planes are written in order.
  template <class RowAt>
  std::size_t write(std::uint8_t* block, std::size_t flock, int plane, std::size_t end, bool mostly_ones,
                    const RowAt& row_at) const {
    const std::uint64_t usual = mostly_ones ? PointSet::first(slots_ - 1).bits() : 0;
    std::array<std::uint64_t, kMaxPoints> differences;
    std::uint64_t stored = 0;
    for (int slot = slots_ - 1; slot >= 0; --slot) {
      differences[slot] = row_at(slot) ^ usual;
      stored = 2 * stored + (differences[slot] != 0 ? 1 : 0);
    }
    std::uint8_t* header = block + (flock * kPlanes + plane) * header_bytes_;
    put_word(header, 2 * end + (mostly_ones ? 1 : 0));
    put_word(header + sizeof(std::uint32_t), stored);
    const std::size_t row_bytes = row_bytes_;
    for (int slot : PointSet(stored)) {
      put_word(block + end, differences[slot]);
      end += row_bytes;
    }
    return end;
  }

 private:
  int slots_;
  std::size_t row_bytes_;
  std::size_t header_bytes_;
};

}  // namespace foxgeese::placements
