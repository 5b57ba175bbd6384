#pragma once

#include <cstddef>
#include <optional>

#include "tools/solitaire/puzzle.hpp"

namespace foxgeese::solitaire {

struct BeamResult {
  bool decided = false;  // there is a solution, or no position was left out
  std::optional<Jumps> solution;
};

// A quick try that keeps only the `width` most compact positions of each peg count.
BeamResult beam_search(const Puzzle& puzzle, std::size_t width);
// An upper bound.
std::uint64_t beam_bytes(const Puzzle& puzzle, std::size_t width);

}  // namespace foxgeese::solitaire
