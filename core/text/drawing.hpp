#pragma once

#include <map>
#include <string>

#include "core/game/position.hpp"
#include "core/game/rules.hpp"

namespace foxgeese {

// Short ASCII texts to stand on points. The drawing widens to fit the longest.
using PointLabels = std::map<Point, std::string>;

// The board with its real lines, ending in a line feed. A point without a label is a dot,
// and the points of the fort are in brackets.
//
//   3 [.]-[F]-[.]
//      | \ | / |
//   2  . - G - .
//      | / | \ |
//   1  G - G - G
//      a   b   c
std::string draw_board(const Board& board, const PointLabels& labels = {}, PointSet fort = {});
// The pieces as G and F. A label hides the piece on its point.
std::string draw_position(const Rules& rules, const Position& position, PointLabels labels = {});

}  // namespace foxgeese
