#pragma once

// What pair cells and shuffled cells are told about a flock and its moves. A slot here is a free point's
// place.

#include <array>
#include <cstdint>

#include "solver/kernels/block_moves.hpp"
#include "solver/kernels/sweeps/growth_log.hpp"

namespace foxgeese::placements {

struct Flock {
  std::uint8_t* record;  // its values with the geese to move, and what it knows of moves that leave the slice
  std::uint8_t* reply;   // its values with the fox to move, which are all that other flocks read
  PointSet free;
};

// The flocks of one block in memory.
struct BlockView {
  std::span<const Pattern> patterns;
  PointSet open;  // the points with no outer goose
  std::uint8_t* records;
  std::uint8_t* replies;
  std::size_t record_bytes;
  std::size_t reply_bytes;

  int flocks() const { return static_cast<int>(patterns.size()); }
  PointSet free(int index) const { return open - PointSet(patterns[index]); }
  Flock operator()(int index) const {
    return {records + index * record_bytes, replies + index * reply_bytes, free(index)};
  }
};

// A small slice spends memory on speed: its sets fill whole words, and it keeps each fox's
// captures for the after-jump file. A large one, or a whole goose count, gathers them twice.
inline bool is_roomy(const Layout& layout, std::uint64_t flocks) {
  return layout.zones().size() > 1 && flocks <= 1 << 22;
}

// What came of working a flock out again.
struct Update {
  Growth change;
  bool settled = false;  // nothing can change it now
};

// In both, `free` is before the move, and `symmetry` takes the flock after it to the stored one.
struct FlockStep {
  PointSet free;
  Point from;
  Point to;
  int symmetry;

  PointSet free_after() const { return free.without(to).with(from); }
  constexpr int blocked() const { return place_among(free, to); }
  constexpr int vacated() const { return place_among(free.without(to), from); }
};

// A step past no free point, with no symmetry, leaves every slot where it is. All sideways steps are such.
constexpr bool keeps_slots(const FlockStep& step) {
  return step.symmetry == 0 && step.blocked() == step.vacated();
}

struct FlockJump : Flock {
  Point from;
  Point over;
  Point to;
  int symmetry;
};

// The jumper's place in a block of the after-jump file, which is null if any capture wins.
struct Landing {
  const std::uint8_t* block;
  std::size_t flock;
  int slot;
};

using SlotMap = std::array<std::uint8_t, kMaxPoints>;

// Where each of these points is among the slots of a flock that is stored turned. Its free points are given
// unturned.
inline SlotMap slots_in(const BlockMoves& moves, PointSet points, PointSet free, int symmetry) {
  const PointSet stored_free = moves.layout().turn(symmetry)(free);
  SlotMap slots{};
  int slot = 0;
  for (Point point : points)
    slots[slot++] = (stored_free & PointSet(moves.images_of(point)[symmetry].bits() - 1)).size();
  return slots;
}

// Where each slot is after the step. The one that the goose takes stands for the one that it leaves.
inline SlotMap slots_after(const BlockMoves& moves, const FlockStep& step) {
  SlotMap slots = slots_in(moves, step.free, step.free_after(), step.symmetry);
  slots[step.blocked()] = slots_in(moves, PointSet::of(step.from), step.free_after(), step.symmetry)[0];
  return slots;
}

}  // namespace foxgeese::placements
