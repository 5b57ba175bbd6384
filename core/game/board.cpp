#include "core/game/board.hpp"

#include <algorithm>

#include "core/errors.hpp"

namespace foxgeese {

Board::Board(const std::vector<std::string>& rows, Diagonals diagonals)
    : ranks_(static_cast<int>(rows.size())), diagonals_(diagonals) {
  if (rows.size() > kMaxSide) throw BadInput("a board has at most 9 rows");
  for (int rank = 0; rank < ranks_; ++rank) {
    const std::string& row = rows[ranks_ - 1 - rank];
    for (std::size_t file = 0; file < row.size(); ++file) {
      if (row[file] == ' ') continue;
      if (row[file] != '.') throw BadInput("a board's row holds only '.' and spaces, as in \" ... \"");
      if (file >= kMaxSide) throw BadInput("a board is at most 9 points wide");
      if (size_ == kMaxPoints) throw BadInput("a board has at most 40 points");
      file_[size_] = static_cast<int>(file);
      rank_[size_] = rank;
      files_ = std::max(files_, file_[size_] + 1);
      grid_[rank][file] = ++size_;
    }
  }
  if (size_ == 0) throw BadInput("a board needs points, in rows such as [\"...\", \"...\"]");
  draw_lines();
}

std::vector<std::string> Board::cross_rows() {
  return {"  ...", "  ...", ".......", ".......", ".......", "  ...", "  ..."};
}

std::vector<std::string> Board::rows() const {
  std::vector<std::string> rows(ranks_);
  for (Point point : points()) {
    std::string& row = rows[ranks_ - 1 - rank_of(point)];
    row.resize(file_of(point), ' ');
    row += '.';
  }
  return rows;
}

Point Board::at(int file, int rank) const {
  if (file < 0 || file >= files_ || rank < 0 || rank >= ranks_) return kNoPoint;
  return grid_[rank][file] - 1;
}

Point Board::along_line(Point from, int file_step, int rank_step) const {
  const int file = file_of(from);
  const int rank = rank_of(from);
  if (file_step != 0 && rank_step != 0) {
    const bool whole_cell = at(file + file_step, rank) != kNoPoint && at(file, rank + rank_step) != kNoPoint;
    const bool drawn = diagonals_ == Diagonals::drawn && (file + rank) % 2 == 0;
    if (!whole_cell || !(drawn || diagonals_ == Diagonals::all)) return kNoPoint;
  }
  return at(file + file_step, rank + rank_step);
}

void Board::draw_lines() {
  for (Point from : points()) {
    for (int file_step = -1; file_step <= 1; ++file_step) {
      for (int rank_step = -1; rank_step <= 1; ++rank_step) {
        const Point next = along_line(from, file_step, rank_step);
        if (next == kNoPoint || next == from) continue;
        neighbours_[from] |= PointSet::of(next);
        if (file_step == 0 || rank_step == 0) orthogonal_[from] |= PointSet::of(next);
        landing_[from][next] = along_line(next, file_step, rank_step) + 1;
      }
    }
  }
}

}  // namespace foxgeese
