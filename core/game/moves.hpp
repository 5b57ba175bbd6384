#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "core/game/position.hpp"
#include "core/game/rules.hpp"

namespace foxgeese {

// The points that a piece stands on during one move: its start, then each landing.
class Path {
 public:
  constexpr explicit Path(Point start) { points_[0] = start; }
  constexpr Path then(Point next) const {
    Path longer = *this;
    longer.points_[longer.size_++] = next;
    return longer;
  }

  constexpr Point from() const { return points_[0]; }
  constexpr Point to() const { return points_[size_ - 1]; }
  constexpr std::span<const std::uint8_t> points() const { return {points_.data(), size_}; }
  constexpr bool operator==(const Path&) const = default;

 private:
  std::array<std::uint8_t, kMaxPoints> points_{};
  std::uint8_t size_ = 1;
};

struct Move {
  Path path;
  PointSet captured;
  Position result;
};

// Who has won, if the game is over.
std::optional<Side> winner_if_over(const Rules& rules, const Position& position);

// Every legal move, in a fixed order: none in a finished game. Capture paths that
// give the same position are one move, under the first of them.
std::vector<Move> legal_moves(const Rules& rules, const Position& position);

}  // namespace foxgeese
