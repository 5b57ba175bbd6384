#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "core/game/combinatorics.hpp"
#include "core/game/position.hpp"
#include "core/tables/point_map.hpp"
#include "core/tables/zones.hpp"

namespace foxgeese {

// The geese on the inner points.
using Pattern = std::uint16_t;
static_assert(kMaxInner <= 16);

// A goose count for each zone, as the digits of one number.
using Slice = std::uint64_t;

// The flocks that have the same geese on the outer points, and the same shape:
// the same number of geese on the inner points of each zone.
struct Block {
  PointSet outer;
  int shape = 0;
};

// Where a position's value is stored.
struct Address {
  Block block;
  int flock = 0;  // in the block
  int slot = 0;   // in the flock's cell
};

// The index of a rule set's tables. It numbers the points anew, inner ones first:
//
//          30 31 32            A flock is a set of geese. Of its symmetric images, one with
//          28 12 29            the least outer part is stored. Its cell has a slot for each
//    24 25  9 10 11 26 27      placement of the foxes on the free points, in rising order.
//    22  4  5  6  7  8 23
//    18 19  1  2  3 20 21      Every PointSet here is in the new numbering, unless it is
//          16  0 17            part of a Position. The picture shows the classic rules.
//          13 14 15
class Layout {
 public:
  // With the inner points that suit today's kernels, or with those of tables that are there.
  explicit Layout(const Rules& rules) : Layout(rules, inner_points_of(rules)) {}
  Layout(const Rules& rules, PointSet inner);

  const Rules& rules() const { return rules_; }
  PointSet points() const { return rules_.board().points(); }
  PointSet inner() const { return inner_; }
  PointSet from_board(PointSet points) const { return from_board_(points); }
  PointSet to_board(PointSet points) const { return to_board_(points); }

  int symmetries() const { return static_cast<int>(turns_.size()); }
  const PointMap& turn(int symmetry) const { return turns_[symmetry]; }
  int inverse(int symmetry) const { return inverses_[symmetry]; }
  // The first symmetry that takes these geese to a stored flock. It depends on the outer ones alone.
  int symmetry_to_stored(PointSet geese) const;
  // How many blocks this one stands for.
  int images_of(const Block& block) const;

  const std::vector<PointSet>& zones() const { return zones_; }
  Slice slice_of(PointSet geese) const;
  // Such a slice has no table: the fox has won all of it.
  bool is_scattered(Slice slice) const;
  Slice one_goose_in(int zone) const { return zone_units_[zone]; }
  int geese_in(Slice slice, int zone) const {
    return static_cast<int>(slice / zone_units_[zone] % (zones_[zone].size() + 1));
  }

  int shapes() const { return static_cast<int>(shape_starts_.size()) - 1; }
  int shape_of(Pattern pattern) const { return shapes_[pattern]; }
  // Among the patterns of its shape.
  int index_of(Pattern pattern) const { return indexes_[pattern]; }
  std::span<const std::uint16_t> indexes() const { return indexes_; }
  // Rising.
  std::span<const Pattern> patterns(int shape) const {
    return {patterns_.data() + shape_starts_[shape], shape_starts_[shape + 1] - shape_starts_[shape]};
  }
  Pattern pattern_of(PointSet geese) const { return static_cast<Pattern>((geese & inner_).bits()); }
  Block block_of(PointSet stored) const { return {stored - inner_, shape_of(pattern_of(stored))}; }
  PointSet flock(const Block& block, int index) const {
    return block.outer | PointSet(patterns(block.shape)[index]);
  }
  int flocks_in(const Block& block) const { return static_cast<int>(patterns(block.shape).size()); }
  // A block is known in a file by its first flock.
  std::uint64_t key_of(const Block& block) const { return flock(block, 0).bits(); }

  int free_points(int geese) const { return rules_.board().size() - geese; }
  int slots(int geese) const { return static_cast<int>(binomial(free_points(geese), rules_.foxes())); }
  static constexpr int pairs_among(int points) { return points * (points - 1) / 2; }
  // What number_of_set() gives for two.
  static constexpr int pair_slot(int lower, int higher) { return pairs_among(higher) + lower; }

  Address address_of(const Position& position) const;
  Position position_at(PointSet flock, int slot, Side to_move, int in_hand = 0) const;

 private:
  void list_symmetries();
  void list_patterns();

  Rules rules_;
  PointSet inner_;
  PointMap from_board_;
  PointMap to_board_;
  std::vector<PointMap> turns_;
  std::vector<int> inverses_;
  std::vector<PointSet> zones_;
  std::vector<Slice> zone_units_;
  std::vector<std::uint16_t> shapes_;
  std::vector<std::uint16_t> indexes_;
  std::vector<Pattern> patterns_;
  std::vector<std::size_t> shape_starts_;
};

// How many of `points` come before `point`.
constexpr int place_among(PointSet points, Point point) { return (points & PointSet::first(point)).size(); }
// The same for each of `some`.
constexpr PointSet places_among(PointSet points, PointSet some) {
  PointSet places;
  for (Point point : some) places |= PointSet::of(place_among(points, point));
  return places;
}

}  // namespace foxgeese
