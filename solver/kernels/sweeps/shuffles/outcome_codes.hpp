#pragma once

// Between the outcomes of a file, a bit for each placement and winner, and codes on a scale. A win of the
// geese becomes 1, and one of the fox the top code. Both sides need slack after them.

#include <algorithm>
#include <cstdint>
#include <limits>
#include <type_traits>

#include "core/tables/coding.hpp"
#include "solver/kernels/simd/cpu.hpp"
#include "solver/kernels/sweeps/shuffles/format.hpp"

namespace foxgeese::placements {

template <class Cpu, class Code>
void unpack_outcomes(const FilePart& part, Code draw, Code* codes) {
  const std::size_t size = part.count;
  const std::uint8_t* const cell = part.cell + part.first / 8;
  const std::uint8_t* const fox_wins = cell + Coding::bytes_for_bits(static_cast<int>(part.size));
  if constexpr (std::is_same_v<Cpu, VectorCpu>) {
    [=]() FOXGEESE_VECTOR {
      for (std::size_t at = 0; at < size; at += Vector::kBytes) {
        const Vector others = Vector::all(draw) | Vector::mask_of(word_at(fox_wins + at / 8));
        choose(Vector::mask_of(word_at(cell + at / 8)), Vector::all(1), others).store(codes + at);
      }
    }();
  } else {
    for (std::size_t at = 0; at < size; ++at) {
      const auto is_set = [&](const std::uint8_t* bits) { return (bits[at / 8] >> at % 8 & 1) != 0; };
      codes[at] = is_set(cell) ? 1 : is_set(fox_wins) ? std::numeric_limits<Code>::max() : draw;
    }
  }
}

// It spills into the next cell, so cells are packed in order.
template <class Cpu, class Code>
void pack_outcomes(const Code* codes, std::size_t size, Code draw, std::uint8_t* cell) {
  const std::size_t half = Coding::bytes_for_bits(static_cast<int>(size));
  if constexpr (std::is_same_v<Cpu, VectorCpu>) {
    [=]() FOXGEESE_VECTOR {
      const Vector draws = Vector::all(draw);
      for (std::uint8_t* bits : {cell, cell + half}) {
        for (std::size_t at = 0; at < size; at += Vector::kBytes) {
          const Vector some = Vector::load(codes + at);
          const Vector no_win = where_equal(bits == cell ? lower(some, draws) : higher(some, draws), draws);
          const auto count = static_cast<int>(std::min<std::size_t>(size - at, Vector::kBytes));
          put_word(bits + at / 8, (PointSet::first(count) - PointSet(no_win.bits())).bits());
        }
      }
    }();
  } else {
    std::fill_n(cell, 2 * half, 0);
    for (std::size_t at = 0; at < size; ++at) {
      cell[at / 8] |= static_cast<int>(codes[at] < draw) << at % 8;
      cell[half + at / 8] |= static_cast<int>(codes[at] > draw) << at % 8;
    }
  }
}

}  // namespace foxgeese::placements
