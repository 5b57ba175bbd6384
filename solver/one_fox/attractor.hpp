#pragma once

#include <tbb/enumerable_thread_specific.h>

#include <array>
#include <memory>
#include <vector>

#include "solver/kernel/census.hpp"
#include "solver/kernel/kernel.hpp"
#include "solver/one_fox/changes.hpp"

namespace foxgeese {

// What one flock gains in one round.
struct Settled {
  std::uint64_t geese_to_move = 0;  // slots
  std::uint64_t fox_to_move = 0;    // points
  int next_round = 0;               // in which one of its exits will count
};

// Finds one side's wins, in rounds. Round r finds those in which the geese make r more moves: first
// with the geese to move, from the changes of the round before, then with the fox to move, in the same
// flock. A thread writes only to its own block, so the result is the same on any schedule.
//
// `Pursuit` says how that side wins. It has one word for each flock, in `words`.
template <class Records, class Pursuit>
class Attractor {
 public:
  Attractor(const SliceWork& work, const Records& records, std::uint64_t* words)
      : work_(work),
        map_(work.map),
        layout_(work.layout()),
        records_(records),
        words_(words),
        due_(Records::kTimed ? map_.flocks() : 0),
        block_due_(map_.blocks(), kNever),
        changes_{Lists(map_.blocks()), Lists(map_.blocks())} {}

  // `prepare(block)` is called before the block's first round.
  template <class Prepare>
  Summary run(std::string_view stage, const Prepare& prepare) {
    play_round([&](Worker& worker, int block) {
      prepare(block);
      start(worker, block);
    });
    while (find_next_round()) {
      work_.report(stage, round_);
      play_round([&](Worker& worker, int block) { update(worker, block); });
    }
    Summary summary{work_.detail()};
    for (const Worker& worker : workers_) summary.add(worker.census.summary(work_.detail()));
    return summary;
  }

 private:
  using Cpu = typename Records::Cpu;
  using Code = typename Records::Code;
  using Lists = std::vector<std::span<const Change>>;
  static constexpr Side kWinner = Pursuit::kWinner;
  static constexpr int kNever = Records::kNever;

  struct Worker {
    std::array<ChangePool, 2> pools;
    Census census;
    bool changed = false;
    int next_round = kNever;
  };

  struct Scratch {
    Inbox inbox;
    std::array<Change, kMostFlocksInBlock + 1> changes{};
  };

  static Scratch& scratch() {
    thread_local const auto of_this_thread = std::make_unique<Scratch>();
    return *of_this_thread;
  }

  template <class Visit>
  void play_round(const Visit& visit) {
    now_ ^= 1;
    for (Worker& worker : workers_) worker.pools[now_].clear();
    work_.template for_each_batch<Cpu>([&](int first, int last) {
      Worker& worker = workers_.local();
      for (int block = first; block < last; ++block) {
        changes_[now_][block] = {};
        visit(worker, block);
        worker.next_round = std::min<int>(worker.next_round, block_due_[block]);
      }
    });
    if constexpr (Pursuit::kReadsOtherFlocks) {
      work_.template for_each_batch<Cpu>([&](int first, int last) {
        for (int block = first; block < last; ++block) {
          std::uint64_t* words = words_ + map_.first_flock(block);
          for (const Change change : changes_[now_][block]) words[layout_.rank_of(flock_in(change))] |= change & kFoxPoints;
        }
      });
    }
  }

  bool find_next_round() {
    bool changed = false;
    int due = kNever;
    for (Worker& worker : workers_) {
      changed = std::exchange(worker.changed, false) || changed;
      due = std::min(due, std::exchange(worker.next_round, kNever));
    }
    if (!changed && due == kNever) return false;
    round_ = changed ? round_ + 1 : due;
    if (Records::kTimed && round_ > work_.coding.scale().most_moves(kWinner)) throw ScaleOverflow{kWinner};
    return true;
  }

  void start(Worker& worker, int block) {
    const int flocks = layout_.flocks_in(map_.block(block));
    settle<true>(worker, block, flocks, [](int index) { return change_of(index, 0); });
  }

  void update(Worker& worker, int block) {
    const Lists& before = changes_[now_ ^ 1];
    Inbox& inbox = scratch().inbox;
    inbox.open(work_.terrain, map_.block(block));
    inbox.add_own(before[block]);
    for (const Link& link : map_.links(block)) inbox.add(link, before[link.block]);
    const bool some_due = Records::kTimed && block_due_[block] == round_;
    if (inbox.empty() && !some_due) return;

    const std::uint64_t first = map_.first_flock(block);
    const std::span<const Change> gains =
        inbox.read(Pursuit::wanted(words_ + first), some_due ? &due_[first] : nullptr, round_);
    settle<false>(worker, block, static_cast<int>(gains.size()), [&](int index) { return gains[index]; });
  }

  // Settles `count` flocks of a block, and leaves their changes for the next round.
  template <bool kFirst, class GainAt>
  void settle(Worker& worker, int block, int count, const GainAt& gain_at) {
    constexpr int kAhead = 12;
    const std::uint64_t first = map_.first_flock(block);
    const typename Records::View view = records_.of(block);
    const Pursuit pursuit(work_, block, view, words_, round_);
    const Pattern* patterns = layout_.patterns(map_.block(block).shape).data();
    Code* const due = Records::kTimed ? &due_[first] : nullptr;
    Change* const changes = scratch().changes.data();

    std::size_t changed = 0;
    std::uint64_t geese_to_move = 0;
    Change example = 0;
    for (int index = 0; !kFirst && index < std::min(count, kAhead); ++index) view.prefetch(flock_in(gain_at(index)));
    for (int index = 0; index < count; ++index) {
      if (!kFirst) view.prefetch(flock_in(gain_at(std::min(index + kAhead, count - 1))));
      const Change gain = gain_at(index);
      const int flock = flock_in(gain);
      const Settled settled = pursuit.template settle<kFirst>(flock, gain & kFoxPoints);
      if constexpr (Records::kTimed) due[flock] = settled.next_round;
      changes[changed] = change_of(patterns[flock], settled.fox_to_move);
      changed += settled.fox_to_move != 0 ? 1 : 0;
      geese_to_move += std::popcount(settled.geese_to_move);
      example = std::max(example, change_of(flock, settled.geese_to_move) & -Change{settled.geese_to_move != 0});
    }

    if constexpr (Records::kTimed) block_due_[block] = least_of(due, layout_.flocks_in(map_.block(block)));
    count_wins(worker.census, map_.block(block), geese_to_move, example, {changes, changed});
    if (changed == 0) return;
    changes_[now_][block] = worker.pools[now_].keep({changes, changed});
    worker.changed = true;
  }

  static Code least_of(const Code* rounds, int count) {
    Code least = kNever;
    for (int index = 0; index < count; ++index) least = std::min(least, rounds[index]);
    return least;
  }

  void count_wins(Census& census, const Block& block, std::uint64_t geese_to_move, Change example,
                  std::span<const Change> changes) const {
    if (geese_to_move == 0 && changes.empty()) return;
    const int moves = Records::kTimed ? round_ : 0;
    const int images = layout_.images_of(block);
    census.add(Side::geese, kWinner, moves, geese_to_move * images, [&] {
      return layout_.position_at(layout_.flock(block, flock_in(example)), std::countr_zero(example), Side::geese);
    });
    std::uint64_t fox_to_move = 0;
    for (const Change change : changes) fox_to_move += std::popcount(change & kFoxPoints);
    census.add(Side::fox, kWinner, moves, fox_to_move * images, [&] {
      return Position{layout_.to_board(block.outer | PointSet(flock_in(changes[0]))),
                      layout_.to_board(PointSet::of(std::countr_zero(changes[0]))), Side::fox};
    });
  }

  const SliceWork& work_;
  const SliceMap& map_;
  const Layout& layout_;
  const Records& records_;
  std::uint64_t* words_;
  BigArray<Code> due_;
  std::vector<Code> block_due_;
  std::array<Lists, 2> changes_;  // with the fox to move, of this round and the one before
  int now_ = 0;
  int round_ = 0;
  tbb::enumerable_thread_specific<Worker> workers_;
};

}  // namespace foxgeese
