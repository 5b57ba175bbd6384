#pragma once

#include "tools/solitaire/position_set.hpp"
#include "tools/solitaire/solitaire.hpp"

// What takes a number for each winning position. `winning` must hold the start.
namespace foxgeese::solitaire {

SolutionCount count_solutions(const PositionSet& winning, const Limits& limits);
Jumps shortest_solution(const PositionSet& winning, const Limits& limits);

}  // namespace foxgeese::solitaire
