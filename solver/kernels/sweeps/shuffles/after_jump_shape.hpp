#pragma once

#include <cstddef>

#include "core/game/combinatorics.hpp"
#include "core/game/rules.hpp"
#include "core/tables/coding.hpp"

namespace foxgeese::placements {

// A flock's cell in an after-jump file of shuffled cells. If a fox may jump on, it matters which one has
// jumped. The cell then has a row for each slot of the jumper, with a value for each placement of the other
// foxes. Otherwise it is just the flock's values, and the length of a row is 0.
struct AfterJumpShape {
  AfterJumpShape(const Rules& rules, int slots, Coding coding) : size(binomial(slots, rules.foxes())) {
    if (!rules.chains()) return;
    row_length = binomial(slots, rules.foxes() - 1);
    if (!coding.has_distances()) row_length = (row_length + 7) / 8 * 8;
    size = slots * row_length;
  }

  std::size_t row_length = 0;
  std::size_t size;
};

}  // namespace foxgeese::placements
