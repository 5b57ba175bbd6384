#include "core/game/rules.hpp"

#include <fmt/format.h>

#include <vector>

namespace foxgeese {
namespace {

PointSet steps_from(const Board& board, Point from, GooseMoves rule) {
  const bool any_line = rule == GooseMoves::lines || rule == GooseMoves::forward_lines;
  const bool may_go_back = rule == GooseMoves::lines || rule == GooseMoves::orthogonal;
  PointSet steps;
  for (Point to : any_line ? board.neighbours(from) : board.orthogonal_neighbours(from)) {
    if (may_go_back || board.rank_of(to) >= board.rank_of(from)) steps |= PointSet::of(to);
  }
  return steps;
}

}  // namespace

Rules::Rules(const Board& board, const RuleKeys& keys) : board_(board), keys_(keys) {
  if (keys_.fort.empty()) keys_.fort_moves = keys_.goose_moves;
  for (Point from : board_.points()) {
    goose_steps_[from] = steps_from(board_, from, fort().has(from) ? keys_.fort_moves : keys_.goose_moves);
  }
}

std::string Rules::text() const {
  std::vector<int> fort_numbers;
  for (Point point : fort()) fort_numbers.push_back(point + 1);
  return fmt::format(
      "board = [\"{}\"]\ndiagonals = \"{}\"\ngoose_moves = \"{}\"\nfoxes = {}\ncapture = \"{}\"\n"
      "chains = {}\nfox_wins_at = {}\nfort = [{}]\nfort_moves = \"{}\"\n",
      fmt::join(board_.rows(), "\", \""), kDiagonalsWords[static_cast<int>(board_.diagonals())],
      kGooseMovesWords[static_cast<int>(keys_.goose_moves)], keys_.foxes,
      kCaptureWords[static_cast<int>(keys_.capture)], keys_.chains, keys_.fox_wins_at,
      fmt::join(fort_numbers, ", "), kGooseMovesWords[static_cast<int>(keys_.fort_moves)]);
}

}  // namespace foxgeese
