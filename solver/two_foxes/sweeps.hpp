#pragma once

#include <algorithm>
#include <array>
#include <atomic>
#include <utility>
#include <vector>

#include "solver/two_foxes/block_locks.hpp"
#include "solver/two_foxes/records.hpp"
#include "solver/two_foxes/shuffles.hpp"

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
        settled_(work.map.flocks()),
        inner_(layout_.shapes()) {
    for (int index = 0; index < work.map.blocks(); ++index) {
      const int shape = work.map.block(index).shape;
      if (!inner_[shape].listed()) inner_[shape] = InnerShuffles(work.terrain, shape);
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
  struct BlockState {
    std::atomic<std::uint64_t> changed = 0;
    std::uint64_t visited = 0;
    int unsettled = 0;
  };

  // Why each flock of a block is to be taken up.
  using Marks = std::array<std::uint8_t, kMostFlocksInBlock>;
  static constexpr std::uint8_t kNewsOutside = 1;
  static constexpr std::uint8_t kNewsInside = 2;
  using Neighbours = std::array<Neighbour, BlockLocks::kMostLinks>;

  bool has_changed(const Link& link, std::uint64_t since) const {
    return blocks_[link.block].changed >= since;
  }
  bool is_due(int index) const {
    const BlockState& state = blocks_[index];
    const auto is_news = [&](const Link& link) { return has_changed(link, state.visited); };
    return state.unsettled > 0 &&
           (state.visited == 0 || std::ranges::any_of(work_.map.links(index), is_news));
  }

  Neighbourhood look_around(int index, const BlockView& view, Lately lately, Neighbours& neighbours) const {
    Neighbour* front = neighbours.data();
    Neighbour* const end = front + work_.map.links(index).size();
    Neighbour* back = end;
    for (const Link& link : work_.map.links(index)) {
      const FlockStep step{view.free(0), link.from, link.to, static_cast<int>(link.symmetry)};
      const bool keeps = link.inner == 0 && keeps_slots(step);
      *(keeps ? front++ : --back) = {link, records_.of(link.block).replies,
                                     &stamps_[work_.map.first_flock(link.block)], keeps ? step.blocked() : 0};
    }
    return {layout_,
            inner_[work_.map.block(index).shape],
            view.replies,
            view.reply_bytes,
            {neighbours.data(), front},
            {back, end},
            lately};
  }

  void mark_news(int index, const BlockView& view, std::span<const Neighbour> neighbours, Lately lately,
                 Marks& marks) const {
    const std::uint64_t since = blocks_[index].visited;
    const int flocks = view.flocks();
    std::fill_n(marks.begin(), flocks, since == 0 ? kNewsOutside : 0);
    if (since == 0) return;
    const std::uint8_t* settled = &settled_[work_.map.first_flock(index)];
    for (const Neighbour& neighbour : neighbours) {
      if (!has_changed(neighbour.link, since)) continue;
      const Stamp* stamps = neighbour.stamps;
      if (neighbour.link.inner == 0 && neighbour.link.symmetry == 0) {
        for (int rank = 0; rank < flocks; ++rank) marks[rank] |= lately.has(stamps[rank]) ? kNewsOutside : 0;
        continue;
      }
      for (int rank = 0; rank < flocks; ++rank) {
        if (settled[rank] != 0) continue;
        neighbour.follow(layout_, rank, view.patterns[rank], [&](int other, Point, Point) {
          marks[rank] |= lately.has(stamps[other]) ? kNewsOutside : 0;
        });
      }
    }
  }

  // Brings a block to rest, and says whether any reply changed.
  bool visit(int index, bool backwards) {
    const BlockLocks::Guard guard(locks_, index);
    BlockState& state = blocks_[index];
    const std::uint64_t now = ++clock_;
    const Lately lately{static_cast<Stamp>(state.visited),
                        state.visited == 0 ? ~Stamp{0} : static_cast<Stamp>(now - state.visited)};
    const BlockView view = records_.of(index);
    Neighbours neighbours;
    const Neighbourhood around = look_around(index, view, lately, neighbours);
    Marks marks;
    mark_news(index, view, {neighbours.data(), work_.map.links(index).size()}, lately, marks);

    Stamp* stamps = &stamps_[work_.map.first_flock(index)];
    std::uint8_t* settled = &settled_[work_.map.first_flock(index)];
    bool changed = false;
    for (bool again = true; std::exchange(again, false); backwards = !backwards) {
      for (int turn = 0; turn < view.flocks(); ++turn) {
        const int rank = backwards ? view.flocks() - 1 - turn : turn;
        if ((marks[rank] & (settled[rank] - 1)) == 0) continue;
        const bool from_outside = (std::exchange(marks[rank], 0) & kNewsOutside) != 0;
        const Flock flock = view(rank);
        const Update result =
            records_.cells().update(flock, {around, rank, view.patterns[rank], flock.free, from_outside});
        settled[rank] = result.settled;
        state.unsettled -= result.settled;
        if (!result.reply_changed) continue;
        changed = again = true;
        stamps[rank] = static_cast<Stamp>(now);
        for (const auto& shuffle : around.inner.either_way(rank)) marks[shuffle.other] |= kNewsInside;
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
  BigArray<Stamp> stamps_;
  BigArray<std::uint8_t> settled_;
  std::vector<InnerShuffles> inner_;  // by shape
  std::atomic<std::uint64_t> clock_ = 0;
};

}  // namespace foxgeese::two_foxes
