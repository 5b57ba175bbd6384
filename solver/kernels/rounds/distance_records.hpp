#pragma once

#include <vector>

#include "solver/kernels/exits.hpp"
#include "solver/kernels/flock_array.hpp"
#include "solver/kernels/rounds/distance_log.hpp"

namespace foxgeese::rounds {

// The records of a slice with their distances, as Exits makes them. The values go to a log.
// A round is a number of moves.
template <class CpuType, class Rows>
class DistanceRecords {
 public:
  using Cpu = CpuType;
  using Code = typename Rows::Code;
  static constexpr bool kHasDistances = true;
  static constexpr int kNever = Rows::kTop;

  // The records of one block. A question is about one flock, and the answer is a set of its slots.
  class View {
   public:
    View(Code* records, RecordShape shape, int draw)
        : records_(records), shape_(shape), rows_(shape.slots), draw_(draw) {}

    void prefetch(int flock) const {
      __builtin_prefetch(captures(flock));
      // A vector that starts in the last row ends past the record.
      __builtin_prefetch(captures(flock + 1) - shape_.slots + Rows::kWidth - 1);
    }
    Slots all() const { return rows_.all(); }
    bool has_advances() const { return shape_.has_advances; }
    Slots can_capture(int flock) const { return ~rows_.template by<Side::geese>(captures(flock), 0); }

    // Where the captures, or the advances, let this side win by this round. Having none suits the opponent.
    template <Side kWinner>
    Slots captures_by(int flock, int round) const {
      return rows_.template by<kWinner>(captures(flock), round);
    }
    template <Side kWinner>
    Slots advances_by(int flock, int round) const {
      return rows_.template by<kWinner>(advances(flock), round);
    }
    // The first round in which one of these captures or advances counts for this side.
    template <Side kWinner>
    int next_round(int flock, Slots of_captures, Slots of_advances) const {
      int round = rows_.template earliest<kWinner>(captures(flock), of_captures);
      if (has_advances())
        round = std::min(round, rows_.template earliest<kWinner>(advances(flock), of_advances));
      return round < PlainRows<Code>::template time_of<kWinner>(draw_) ? round : kNever;
    }

    Code* captures(int flock) const { return records_ + static_cast<std::size_t>(flock) * shape_.codes; }
    const Code* advances(int flock) const { return captures(flock) + shape_.slots; }

   private:
    Code* records_;
    RecordShape shape_;
    Rows rows_;
    int draw_;
  };

  explicit DistanceRecords(const SliceWork& work)
      : work_(work),
        layout_(work.layout()),
        shape_(layout_, work.map.geese()),
        records_(work.map, shape_.codes, work.solved == nullptr),
        log_(work) {}

  View of(int block) const { return {records_.of(block), shape_, work_.coding.scale().draw}; }
  void start(int block) const {
    Exits<Rows>(work_, shape_).gather(work_.map.block(block), of(block).captures(0));
  }

  DistanceLog::Page page(int block, Side /*winner*/, std::size_t most_flocks) {
    return log_.page(block, most_flocks);
  }
  void end_batch(int first, Side winner, int round) {
    log_.end_batch(first, work_.coding.scale().code_of(winner, round));
  }

  void write_batch(int first, int last) const {
    DistanceLog::Replay replay(log_, first);
    for (int block = first; block < last; ++block) {
      if (work_.solved != nullptr) {
        start(block);
        write(block, reinterpret_cast<const Code*>(work_.read_solved(block)));
      } else {
        write(block, replayed(replay, block));
      }
    }
  }

 private:
  // A block's values with the geese to move. They are gathered in rows that lie a vector apart, because a
  // read must wait for a write that it overlaps.
  const Code* replayed(DistanceLog::Replay& replay, int block) const {
    const Rows rows(shape_.slots);
    const std::size_t flocks = work_.flocks_in(block);
    const std::size_t stride = std::max<std::size_t>(shape_.slots, Rows::kWidth);
    Code* const apart = sized(replayed_, flocks * stride);
    std::fill_n(apart, flocks * stride, work_.coding.scale().draw);
    replay.for_each_win(block, [=](std::size_t flock, Slots won, int code) {
      rows.write(apart + flock * stride, won, code);
    });
    const std::size_t slots = shape_.slots;
    Code* const values = sized(values_, flocks * slots);
    for (std::size_t flock = 0; flock < flocks; ++flock)
      rows.copy(values + flock * slots, apart + flock * stride);
    return values;
  }

  void write(int block, const Code* values) const {
    const View view = of(block);
    const Rows rows(shape_.slots);
    const int flocks = work_.flocks_in(block);
    const std::size_t slots = shape_.slots;
    const Code declinable = ~work_.moves.forced(Rows::kTop);
    Code* const cells = sized(cells_, flocks * slots);
    const auto or_captures = [=](const Code* others) {
      for (int flock = 0; flock < flocks; ++flock)
        rows.or_captures(cells + flock * slots, others + flock * slots, view.captures(flock), declinable);
      return cells;
    };
    const auto write = [&](Content content, const Code* codes) {
      work_.write(content, block, bytes_of(codes, flocks * slots));
    };

    write(Content::table, values);
    if (work_.after_jump != nullptr)
      write(Content::after_jump, work_.moves.jumps_on() ? or_captures(values) : values);
    if (work_.fox_to_move == nullptr) return;
    add_one_move(or_captures(best_steps(work_.map.block(block), values)), flocks * slots,
                 work_.coding.scale().draw);
    write(Content::fox_to_move, cells);
  }

  // The value of the fox's best step. With a column of flocks for each point, all flocks step at once.
  const Code* best_steps(const Block& block, const Code* rows) const {
    const std::span<const Pattern> patterns = layout_.patterns(block.shape);
    const std::size_t flocks = patterns.size();
    const std::size_t height = (flocks + kLanes - 1) / kLanes * kLanes + kLanes;
    const std::size_t area = height * layout_.points().size();
    const PointSet open = layout_.points() - block.outer;
    Code* values = sized(columns_, 2 * area + flocks * shape_.slots);
    Code* best = values + area;
    Code* steps = best + area;

    std::fill_n(values, height * layout_.inner().size(), 0);
    for (std::size_t flock = 0; flock < flocks; ++flock) {
      for (Point point : open - PointSet(patterns[flock])) values[point * height + flock] = *rows++;
    }
    for (Point point : open) {
      std::fill_n(best + point * height, height, 0);
      for (Point next : work_.moves.neighbours(point) & open) {
        raise(best + point * height, values + next * height, height - kLanes);
      }
    }
    Code* code = steps;
    for (std::size_t flock = 0; flock < flocks; ++flock) {
      for (Point point : open - PointSet(patterns[flock])) *code++ = best[point * height + flock];
    }
    return steps;
  }

  static constexpr std::size_t kLanes = 32;

  static void raise(Code* __restrict codes, const Code* __restrict others, std::size_t count) {
    for (std::size_t index = 0; index < count; ++index) codes[index] = std::max(codes[index], others[index]);
  }

  // Readers want the value before the goose's step that leads here.
  static void add_one_move(Code* codes, std::size_t count, Code draw) {
    for (std::size_t index = 0; index < count; ++index) {
      codes[index] += static_cast<Code>(codes[index] < draw) - static_cast<Code>(codes[index] > draw);
    }
  }

  const SliceWork& work_;
  const Layout& layout_;
  RecordShape shape_;
  FlockArray<Code> records_;
  DistanceLog log_;
  static inline thread_local std::vector<Code> replayed_;
  static inline thread_local std::vector<Code> values_;
  static inline thread_local std::vector<Code> cells_;
  static inline thread_local std::vector<Code> columns_;
};

}  // namespace foxgeese::rounds
