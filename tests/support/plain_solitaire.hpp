#pragma once

#include <cstdint>
#include <map>
#include <vector>

#include "core/game/board.hpp"

namespace foxgeese::test {

// Peg solitaire by the plainest search, a position at a time. For small problems.
class PlainSolitaire {
 public:
  PlainSolitaire(const Board& board, PointSet pegs, PointSet finish);

  // The positions one jump on.
  std::vector<PointSet> successors(PointSet pegs) const;
  // Of a reachable position.
  std::uint64_t solutions(PointSet pegs) const { return solutions_.at(pegs); }
  // The start must be solvable.
  int fewest_moves() const;
  // Positions by peg count.
  std::vector<std::uint64_t> count(bool winning_only, bool up_to_symmetry) const;

 private:
  struct Leap {
    PointSet after;
    Point from;
    Point to;
  };
  std::vector<Leap> leaps(PointSet pegs) const;
  std::uint64_t search(PointSet pegs);

  Board board_;
  PointSet start_;
  PointSet finish_;
  std::map<PointSet, std::uint64_t> solutions_;
};

}  // namespace foxgeese::test
