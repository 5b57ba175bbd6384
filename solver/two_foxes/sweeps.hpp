#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <utility>
#include <vector>

#include "solver/two_foxes/block_locks.hpp"
#include "solver/two_foxes/records.hpp"

namespace foxgeese::two_foxes {

// Works the flocks of a slice out from their neighbours, in place, until none changes. All start as draws,
// and values only move away from the draw, so every order of work ends in the same values.
//
// Each visit to a block has a tick, and a flock is stamped with the tick at which its reply last changed.
// A visit takes up only the flocks with a neighbour that is stamped since the visit before.
template <class CellsType>
class Sweeps {
 public:
  Sweeps(const SliceWork& work, const Records<CellsType>& records)
      : work_(work),
        layout_(work.layout()),
        records_(records),
        locks_(work.map),
        blocks_(work.map.blocks()),
        stamps_(work.map.flocks()),
        settled_(work.map.flocks()) {
    const auto& shuffles = work.terrain.inner_shuffles();
    for (std::size_t index = 0; index < shuffles.size(); ++index) {
      for (unsigned geese = 0; geese <= kHalf; ++geese) {
        low_shuffles_[geese] |= std::uint64_t{std::popcount(shuffles[index].ends & geese) == 1} << index;
        high_shuffles_[geese] |= std::uint64_t{std::popcount(shuffles[index].ends >> kHalfBits & geese) == 1}
                                 << index;
      }
    }
  }

  void start(int index) {
    const BlockView view = records_.of(index);
    const std::uint64_t first = work_.map.first_flock(index);
    std::fill_n(&stamps_[first], view.flocks(), 0);
    for (int rank = 0; rank < view.flocks(); ++rank)
      settled_[first + rank] = records_.holds_fort(view.free(rank));
    blocks_[index].unsettled = std::count(&settled_[first], &settled_[first] + view.flocks(), 0);
  }

  void run() {
    std::atomic<bool> changed = true;
    for (int round = 1; changed.exchange(false); ++round) {
      work_.report("sweeping", round);
      const bool backwards = round % 2 == 0;
      const auto sweep = [&](int first, int last) {
        for (int turn = first; turn < last; ++turn) {
          const int index = backwards ? first + last - 1 - turn : turn;
          if (is_due(index) && visit(index, backwards)) changed.store(true, std::memory_order_relaxed);
        }
      };
      work_.template for_each_batch<typename CellsType::Cpu>(sweep, backwards);
    }
  }

 private:
  static constexpr int kHalfBits = kMaxInner / 2;
  static constexpr unsigned kHalf = (1 << kHalfBits) - 1;

  struct BlockState {
    std::atomic<std::uint64_t> changed = 0;
    std::uint64_t visited = 0;
    int unsettled = 0;
  };

  struct Neighbour {
    Link link;
    const std::uint8_t* replies;
  };

  using Marks = std::array<std::uint8_t, kMostFlocksInBlock>;

  bool has_changed(const Link& link, std::uint64_t since) const {
    return blocks_[link.block].changed >= since;
  }
  bool is_due(int index) const {
    const BlockState& state = blocks_[index];
    const auto is_news = [&](const Link& link) { return has_changed(link, state.visited); };
    return state.unsettled > 0 &&
           (state.visited == 0 || std::ranges::any_of(work_.map.links(index), is_news));
  }

  // A bit for each inner shuffle that has a goose at just one end.
  PointSet inner_shuffles(Pattern geese) const {
    return PointSet(low_shuffles_[geese & kHalf] ^ high_shuffles_[geese >> kHalfBits]);
  }

  // Calls `visit(rank in the other block, from, to)` for each of a flock's shuffles along a link.
  template <class Visit>
  void follow(Link link, int rank, Pattern geese, const Visit& visit) const {
    const bool leaves = link.from == Link::kInner;
    const bool enters = link.to == Link::kInner;
    const bool outside = !leaves && !enters;
    for (Point end : PointSet(outside ? 1 : link.inner & (leaves ? geese : ~geese))) {
      const Pattern after = outside ? geese : geese ^ (1 << end);
      int other = rank;
      if (link.symmetry != 0) {
        other = layout_.rank_of(layout_.turn(link.symmetry).of_low(after));
      } else if (!outside) {
        other = layout_.rank_of(after);
      }
      visit(other, leaves ? end : link.from, enters ? end : link.to);
    }
  }

  // Stamps keep only the low half of a tick. One that has wrapped can only cause needless work.
  void mark_news(int index, const BlockView& view, std::uint64_t now, Marks& marks) const {
    const std::uint64_t since = blocks_[index].visited;
    const int flocks = view.flocks();
    std::fill_n(marks.begin(), flocks, since == 0);
    if (since == 0) return;
    const std::uint8_t* settled = &settled_[work_.map.first_flock(index)];
    const auto is_new = [first = static_cast<std::uint32_t>(since),
                         span = static_cast<std::uint32_t>(now - since)](std::uint32_t stamp) {
      return stamp - first <= span;
    };
    for (const Link link : work_.map.links(index)) {
      if (!has_changed(link, since)) continue;
      const std::uint32_t* stamps = &stamps_[work_.map.first_flock(link.block)];
      if (link.inner == 0 && link.symmetry == 0) {
        for (int rank = 0; rank < flocks; ++rank) marks[rank] |= is_new(stamps[rank]);
        continue;
      }
      for (int rank = 0; rank < flocks; ++rank) {
        if ((marks[rank] | settled[rank]) != 0) continue;
        follow(link, rank, view.patterns[rank],
               [&](int other, Point, Point) { marks[rank] |= is_new(stamps[other]); });
      }
    }
  }

  Update update(const BlockView& view, int rank, std::span<const Neighbour> neighbours) const {
    const Flock flock = view(rank);
    const Pattern geese = view.patterns[rank];
    return records_.cells().update(flock, [&](const auto& offer) {
      for (int shuffle : inner_shuffles(geese)) {
        const auto [ends, only_to] = work_.terrain.inner_shuffles()[shuffle];
        if ((geese & only_to) != 0) continue;
        offer(view.replies + layout_.rank_of(geese ^ ends) * view.reply_bytes,
              GooseStep{flock.free, PointSet(ends & geese).lowest(), PointSet(ends & ~geese).lowest(), 0});
      }
      for (const Neighbour& neighbour : neighbours) {
        follow(neighbour.link, rank, geese, [&](int other, Point from, Point to) {
          offer(neighbour.replies + other * view.reply_bytes,
                GooseStep{flock.free, from, to, static_cast<int>(neighbour.link.symmetry)});
        });
      }
    });
  }

  // Brings a block to rest, and says whether any reply changed.
  bool visit(int index, bool backwards) {
    const BlockLocks::Guard guard(locks_, index);
    const std::uint64_t now = ++clock_;
    const BlockView view = records_.of(index);
    std::array<Neighbour, BlockLocks::kMostLinks> neighbours;
    std::size_t links = 0;
    for (const Link& link : work_.map.links(index))
      neighbours[links++] = {link, records_.of(link.block).replies};
    Marks marks;
    mark_news(index, view, now, marks);

    BlockState& state = blocks_[index];
    std::uint32_t* stamps = &stamps_[work_.map.first_flock(index)];
    std::uint8_t* settled = &settled_[work_.map.first_flock(index)];
    bool changed = false;
    for (bool again = true; std::exchange(again, false); backwards = !backwards) {
      for (int turn = 0; turn < view.flocks(); ++turn) {
        const int rank = backwards ? view.flocks() - 1 - turn : turn;
        if (marks[rank] <= settled[rank]) continue;
        marks[rank] = 0;
        const Update result = update(view, rank, {neighbours.data(), links});
        settled[rank] = result.settled;
        state.unsettled -= result.settled;
        if (!result.reply_changed) continue;
        changed = again = true;
        stamps[rank] = static_cast<std::uint32_t>(now);
        const Pattern geese = view.patterns[rank];
        for (int shuffle : inner_shuffles(geese)) {
          marks[layout_.rank_of(geese ^ work_.terrain.inner_shuffles()[shuffle].ends)] = 1;
        }
      }
    }
    state.visited = now;
    if (changed) state.changed = now;
    return changed;
  }

  const SliceWork& work_;
  const Layout& layout_;
  const Records<CellsType>& records_;
  BlockLocks locks_;
  std::vector<BlockState> blocks_;
  BigArray<std::uint32_t> stamps_;
  BigArray<std::uint8_t> settled_;
  std::atomic<std::uint64_t> clock_ = 0;
  std::array<std::uint64_t, kHalf + 1> low_shuffles_{};
  std::array<std::uint64_t, kHalf + 1> high_shuffles_{};
};

}  // namespace foxgeese::two_foxes
