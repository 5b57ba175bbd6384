#pragma once

// What the two kinds of cells are told about a flock and its moves. A slot here is a free point's place.

#include <array>
#include <cstdint>
#include <vector>

#include "core/tables/layout.hpp"

namespace foxgeese::two_foxes {

struct Flock {
  std::uint8_t* record;  // its values with the geese to move, and what it knows of moves that leave the slice
  std::uint8_t* reply;   // its values with the fox to move, which are all that other flocks read
  PointSet free;
};

// What came of working a flock out again.
struct Update {
  bool reply_changed = false;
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

struct FlockJump {
  PointSet free;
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

// Follows single points and slots through the symmetries.
class Turns {
 public:
  explicit Turns(const Layout& layout) : layout_(layout), images_(layout.symmetries()) {
    for (int symmetry = 0; symmetry < layout.symmetries(); ++symmetry) {
      for (Point point : layout.points()) {
        images_[symmetry][point] = layout.turn(symmetry)(PointSet::of(point)).lowest();
      }
    }
  }

  Point image(int symmetry, Point point) const { return images_[symmetry][point]; }

  // Where each slot is after the step. The one that the goose takes stands for the one that it leaves.
  SlotMap slots_after(const FlockStep& step) const {
    const PointSet stored_free = layout_.turn(step.symmetry)(step.free_after());
    const SlotMap& images = images_[step.symmetry];
    SlotMap slots;
    int slot = 0;
    for (Point point : step.free)
      slots[slot++] = place_among(stored_free, images[point == step.to ? step.from : point]);
    return slots;
  }

  // The step back, from the stored flock.
  FlockStep reversed(const FlockStep& step) const {
    return {layout_.turn(step.symmetry)(step.free_after()), image(step.symmetry, step.to),
            image(step.symmetry, step.from), layout_.inverse(step.symmetry)};
  }

 private:
  const Layout& layout_;
  std::vector<SlotMap> images_;
};

}  // namespace foxgeese::two_foxes
