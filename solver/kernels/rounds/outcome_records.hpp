#pragma once

#include "solver/kernels/exits.hpp"
#include "solver/kernels/flock_array.hpp"

namespace foxgeese::rounds {

// The records of a slice without distances. Before the rows of the exits is one of the values with the geese
// to move. Each row is two sets of slots, the geese's wins and the fox's. A slot with no capture is in both.
// It answers as DistanceRecords would if every exit took no time.
template <class CpuType, class Rows>
class OutcomeRecords {
 public:
  using Cpu = CpuType;
  using Code = std::uint8_t;
  static constexpr bool kHasDistances = false;
  static constexpr int kNever = Rows::kTop;

  class View {
   public:
    View(std::uint8_t* records, RecordShape shape)
        : records_(records),
          half_(Coding::bytes_for_bits(shape.slots)),
          stride_(record_bytes(shape)),
          all_(PointSet::first(shape.slots).bits()),
          has_advances_(shape.has_advances) {}

    void prefetch(int flock) const { __builtin_prefetch(set(flock, kCaptures, Side::geese), 1); }
    Slots all() const { return all_; }
    bool has_advances() const { return has_advances_; }
    Slots can_capture(int flock) const {
      return ~(get(flock, kCaptures, Side::geese) & get(flock, kCaptures, Side::fox));
    }

    Slots undecided(int flock) const { return ~(values(flock).geese | values(flock).fox); }
    template <Side kWinner>
    Slots captures_by(int flock, int /*round*/) const {
      const Slots lost = get(flock, kCaptures, Side::geese);
      return kWinner == Side::geese ? lost : get(flock, kCaptures, Side::fox) & ~lost;
    }
    template <Side kWinner>
    Slots advances_by(int flock, int /*round*/) const {
      return get(flock, kAdvances, kWinner);
    }

    std::uint8_t* set(int flock, int row, Side winner) const {
      return records_ + flock * stride_ + (2 * row + static_cast<int>(winner)) * half_;
    }
    Outcomes values(int flock) const {
      return {get(flock, kValues, Side::geese), get(flock, kValues, Side::fox)};
    }
    Slots get(int flock, int row, Side winner) const { return word_at(set(flock, row, winner)) & all_; }

   private:
    std::uint8_t* records_;
    std::size_t half_;
    std::size_t stride_;
    Slots all_;
    bool has_advances_;
  };

  // Takes the wins of one block with the geese to move.
  struct Page {
    View view;
    Side winner;

    void add(int flock, Slots won) const {
      std::uint8_t* wins = view.set(flock, kValues, winner);
      put_word(wins, word_at(wins) | won);
    }
    void close() const {}
  };

  explicit OutcomeRecords(const SliceWork& work)
      : work_(work),
        layout_(work.layout()),
        shape_(layout_, work.map.geese()),
        records_(work.map, record_bytes(shape_), work.solved == nullptr) {}

  View of(int block) const { return {records_.of(block), shape_}; }
  Page page(int block, Side winner, std::size_t /*most_flocks*/) { return {of(block), winner}; }
  void end_batch(int /*first*/, Side /*winner*/, int /*round*/) {}

  void start(int block) const {
    const RecordShape shape = shape_;
    const int flocks = work_.flocks_in(block);
    Code* record = sized(scratch_, flocks * shape.codes);
    Exits<Rows>(work_, shape).gather(work_.map.block(block), record);

    const View view = of(block);
    const Rows rows(shape.slots);
    for (int flock = 0; flock < flocks; ++flock, record += shape.codes) {
      put_word(view.set(flock, kValues, Side::geese), 0);
      put_word(view.set(flock, kValues, Side::fox), 0);
      for (int row = kCaptures; row <= shape.exit_rows(); ++row) {
        const Code* codes = record + (row - kCaptures) * shape.slots;
        const Slots none = row == kCaptures ? rows.template by<Side::geese>(codes, 0) : 0;
        const Outcomes outcomes = outcomes_in(rows, codes);
        put_word(view.set(flock, row, Side::geese), outcomes.geese);
        put_word(view.set(flock, row, Side::fox), outcomes.fox | none);
      }
    }
  }

  void write_batch(int first, int last) const {
    for (int block = first; block < last; ++block) {
      if (work_.solved != nullptr) take_solved(block);
      write(block);
    }
  }

 private:
  static constexpr int kValues = 0;
  static constexpr int kCaptures = 1;
  static constexpr int kAdvances = 2;

  void take_solved(int block) const {
    start(block);
    const std::uint8_t* solved = work_.read_solved(block);
    const View view = of(block);
    const std::size_t bytes = work_.coding.cell_bytes(shape_.slots);
    for (int flock = 0; flock < work_.flocks_in(block); ++flock)
      std::copy_n(solved + flock * bytes, bytes, view.set(flock, kValues, Side::geese));
  }

  void write(int block) const {
    const View view = of(block);
    const Slots may_be_forced = work_.moves.forced(~Slots{0});
    // The fox's choice between something else and a capture.
    const auto or_capture = [&](int flock, Outcomes other) {
      const Slots forced = view.can_capture(flock) & may_be_forced;
      return Outcomes{(other.geese | forced) & view.template captures_by<Side::geese>(flock, 0),
                      (other.fox & ~forced) | view.template captures_by<Side::fox>(flock, 0)};
    };
    const auto values = [&](int flock) { return view.values(flock); };
    const auto after_jump = [&, jumps_on = work_.moves.jumps_on()](int flock) {
      return jumps_on ? or_capture(flock, values(flock)) : values(flock);
    };
    const auto fox_to_move = [&](int flock) {
      const Slots free = (layout_.points() - layout_.flock(work_.map.block(block), flock)).bits();
      const auto step_to = [&](Slots slots) {
        return Cpu::pack(work_.moves.fox_steps()(Cpu::unpack(slots, free)), free);
      };
      return or_capture(flock, {~step_to(~values(flock).geese), step_to(values(flock).fox)});
    };

    const auto write = [&](Content content, const auto& outcomes_of) {
      work_.write(content, block, outcome_cells(work_.flocks_in(block), shape_.slots, scratch_, outcomes_of));
    };
    write(Content::table, values);
    if (work_.after_jump != nullptr) write(Content::after_jump, after_jump);
    if (work_.fox_to_move != nullptr) write(Content::fox_to_move, fox_to_move);
  }

  static std::size_t record_bytes(RecordShape shape) {
    return Coding::outcomes().cell_bytes(shape.slots) * (1 + shape.exit_rows());
  }

  const SliceWork& work_;
  const Layout& layout_;
  RecordShape shape_;
  FlockArray<std::uint8_t> records_;
  static inline thread_local Bytes scratch_;
};

}  // namespace foxgeese::rounds
