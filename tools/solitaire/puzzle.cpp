#include "tools/solitaire/puzzle.hpp"

namespace foxgeese::solitaire {

Colour colour_of(const Board& board, PointSet pegs) {
  Colour colour = 0;
  for (Point point : pegs) {
    // Three points in a row get 1, 2 and 3, which cancel.
    const int falling = 1 + (board.file_of(point) + board.rank_of(point)) % 3;
    const int rising = 1 + (board.file_of(point) + 2 * board.rank_of(point)) % 3;
    colour ^= falling << 2 | rising;
  }
  return colour;
}

std::vector<PointSet> subsets_of(PointSet points) {
  std::vector<PointSet> subsets(1);
  for (Point point : points) {
    for (std::size_t i = 0, count = subsets.size(); i < count; ++i) subsets.push_back(subsets[i].with(point));
  }
  return subsets;
}

Jumps jumps_of(const Board& board) {
  Jumps jumps;
  for (Point from : board.points()) {
    for (Point over : board.orthogonal_neighbours(from)) {
      const Point to = board.landing(from, over);
      if (to != kNoPoint) jumps.push_back({from, over, to});
    }
  }
  return jumps;
}

PointSet possible_finish(const Puzzle& puzzle) {
  const Colour colour = colour_of(puzzle.board, puzzle.pegs);
  PointSet possible;
  for (Point point : puzzle.finish) {
    if (colour_of(puzzle.board, PointSet::of(point)) == colour) possible = possible.with(point);
  }
  return possible;
}

std::vector<Symmetry> symmetries_of(const Puzzle& puzzle) {
  std::vector<Symmetry> group = symmetries_of_shape(puzzle.board);
  std::erase_if(group, [&](const Symmetry& symmetry) {
    return symmetry(puzzle.pegs) != puzzle.pegs || symmetry(puzzle.finish) != puzzle.finish;
  });
  return group;
}

std::vector<Jumps> moves_of(const Jumps& jumps) {
  std::vector<Jumps> moves;
  for (const Jump& jump : jumps) {
    if (moves.empty() || moves.back().back().to != jump.from) moves.emplace_back();
    moves.back().push_back(jump);
  }
  return moves;
}

}  // namespace foxgeese::solitaire
