#pragma once

// The geese's steps that stay in the slice, a flock at a time.

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "solver/kernels/slice_map.hpp"
#include "solver/kernels/sweeps/placements/flock.hpp"

namespace foxgeese::placements {

// For each flock of one shape, the flocks that are one step between inner points away.
class InnerSteps {
 public:
  struct Step {
    std::uint16_t other;
    std::uint8_t from;
    std::uint8_t to;
    std::uint8_t blocked;
    std::uint8_t vacated;
    bool comes_back;  // whether the goose can step the other way
  };

  InnerSteps() = default;
  InnerSteps(const BlockMoves& moves, int shape);

  bool listed() const { return !starts_.empty(); }
  std::span<const Step> keeping_slots(int index) const { return parts(index, 0, 1); }
  std::span<const Step> moving_slots(int index) const { return parts(index, 1, 2); }
  std::span<const Step> all(int index) const { return parts(index, 0, 2); }
  // Those, and the steps that go only the other way.
  std::span<const Step> either_way(int index) const { return parts(index, 0, kParts); }

 private:
  static constexpr int kParts = 3;

  std::span<const Step> parts(int index, int first, int last) const {
    return {steps_.data() + starts_[kParts * index + first], steps_.data() + starts_[kParts * index + last]};
  }

  std::vector<Step> steps_;
  std::vector<std::uint32_t> starts_;
};

// A block that steps lead to.
struct Neighbour {
  Link link;
  const Pattern* patterns;
  const std::uint8_t* replies;
  int blocked;  // the slot, if the link keeps slots

  bool leaves() const { return link.from == Link::kInner; }
  bool enters() const { return link.to == Link::kInner; }

  // Calls `visit(index there, from, to)` for each of a flock's steps into it.
  template <class Visit>
  void follow(const Layout& layout, int index, Pattern geese, const Visit& visit) const {
    const bool outside = !leaves() && !enters();
    for (Point end : PointSet(outside ? 1 : link.inner & (leaves() ? geese : ~geese))) {
      const Pattern after = outside ? geese : geese ^ (1 << end);
      int other = index;
      if (link.symmetry != 0) {
        other = layout.index_of(layout.turn(link.symmetry).of_low(after));
      } else if (!outside) {
        other = layout.index_of(after);
      }
      visit(other, leaves() ? end : link.from, enters() ? end : link.to);
    }
  }

  // Calls `visit(index here, from, to)` for each step into one of its flocks.
  template <class Visit>
  void trace_back(const Layout& layout, int other, const Visit& visit) const {
    const bool outside = !leaves() && !enters();
    if (outside && link.symmetry == 0) return visit(other, link.from, link.to);
    const auto after =
        static_cast<Pattern>(layout.turn(layout.inverse(link.symmetry)).of_low(patterns[other]));
    for (Point end : PointSet(outside ? 1 : link.inner & (leaves() ? ~after : after))) {
      visit(layout.index_of(outside ? after : after ^ (1 << end)), leaves() ? end : link.from,
            enters() ? end : link.to);
    }
  }
};

}  // namespace foxgeese::placements
