#pragma once

#include <algorithm>
#include <array>
#include <utility>

#include "solver/kernels/loops.hpp"
#include "solver/kernels/sweeps/pairs/pair_cells.hpp"
#include "solver/kernels/sweeps/placements/placement_slice.hpp"

namespace foxgeese::placements {

// One visit to a block of pair cells, a flock at a time, so that each can stop once its steps are enough.
template <class CellsType>
class PairVisitor {
 public:
  PairVisitor(const SliceWork& work, const Records<CellsType>& records, Visit& visit, OpenBlock& block)
      : work_(work), records_(records), visit_(visit), block_(block), links_(work.map.links(visit.block())) {}

  void run() {
    const BlockView view = block_.view;
    Neighbours neighbours;
    const Neighbourhood around = look_around(neighbours);
    const auto pass_on_inside = [&](int index, Growth change) {
      for (const auto& step : around.inner.either_way(index)) {
        if (step.comes_back && wants_changes(step.other))
          pass_on({view(index).reply, step.other, step.to, step.from, 0, change});
      }
    };
    const bool tries_every_step = visit_.is_first() && !has_few_changes();
    for (int flock = 0; visit_.is_first() && flock < view.flocks(); ++flock) {
      if (!block_.settled[flock]) block_.worklist.add(flock, tries_every_step ? kAnyStep : kWorseStep);
    }
    if (!tries_every_step) {
      take_changes({neighbours.data(), links_.size()});
      visit_.for_each_change(visit_.block(), [&](int index, Growth change) {
        change.geese_wins &= visit_.is_first();  // a visit has passed on its own
        if (change.any()) pass_on_inside(index, change);
      });
    }

    block_.worklist.work_off(visit_.backwards(), [&](int index, Reasons reasons) {
      const Flock flock = view(index);
      const Update result =
          records_.cells().update(flock, {around, index, view.patterns[index], flock.free}, reasons);
      block_.settled[index] = result.settled;
      if (!result.change.any()) return;
      visit_.note(index, result.change);
      if (result.change.geese_wins) pass_on_inside(index, {.geese_wins = true});
    });
  }

 private:
  using Neighbours = std::array<Neighbour, kMostLinks>;

  // A flock, and its step to a reply that has changed.
  struct Predecessor {
    const std::uint8_t* reply;
    std::uint16_t flock;
    std::uint8_t from;
    std::uint8_t to;
    std::uint8_t symmetry;
    Growth change;
  };

  bool wants_changes(int flock) const {
    return ((block_.worklist.reasons(flock) & kAnyStep) | block_.settled[flock]) == 0;
  }

  // To find that no step wins, a flock must try them all. Where wins are rare, being told of them is quicker.
  bool has_few_changes() const {
    constexpr std::size_t kMostForEachFlock = 4;
    std::size_t changes = visit_.changes_in(visit_.block());
    for (const Link& link : links_) changes += visit_.changes_in(link.block);
    return changes < kMostForEachFlock * block_.view.flocks();
  }

  Neighbourhood look_around(Neighbours& neighbours) const {
    const BlockView& view = block_.view;
    Neighbour* front = neighbours.data();
    Neighbour* const end = front + links_.size();
    Neighbour* back = end;
    for (const Link& link : links_) {
      const FlockStep step{view.free(0), link.from, link.to, static_cast<int>(link.symmetry)};
      const bool keeps = link.inner == 0 && keeps_slots(step);
      const BlockView other = records_.of(link.block);
      *(keeps ? front++ : --back) = {link, other.patterns.data(), other.replies, keeps ? step.blocked() : 0};
    }
    // The steps that need no symmetry are cheaper, and may be enough.
    std::partition(back, end, [](const Neighbour& neighbour) { return neighbour.link.symmetry == 0; });
    return {work_.layout(), block_.inner, view.replies, view.reply_bytes, {neighbours.data(), front},
            {back, end}};
  }

  void pass_on(const Predecessor& predecessor) const {
    const auto& [reply, index, from, to, symmetry, change] = predecessor;
    const Flock flock = block_.view(index);
    block_.worklist.add(index,
                        records_.cells().take_change(flock, reply, {flock.free, from, to, symmetry}, change));
  }

  // Predecessors wait in a queue while the memory fetches both ends of their steps.
  void take_changes(std::span<const Neighbour> neighbours) const {
    constexpr std::size_t kBatch = 64;
    std::array<Predecessor, kBatch + kMaxInner> queue;
    std::size_t queued = 0;
    const auto flush = [&] {
      for (const Predecessor& next : std::span(queue.data(), std::exchange(queued, 0))) pass_on(next);
    };
    for (const Neighbour& neighbour : neighbours) {
      visit_.for_each_change(neighbour.link.block, [&](int other, Growth change) {
        change.fox_wins &= !visit_.is_first();  // it looks for those in every flock
        if (!change.any()) return;
        const std::uint8_t* reply = neighbour.replies + other * block_.view.reply_bytes;
        neighbour.trace_back(
            work_.layout(), other, [&](std::uint16_t flock, std::uint8_t from, std::uint8_t to) {
              prefetch(reply);
              prefetch(block_.view(flock).record);
              queue[queued] = {reply, flock, from, to, static_cast<std::uint8_t>(neighbour.link.symmetry),
                               change};
              queued += wants_changes(flock) ? 1 : 0;
            });
        if (queued >= kBatch) flush();
      });
    }
    flush();
  }

  const SliceWork& work_;
  const Records<CellsType>& records_;
  Visit& visit_;
  OpenBlock& block_;
  std::span<const Link> links_;
};

}  // namespace foxgeese::placements
