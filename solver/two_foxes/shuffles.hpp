#pragma once

// The geese's steps that stay in the slice, a flock at a time.

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "solver/kernel/slice_map.hpp"
#include "solver/two_foxes/flock.hpp"

namespace foxgeese::two_foxes {

// For each flock of one shape, the flocks that are one step between inner points away.
class InnerShuffles {
 public:
  struct Shuffle {
    std::uint16_t other;
    std::uint8_t from;
    std::uint8_t to;
    std::uint8_t blocked;
  };

  InnerShuffles() = default;
  InnerShuffles(const Terrain& terrain, int shape);

  bool listed() const { return !starts_.empty(); }
  std::span<const Shuffle> keeping_slots(int rank) const { return parts(rank, 0, 1); }
  std::span<const Shuffle> moving_slots(int rank) const { return parts(rank, 1, 2); }
  // These two, and the steps that go only the other way.
  std::span<const Shuffle> either_way(int rank) const { return parts(rank, 0, kParts); }

 private:
  static constexpr int kParts = 3;

  std::span<const Shuffle> parts(int rank, int first, int last) const {
    return {shuffles_.data() + starts_[kParts * rank + first],
            shuffles_.data() + starts_[kParts * rank + last]};
  }

  std::vector<Shuffle> shuffles_;
  std::vector<std::uint32_t> starts_;
};

// The low half of the tick at which a flock's reply last changed.
using Stamp = std::uint32_t;

// A span of ticks. A stamp that has wrapped round into it can only cause needless work.
struct Lately {
  Stamp first;
  Stamp length;

  bool has(Stamp stamp) const { return stamp - first <= length; }
};

// A block that shuffles lead to.
struct Neighbour {
  Link link;
  const std::uint8_t* replies;
  const Stamp* stamps;
  int blocked;  // the slot, if the link keeps slots

  // Calls `visit(rank there, from, to)` for each of a flock's shuffles into it.
  template <class Visit>
  void follow(const Layout& layout, int rank, Pattern geese, const Visit& visit) const {
    const bool leaves = link.from == Link::kInner;
    const bool enters = link.to == Link::kInner;
    const bool outside = !leaves && !enters;
    for (Point end : PointSet(outside ? 1 : link.inner & (leaves ? geese : ~geese))) {
      const Pattern after = outside ? geese : geese ^ (1 << end);
      int other = rank;
      if (link.symmetry != 0) {
        other = layout.rank_of(layout.turn(link.symmetry).of_low(after));
      } else if (!outside) {
        other = layout.rank_of(after);
      }
      visit(other, leaves ? end : link.from, enters ? end : link.to);
    }
  }
};

// All that the flocks of one block read.
struct Neighbourhood {
  const Layout& layout;
  const InnerShuffles& inner;
  const std::uint8_t* replies;
  std::size_t reply_bytes;
  std::span<const Neighbour> keeping_slots;  // for every flock, which keeps its rank too
  std::span<const Neighbour> others;
  Lately lately;
};

// The shuffles of one flock, with the replies that they lead to.
struct Shuffles {
  const Neighbourhood& around;
  int rank;
  Pattern geese;
  PointSet free;
  bool has_news_from_outside;

  // Calls `visit(reply, the slot that the goose takes)`.
  template <class Visit>
  void keeping_slots(const Visit& visit) const {
    const std::size_t bytes = around.reply_bytes;
    for (const auto& shuffle : around.inner.keeping_slots(rank))
      visit(around.replies + shuffle.other * bytes, shuffle.blocked);
    for (const Neighbour& neighbour : around.keeping_slots)
      visit(neighbour.replies + rank * bytes, neighbour.blocked);
  }

  // Calls `visit(reply, step, whether the reply may have changed since the flock last saw it)`.
  template <class Visit>
  void moving_slots(const Visit& visit) const {
    const std::size_t bytes = around.reply_bytes;
    for (const auto& shuffle : around.inner.moving_slots(rank)) {
      visit(around.replies + shuffle.other * bytes, FlockStep{free, shuffle.from, shuffle.to, 0}, true);
    }
    for (const Neighbour& neighbour : around.others) {
      neighbour.follow(around.layout, rank, geese, [&](int other, Point from, Point to) {
        visit(neighbour.replies + other * bytes,
              FlockStep{free, from, to, static_cast<int>(neighbour.link.symmetry)},
              has_news_from_outside && around.lately.has(neighbour.stamps[other]));
      });
    }
  }
};

}  // namespace foxgeese::two_foxes
