#pragma once

#include <array>
#include <cstdint>

#include "tools/solitaire/position_set.hpp"

namespace foxgeese::solitaire {

// Indexed by the number of pegs.
using ByPegs = std::array<std::uint64_t, kMaxPoints + 1>;

struct Tally {
  ByPegs positions{};
  ByPegs up_to_symmetry{};
};

Tally tally(const PositionSet& set);

}  // namespace foxgeese::solitaire
