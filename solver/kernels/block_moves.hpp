#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "core/game/moves.hpp"
#include "core/game/symmetry.hpp"
#include "core/store/once.hpp"
#include "core/tables/layout.hpp"
#include "core/tables/zones.hpp"

namespace foxgeese {

inline constexpr int kMostFlocksInBlock = 3432;  // 7 geese on 14 points
static_assert(kMaxInner == 14);
// Spare places after a block's flocks. There are many, so that writes to them do not wait for each other.
inline constexpr int kNoFlock = kMostFlocksInBlock;
inline constexpr int kSparePlaces = 64;

struct GooseStep {
  Point from;
  Point to;
};

struct Jump {
  Point from;
  Point over;
  Point to;
};

// One flock of a block that allows a move, and the flock that the move makes. A place counts
// the free inner points before a point; adding the free outer points before it gives its slot.
struct FlockMove {
  std::uint16_t flock;
  std::uint16_t other;
  std::uint16_t place;        // in `flock`: of the point where the goose arrives, or the fox starts
  std::uint16_t other_place;  // in `other`: of the point that the goose left, or where the fox lands
};

// Some are repeated, to fill the last batch.
inline constexpr std::size_t kMoveBatch = 4;
struct FlockMoves {
  int other_shape = 0;
  std::vector<FlockMove> flocks;
};

// The moves of a rule set in the layout's numbering, made ready for whole blocks.
class BlockMoves {
 public:
  // A reversible step between two inner points.
  struct InnerStep {
    Pattern ends;
    Pattern only_to;  // the end that it leads to, or 0 if it goes both ways
  };

  // Of one point, by symmetry; empty past the last.
  using Images = std::array<PointSet, kMostSymmetries>;

  explicit BlockMoves(const Layout& layout);

  const Layout& layout() const { return layout_; }
  const Rules& rules() const { return layout_.rules(); }
  bool fort_is_held_by(PointSet geese) const { return !fort_.empty() && geese.has_all(fort_); }
  PointSet fox_goal() const { return fox_goal_; }

  const Images& images_of(Point point) const { return images_[point]; }
  PointSet neighbours(Point point) const { return neighbours_[point]; }
  const PointMap& fox_steps() const { return fox_steps_; }
  // Sorted by the goose that is jumped.
  const std::vector<Jump>& jumps() const { return jumps_; }
  // Of the places where a fox can capture, given as bits, those where it must. It may not step from there,
  // nor stop there after a jump.
  template <class Bits>
  Bits forced(const Bits& can_capture) const {
    return captures_are_forced_ ? can_capture : Bits();
  }
  // Whether a fox that has jumped has its captures to choose from, as at the start of a move.
  bool jumps_on() const { return rules().chains(); }

  // A goose's step is reversible if it stays in its zone, and so in the slice. These are such steps. Any
  // other is an advance.
  PointSet steps_from(Point point) const { return steps_[point]; }
  PointSet steps_into(Point point) const { return steps_into_[point]; }
  const PointMap& step_targets() const { return step_targets_; }
  // Those that go both ways come first.
  const std::vector<InnerStep>& inner_steps() const { return inner_steps_; }
  // Flipping the ends of a step that is not there to make gives a pattern with two geese too many or too
  // few. This table has the index of a pattern with `geese`, and for those others a place from kNoFlock on.
  const std::uint16_t* indexes_with(int geese) const { return indexes_[geese % 4].data(); }
  // Sorted so that steps into the same block are together.
  const std::vector<GooseStep>& advances() const { return advances_; }

  // All reversible steps between inner points, and those that leave or enter the inner points at this one.
  const FlockMoves& flock_steps(int shape) const { return of_shape(shape).steps; }
  const FlockMoves& flock_steps_out(int shape, Point from) const { return of_shape(shape).steps_out[from]; }
  const FlockMoves& flock_steps_in(int shape, Point to) const { return of_shape(shape).steps_in[to]; }
  const FlockMoves& flock_advances(int shape, int advance) const { return of_shape(shape).advances[advance]; }
  // Here the other flock is seen through `symmetry`, which is 0 if an inner goose is jumped.
  const FlockMoves& flock_jumps(int shape, int jump, int symmetry) const {
    return of_shape(shape).jumps[jump * layout_.symmetries() + symmetry];
  }

 private:
  struct ShapeMoves {
    Once listing;
    FlockMoves steps;
    std::vector<FlockMoves> steps_out;
    std::vector<FlockMoves> steps_in;
    std::vector<FlockMoves> advances;
    std::vector<FlockMoves> jumps;
  };

  const ShapeMoves& of_shape(int shape) const {
    if (!shapes_[shape].listing.is_done()) list_moves(shape);
    return shapes_[shape];
  }
  void list_moves(int shape) const;
  FlockMoves list_moves(int shape, GooseStep step) const;
  FlockMoves list_moves(int shape, Jump jump, int symmetry) const;

  const Layout& layout_;
  PointSet fort_;
  PointSet fox_goal_;
  bool captures_are_forced_;
  std::array<Images, kMaxPoints> images_{};
  std::array<PointSet, kMaxPoints> neighbours_;
  std::array<PointSet, kMaxPoints> steps_;
  std::array<PointSet, kMaxPoints> steps_into_{};
  PointMap fox_steps_;
  PointMap step_targets_;
  std::vector<Jump> jumps_;
  std::vector<InnerStep> inner_steps_;
  std::vector<GooseStep> advances_;
  std::array<std::vector<std::uint16_t>, 4> indexes_;
  mutable std::vector<ShapeMoves> shapes_;
};

// What the free outer points add to a move's place.
inline int outer_place(const Layout& layout, PointSet outer_geese, Point point) {
  return place_among(layout.points() - layout.inner() - outer_geese, point);
}

}  // namespace foxgeese
