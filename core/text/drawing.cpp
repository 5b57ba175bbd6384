#include "core/text/drawing.hpp"

#include <algorithm>
#include <vector>

namespace foxgeese {
namespace {

// A text row for each rank and each gap between ranks, and one for the letters of the files.
class Canvas {
 public:
  Canvas(const Board& board, int label_width)
      : board_(board),
        pitch_((label_width | 1) + 3),
        rows_(2 * static_cast<std::size_t>(board.ranks()), std::string(pitch_ * board.files() + 2, ' ')) {
    for (int rank = 0; rank < board.ranks(); ++rank) rows_[row(rank)][0] = static_cast<char>('1' + rank);
    for (int file = 0; file < board.files(); ++file)
      rows_.back()[column(file)] = static_cast<char>('a' + file);
  }

  void draw_line(Point lower, Point higher) {
    const int files = board_.file_of(higher) - board_.file_of(lower);
    const int ranks = board_.rank_of(higher) - board_.rank_of(lower);
    char& middle =
        rows_[row(board_.rank_of(lower)) - ranks][column(board_.file_of(lower)) + files * pitch_ / 2];
    const char stroke = ranks == 0 ? '-' : "\\|/"[files + 1];
    middle = middle == ' ' ? stroke : 'X';
  }

  void write(Point point, const std::string& text) {
    const std::size_t start = column(board_.file_of(point)) - text.size() / 2;
    rows_[row(board_.rank_of(point))].replace(start, text.size(), text);
  }

  std::string text() const {
    std::string text;
    for (const std::string& row : rows_) text += row.substr(0, row.find_last_not_of(' ') + 1) + '\n';
    return text;
  }

 private:
  int row(int rank) const { return 2 * (board_.ranks() - 1 - rank); }
  int column(int file) const { return 1 + pitch_ / 2 + pitch_ * file; }

  const Board& board_;
  int pitch_;
  std::vector<std::string> rows_;
};

}  // namespace

std::string draw_board(const Board& board, const PointLabels& labels, PointSet fort) {
  std::size_t width = 1;
  for (const auto& [point, label] : labels) width = std::max(width, label.size());
  Canvas canvas(board, static_cast<int>(width));
  for (Point point : board.points()) {
    for (Point higher : board.neighbours(point) - PointSet::first(point)) canvas.draw_line(point, higher);
    const auto found = labels.find(point);
    const std::string label = found == labels.end() ? "." : found->second;
    canvas.write(point, fort.has(point) ? '[' + label + ']' : label);
  }
  return canvas.text();
}

std::string draw_position(const Rules& rules, const Position& position, PointLabels labels) {
  for (Point point : position.occupied()) labels.try_emplace(point, position.geese.has(point) ? "G" : "F");
  return draw_board(rules.board(), labels, rules.fort());
}

}  // namespace foxgeese
