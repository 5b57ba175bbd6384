#pragma once

#include <tbb/enumerable_thread_specific.h>

#include <array>
#include <atomic>
#include <limits>
#include <memory>
#include <utility>
#include <vector>

#include "solver/kernels/census.hpp"
#include "solver/kernels/kernel.hpp"
#include "solver/kernels/rounds/predecessors.hpp"
#include "solver/kernels/sweeps/sweeps.hpp"

namespace foxgeese::rounds {

// What one flock gains in one round.
struct Settled {
  std::uint64_t geese_to_move = 0;  // slots
  std::uint64_t fox_to_move = 0;    // points
  int next_round = 0;               // in which one of its exits will count
};

// What one thread keeps from round to round.
struct Worker {
  std::array<GainPool, 2> pools;
  Census census;
  bool changed = false;
  int next_round = std::numeric_limits<int>::max();
};

// Finds one side's wins, in rounds. Round r finds those in which the geese make r more moves: first
// with the geese to move, from the gains of the round before, then with the fox to move, in the same
// flock. A thread writes only to its own block, so the result is the same on any schedule.
//
// `Wins` says how that side wins. It has one word for each flock, in `words`.
template <class Records, class Wins>
class Attractor {
 public:
  Attractor(const SliceWork& work, Records& records, std::uint64_t* words)
      : work_(work),
        map_(work.map),
        layout_(work.layout()),
        records_(records),
        words_(words),
        due_(map_.arena(), Records::kHasDistances ? map_.flocks() : 0),
        block_due_(map_.blocks(), kNever),
        gains_{Lists(map_.blocks()), Lists(map_.blocks())},
        read_early_(kInPlace ? map_.link_numbers() + 1 : 0) {}

  // `prepare(block)` is called before the block's first round.
  template <class Prepare>
  Summary run(std::string_view stage, const Prepare& prepare) {
    play_round([&](Worker& worker, int first, int last) {
      for (int block = first; block < last; ++block) {
        prepare(block);
        start(worker, block);
      }
    });
    while (find_next_round()) {
      work_.report(stage, round_);
      play_round([&](Worker& worker, int first, int last) { update(worker, first, last); });
    }
    Census census;
    for (const Worker& worker : workers_) census.add(worker.census);
    return census.summary(work_.detail());
  }

 private:
  using Cpu = typename Records::Cpu;
  using Code = typename Records::Code;
  using Lists = std::vector<std::atomic<GainList>>;
  static constexpr Side kWinner = Wins::kWinner;
  static constexpr int kNever = Records::kNever;

  // Without distances a block need not wait for the next round to use its neighbours' gains.
  static constexpr bool kInPlace = !Records::kHasDistances;
  // It then also takes up its own gains at once, unless that means asking the neighbours each time.
  static constexpr bool kComesToRest = kInPlace && !Wins::kReadsOtherFlocks;

  struct Scratch {
    std::array<Frontier, 2> frontiers;
    Predecessors<Cpu> predecessors;
    std::array<Gain, kMostFlocksInBlock + kGainBatch> gains{};
    Frontier own_frontier;
    MergedGains merged;
  };

  static Scratch& scratch() {
    thread_local Scratch* mine = nullptr;
    if (mine == nullptr) mine = new_scratch();
    return *mine;
  }
  [[gnu::noinline]] static Scratch* new_scratch() {
    thread_local const auto owner = std::make_unique<Scratch>();
    return owner.get();
  }

  template <class Visit>
  void play_round(const Visit& visit) {
    now_ ^= 1;
    for (Worker& worker : workers_) worker.pools[now_].clear();
    work_.template for_each_batch<Cpu>(
        [&](int first, int last) {
          Worker& worker = of_this_thread(workers_);
          visit(worker, first, last);
          records_.end_batch(first, kWinner, round_);
          worker.next_round = std::min<int>(worker.next_round, least_of(&block_due_[first], last - first));
        },
        kInPlace && now_ == 0);
    if constexpr (Wins::kReadsOtherFlocks && !kInPlace) {
      work_.template for_each_batch<Cpu>([&](int first, int last) {
        for (int block = first; block < last; ++block) {
          std::uint64_t* words = words_ + map_.first_flock(block);
          for (const Gain gain : gains_[now_][block].load())
            words[layout_.index_of(pattern_in(gain))] &= ~gain;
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
    if (Records::kHasDistances && round_ > work_.coding.scale().most_moves(kWinner))
      throw ScaleOverflow{kWinner};
    return true;
  }

  void start(Worker& worker, int block) {
    const int flocks = layout_.flocks_in(map_.block(block));
    const std::uint64_t first = map_.first_flock(block);
    std::fill_n(words_ + first, groups_of(flocks) * kGroup, 0);
    if constexpr (Records::kHasDistances) std::fill_n(&due_[first], groups_of(flocks) * kGroup, kNever);
    const Wins wins(work_, block, records_.of(block), words_, round_);
    publish(worker, block, wins, settle<true>(worker, block, wins, scratch().predecessors.all(flocks)));
  }

  // Each block's frontier is collected a block ahead, which gives it time to arrive from memory.
  void update(Worker& worker, int first, int last) {
    Scratch& mine = scratch();
    const int step = kInPlace && now_ == 0 ? -1 : 1;
    int block = step > 0 ? first : last - 1;
    collect(block, mine.frontiers[block & 1]);
    for (int left = last - first; left > 0; --left, block += step) {
      if (left > 2) fetch_lists_for(block + 2 * step);
      if (left > 1) collect(block + step, mine.frontiers[~block & 1]);
      const Frontier& frontier = mine.frontiers[block & 1];
      const bool some_due = Records::kHasDistances && block_due_[block] == round_;
      if (frontier.size == 0 && !some_due) {
        gains_[now_][block].store({{}, round_}, std::memory_order_release);
        continue;
      }
      const Code* due = some_due ? &due_[map_.first_flock(block)] : nullptr;
      const Wins wins(work_, block, records_.of(block), words_, round_);
      publish(worker, block, wins, take_up(worker, block, wins, frontier, due));
    }
  }

  // Settles the flocks that these gains matter to. Where several loops call it, it is compiled only once.
  std::span<const Gain> take_up(Worker& worker, int block, const Wins& wins, const Frontier& frontier,
                                const Code* due) {
    std::span<const Gain> gains;
    const auto work = [&] {
      gains = settle<false>(worker, block, wins, visits_from(frontier, block, wins, due));
    };
    kComesToRest ? Cpu::run(work) : work();
    return gains;
  }

  Visits visits_from(const Frontier& frontier, int block, const Wins& wins, const Code* due) const {
    Predecessors<Cpu>& predecessors = scratch().predecessors;
    // A side that asks the neighbours anyway need not be told of gains that reach nearly every flock.
    if constexpr (Wins::kReadsOtherFlocks && kInPlace) {
      const std::size_t flocks = layout_.flocks_in(map_.block(block));
      if (frontier.size >= flocks) return wins.sifted_whole(predecessors.all(flocks));
    }
    return wins.sifted(
        predecessors.read(work_.moves, map_.block(block), frontier, wins.wanted(), due, round_), due);
  }

  void fetch_lists_for(int block) const {
    const std::atomic<GainList>* before = gains_[now_ ^ 1].data();
    for (const Link& link : map_.links(block)) prefetch(before + link.block);
  }

  void collect(int block, Frontier& frontier) {
    const std::atomic<GainList>* before = gains_[now_ ^ 1].data();
    const std::span<const Link> links = map_.links(block);
    const std::atomic<GainList>* now = gains_[now_].data();
    const int round = round_;
    std::uint8_t* read_early = kInPlace ? &read_early_[map_.first_link(block)] : nullptr;
    frontier.links = links.data();
    frontier.lists_per_link = kInPlace ? 2 : 1;
    GainList* list = frontier.lists.data();
    for (const Link& link : links) {
      const GainList late = before[link.block].load(std::memory_order_relaxed);
      if constexpr (kInPlace) {
        const GainList early = now[link.block].load(std::memory_order_acquire);
        *list++ = late.only_if(*read_early == 0);
        *list++ = early.only_if(early.is_of(round));
        *read_early++ = early.is_of(round) ? 1 : 0;
      } else {
        *list++ = late;
      }
    }
    frontier.close(kComesToRest ? GainList() : before[block].load(std::memory_order_relaxed),
                   list - frontier.lists.data());
  }

  // Settles these flocks of a block. Their gains last until the next call.
  template <bool kFirst>
  std::span<const Gain> settle(Worker& worker, int block, const Wins wins, const Visits visits) {
    constexpr std::size_t kAhead = 16;
    const Pattern* patterns = layout_.patterns(map_.block(block).shape).data();
    Code* const due = Records::kHasDistances ? &due_[map_.first_flock(block)] : nullptr;
    Gain* const gains = scratch().gains.data();

    auto page = records_.page(block, kWinner, visits.count);
    Gain* gain = gains;
    std::uint64_t geese_to_move = 0;
    std::uint64_t example = 0;  // a flock, above some of its slots
    for (std::size_t index = 0; !kFirst && index < std::min(visits.count, kAhead); ++index)
      wins.prefetch(visits.flocks[index]);
    for (const std::uint16_t* next = visits.flocks; next != visits.flocks + visits.count; ++next) {
      if (!kFirst) wins.prefetch(next[kAhead]);
      const std::uint64_t flock = *next;
      const Settled settled =
          wins.template settle<kFirst>(flock, kFirst ? 0 : std::exchange(visits.foxes[flock], 0));
      if constexpr (Records::kHasDistances) due[flock] = settled.next_round;
      if (!kFirst || settled.geese_to_move != 0) page.add(flock, settled.geese_to_move);
      *gain++ = gain_of(patterns[flock], settled.fox_to_move);
      geese_to_move += std::popcount(settled.geese_to_move);
      if (example == 0 && settled.geese_to_move != 0) example = flock << kFlockShift | settled.geese_to_move;
    }
    page.close();

    if constexpr (Records::kHasDistances)
      block_due_[block] = least_of(due, groups_of(layout_.flocks_in(map_.block(block))) * kGroup);
    const std::span<const Gain> kept = with_fox_points({gains, visits.count});
    pad(gains + kept.size());
    count_wins(worker.census, block, geese_to_move, example, kept);
    return kept;
  }

  // Leaves a block's gains for the next round. If it comes to rest first, its neighbours hear of each flock
  // once.
  void publish(Worker& worker, int block, const Wins& wins, std::span<const Gain> gains) {
    if constexpr (kComesToRest) {
      Scratch& mine = scratch();
      mine.merged.clear();
      while (!gains.empty()) {
        mine.merged.add(gains);
        mine.own_frontier.close({gains, round_}, 0);
        gains = take_up(worker, block, wins, mine.own_frontier, nullptr);
      }
      gains = mine.merged.gains();
    }
    if (!gains.empty()) {
      gains = worker.pools[now_].keep(gains, map_.arena());
      worker.changed = true;
    }
    gains_[now_][block].store({gains, round_}, std::memory_order_release);
  }

  static Code least_of(const Code* rounds, int count) {
    Code least = kNever;
    for (int index = 0; index < count; ++index) least = std::min(least, rounds[index]);
    return least;
  }

  void count_wins(Census& census, int index, std::uint64_t geese_to_move, std::uint64_t example,
                  std::span<const Gain> gains) const {
    if (geese_to_move == 0 && gains.empty()) return;
    const int moves = Records::kHasDistances ? round_ : 0;
    const Block& block = map_.block(index);
    const int images = map_.images_of(index);
    census.add(Side::geese, kWinner, plies_of_win(Side::geese, kWinner, moves), geese_to_move * images, index,
               [&] {
                 return layout_.position_at(layout_.flock(block, example >> kFlockShift),
                                            std::countr_zero(example), Side::geese);
               });
    std::uint64_t fox_to_move = 0;
    for (const Gain gain : gains) fox_to_move += std::popcount(gain & kFoxPoints);
    census.add(Side::fox, kWinner, plies_of_win(Side::fox, kWinner, moves), fox_to_move * images, index, [&] {
      return Position{layout_.to_board(block.outer | PointSet(pattern_in(gains[0]))),
                      layout_.to_board(PointSet::of(std::countr_zero(gains[0]))), Side::fox};
    });
  }

  const SliceWork& work_;
  const SliceMap& map_;
  const Layout& layout_;
  Records& records_;
  std::uint64_t* words_;
  BigArray<Code> due_;
  std::vector<Code> block_due_;
  std::array<Lists, 2> gains_;            // with the fox to move, of this round and the one before
  std::vector<std::uint8_t> read_early_;  // for each link: whether the last round's gains were read in it
  int now_ = 0;
  int round_ = 0;
  tbb::enumerable_thread_specific<Worker> workers_;
};

}  // namespace foxgeese::rounds
