#pragma once

#include "solver/kernels/sweeps/placements/goose_steps.hpp"

namespace foxgeese::placements {

// All that the flocks of one block read.
struct Neighbourhood {
  const Layout& layout;
  const InnerSteps& inner;
  const std::uint8_t* replies;
  std::size_t reply_bytes;
  std::span<const Neighbour> keeping_slots;  // for every flock, which keeps its index too
  std::span<const Neighbour> others;
};

// The steps of one flock, with the replies that they lead to.
struct FlockSteps {
  const Neighbourhood& around;
  int index;
  Pattern geese;
  PointSet free;

  // Calls `visit(reply, the slot that the goose takes)`.
  template <class Visit>
  void keeping_slots(const Visit& visit) const {
    const std::size_t bytes = around.reply_bytes;
    for (const auto& step : around.inner.keeping_slots(index))
      visit(around.replies + step.other * bytes, step.blocked);
    for (const Neighbour& neighbour : around.keeping_slots)
      visit(neighbour.replies + index * bytes, neighbour.blocked);
  }

  // Calls `visit(reply, step)`, and stops soon after `is_enough()`.
  template <class Visit, class IsEnough>
  void moving_slots(const Visit& visit, const IsEnough& is_enough) const {
    const std::size_t bytes = around.reply_bytes;
    for (const auto& step : around.inner.moving_slots(index)) {
      if (is_enough()) return;
      visit(around.replies + step.other * bytes, FlockStep{free, step.from, step.to, 0});
    }
    for (const Neighbour& neighbour : around.others) {
      if (is_enough()) return;
      neighbour.follow(around.layout, index, geese, [&](int other, Point from, Point to) {
        visit(neighbour.replies + other * bytes,
              FlockStep{free, from, to, static_cast<int>(neighbour.link.symmetry)});
      });
    }
  }
};

}  // namespace foxgeese::placements
