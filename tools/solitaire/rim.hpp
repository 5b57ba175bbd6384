#pragma once

#include <array>
#include <bitset>

#include "tools/solitaire/puzzle.hpp"

namespace foxgeese::solitaire {

inline constexpr int kMaxFreePoints = 9;
inline constexpr int kMaxRimPoints = kMaxFreePoints + 4;

// A split of the board into a rim and a middle. Rim points weigh nothing, and every jump either
// stays on the rim or makes the pegs lighter. So one pass over the middle's patterns, by weight,
// meets every position after all those that lead to it. The weights on the cross:
//
//         0 0 0
//         3 3 3
//     0 3 2 2 2 3 0
//     0 3 2 2 2 3 0
//     0 3 2 2 2 3 0
//         3 3 3
//         0 0 0
struct Rim {
  PointSet points;
  // Within a colour class, the pegs on these and in the middle decide the rest of the rim.
  PointSet free;
  std::bitset<kColours> colours = 1;  // that pegs on the rim can have
  std::array<int, kMaxPoints> weights{};

  int weight_of(PointSet pegs) const;
  // The least colour that differs from this one by a colour of the rim.
  Colour shade_of(Colour colour) const;
};

Rim choose_rim(const Board& board);

}  // namespace foxgeese::solitaire
