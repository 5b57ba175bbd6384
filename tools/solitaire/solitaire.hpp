#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "tools/solitaire/limits.hpp"
#include "tools/solitaire/puzzle.hpp"

// The questions that can be asked of a puzzle. Every answer is exact, and the same for any number
// of threads. Each function throws TooLarge before it would pass the memory limit.
namespace foxgeese::solitaire {

using SolutionCount = __uint128_t;

struct PositionCounts {
  std::uint64_t reachable = 0;
  std::uint64_t winning = 0;  // reachable, and still solvable
  bool operator==(const PositionCounts&) const = default;
};

struct Census {
  std::vector<PositionCounts> by_pegs;  // indexed by the number of pegs, up to symmetry
  PositionCounts total;                 // up to symmetry
  PositionCounts without_symmetry;
  SolutionCount solutions = 0;  // sequences of jumps; mirror images count apart
  bool operator==(const Census&) const = default;
};

std::optional<Jumps> find_solution(const Puzzle& puzzle, const Limits& limits);
// A solution in the fewest moves, as moves_of() counts them.
std::optional<Jumps> find_shortest(const Puzzle& puzzle, const Limits& limits);
// The first jumps that keep the puzzle solvable.
Jumps winning_jumps(const Puzzle& puzzle, const Limits& limits);
Census take_census(const Puzzle& puzzle, const Limits& limits);

}  // namespace foxgeese::solitaire
