#pragma once

#include <cstring>
#include <memory>

#include "solver/kernels/sweeps/placements/flock.hpp"
#include "solver/kernels/sweeps/shuffles/after_jump_shape.hpp"
#include "solver/kernels/sweeps/shuffles/format.hpp"
#include "solver/kernels/sweeps/shuffles/layer_shuffles.hpp"

namespace foxgeese::placements {

// A flock's values for any number of foxes, as cells in some format. Every move is a shuffle.
//
//   reply    the value with the fox to move, plus the goose's step that leads here
//   record   the value with the geese to move
//            the value after the fox's best capture
//            the value of the geese's best advance, if the rules have any
template <class Format>
class ShuffledCells {
 public:
  using Cpu = typename Format::Cpu;
  using Source = typename Format::Source;
  using Capture = std::uint8_t;  // a flock's captures are a cell of rows
  static constexpr bool kMayKeepCaptures = false;
  static constexpr bool kTakesDrops = true;
  static constexpr Planes kGeeseWins = Format::kGeeseWins;
  static constexpr Planes kFoxWins = Format::kFoxWins;
  static constexpr Planes kAllWins = kGeeseWins | kFoxWins;

  explicit ShuffledCells(const SliceWork& work)
      : moves_(work.moves),
        coding_(work.coding),
        slots_(work.layout().free_points(work.map.geese())),
        shape_(moves_.rules(), slots_, coding_),
        shape_below_(moves_.rules(), slots_after_capture(slots_), coding_),
        shuffles_(LayerShuffles<typename Format::Shuffle>::shared(slots_, moves_.rules().foxes(),
                                                                  shape_.row_length)),
        of_cell_(shuffles_->of_cell),
        cell_(work, of_cell_.placements().size()),
        row_(work, shuffles_->of_row.placements().size()),
        after_jump_(work, shape_.size),
        drops_(work.in_hand > 0),
        starts_with_draws_(work.kind().is_held_whole()),
        has_advances_(!moves_.advances().empty() && !drops_),
        fox_wins_(cell_.capture_bytes() + row_.capture_bytes() + kSlack, 0xFF) {
    for (Point point : work.layout().points()) {
      for (Point lower : moves_.neighbours(point) & PointSet::first(point))
        neighbours_.push_back(PointSet::of(lower).with(point));
    }
  }

  std::size_t reply_bytes() const { return cell_.bytes(); }
  std::size_t record_bytes() const { return cell_.capture_bytes() + (has_advances_ ? 2 : 1) * cell_.bytes(); }
  std::size_t captures_of_a_flock() const { return moves_.jumps_on() ? after_jump_.capture_bytes() : 0; }
  std::size_t most_after_jump_bytes(int flocks) const { return flocks * file_bytes(shape_.size); }

  // Once the goose is gone, a jump is a fox's step between its ends. Without chains that goes both ways. With
  // them, it takes one row to another, wherever no other fox stands on the landing point.
  void add_jump(Capture* captures, int start_slot, const Landing& landing, const FlockJump& jump) const {
    const Planes planes = cell_.capture_planes();
    if (moves_.jumps_on()) {
      after_jump_.template offer<Side::fox>(captures + Format::offset_of(start_slot * shape_.row_length),
                                            shuffles_->of_row.without_fox_in(place_among(jump.free, jump.to)),
                                            with_goose_gone(row_, shuffles_->of_row, landing, jump), planes);
    } else if (jump.from < jump.to) {
      cell_.template offer<Side::fox>(best_captures(jump),
                                      of_cell_.fox_step(start_slot, place_among(jump.free, jump.to)),
                                      with_goose_gone(cell_, of_cell_, landing, jump), planes);
    }
  }

  // The flock's bytes are 0 until now, but for single jumps.
  void start(const Flock& flock, const Capture* captures) const {
    cell_.fill_with_draws(flock.record);
    if (drops_ || has_advances_) begin_choice(drops_ ? flock.record : best_advances(flock));
    if (!moves_.jumps_on()) return;
    cell_.template offer<Side::fox>(best_captures(flock), shuffles_->cell_from_rows,
                                    after_jump_.source(captures), cell_.capture_planes());
  }

  void hold_fort(const Flock& flock) const {
    std::uint8_t* const lost = blank(cell_.bytes());
    cell_.add_move(lost);
    cell_.replace(flock.reply, lost, kAllWins);
  }

  void add_advance(const Flock& flock, const std::uint8_t* reply, const FlockStep& step) const {
    const Source after = cell_.decode({reply, of_cell_.placements().size()});
    if (step.symmetry == 0)
      return cell_.template offer<Side::geese>(
          best_advances(flock), of_cell_.goose_step(step.blocked(), step.vacated()), after, kAllWins);
    cell_.template offer<Side::geese>(
        best_advances(flock), of_cell_.without_fox_in(step.blocked()),
        cell_.turned(after, of_cell_.placements(), {slots_after(moves_, step), slots_, slots_}, kAllWins),
        kAllWins);
  }

  void add_drop(const Flock& flock, const std::uint8_t* reply, Point to, int symmetry) const {
    Source after = cell_.decode({reply, of_cell_.placements().size_among(slots_ - 1)});
    if (symmetry != 0) after = unturned(after, flock.free.without(to), symmetry, kAllWins);
    cell_.template offer<Side::geese>(flock.record, of_cell_.drop(place_among(flock.free, to)), after,
                                      kAllWins);
  }

  void take_values(const Flock& flock, const std::uint8_t* cell) const {
    std::uint8_t* const values = blank(cell_.bytes());
    begin_choice(values);
    cell_.lower(values, cell_.decode({cell, of_cell_.placements().size()}), kAllWins);
    cell_.replace(flock.record, values, kAllWins);
  }

  void first_reply(const Flock& flock) const {
    if (drops_) end_at_goal(flock.record, flock.free);
    reply(flock, kAllWins, starts_with_draws_ ? kGeeseWins : kAllWins);
  }
  Growth first_wins(const Flock& flock) const {
    std::uint8_t* const draws = blank(cell_.bytes());
    cell_.fill_with_draws(draws);
    return cell_.replace(draws, flock.reply, kAllWins);
  }
  // Whether a flock can have wins with the geese to move that come from none of its steps in the slice.
  bool has_other_ends() const { return has_advances_ || !moves_.fox_goal().empty(); }

  // A *choice* is the best for the geese of the steps that they have been offered so far.
  void begin_choice(std::uint8_t* choice) const { std::memset(choice, 0xFF, cell_.bytes()); }
  void offer_step(std::uint8_t* choice, const std::uint8_t* reply, int blocked, int vacated,
                  Planes planes) const {
    cell_.template offer<Side::geese>(choice, of_cell_.goose_step(blocked, vacated), cell_.source(reply),
                                      planes);
  }
  // `other` is a choice of the same flock, turned by this symmetry.
  void offer_choice(std::uint8_t* choice, PointSet free, const std::uint8_t* other, int symmetry,
                    Planes planes) const {
    cell_.lower(choice, unturned(cell_.source(other), free, symmetry, planes), planes);
  }

  // In the `whole` planes the choice is among all steps in the slice. In the others, it can only add wins.
  Update make_choice(const Flock& flock, std::uint8_t* choice, Planes whole) const {
    if (has_advances_) cell_.lower(choice, cell_.source(best_advances(flock)), kAllWins);
    cell_.lower(choice, cell_.source(flock.record), kAllWins & ~whole);
    end_at_goal(choice, flock.free);
    const Growth growth = cell_.replace(flock.record, choice, kAllWins);
    const Planes changed = (growth.geese_wins ? kGeeseWins : 0) | (growth.fox_wins ? kFoxWins : 0);
    if (changed == 0) return {};
    return {reply(flock, changed, changed), cell_.is_decided(flock.record)};
  }

  void check_scale(const BlockView& view) const {
    for (int index = 0; index < view.flocks(); ++index) cell_.check_scale(view(index).record);
  }

  // Cells are written in rising order, as each may spill into the next.
  void write_cell(const std::uint8_t* values, std::uint8_t* cell) const { cell_.encode(values, cell); }

  // Gives the number of bytes. `captures` is null if a fox may not jump on.
  std::size_t write_after_jump(const BlockView& view, const Capture* captures, std::uint8_t* out) const {
    for (int index = 0; index < view.flocks(); ++index) {
      const std::uint8_t* values = view(index).record;
      if (captures != nullptr) {
        std::uint8_t* const rows = blank(after_jump_.bytes());
        after_jump_.template offer<Side::fox>(rows, shuffles_->rows_from_cell, cell_.source(values),
                                              kAllWins);
        after_jump_.or_captures(rows, captures + index * captures_of_a_flock(), kAllWins);
        values = rows;
      }
      after_jump_.encode(values, out + most_after_jump_bytes(index));
    }
    return most_after_jump_bytes(view.flocks());
  }

 private:
  using Moves = Shuffles<typename Format::Shuffle>;

  std::uint8_t* best_captures(const Flock& flock) const { return flock.record + cell_.bytes(); }
  std::uint8_t* best_advances(const Flock& flock) const {
    return best_captures(flock) + cell_.capture_bytes();
  }
  std::size_t file_bytes(std::size_t size) const { return coding_.cell_bytes(static_cast<int>(size)); }

  // A cell in which the fox has no move yet, for one use at a time.
  static std::uint8_t* blank(std::size_t bytes) {
    thread_local Bytes buffer;
    std::uint8_t* const cell = sized(buffer, bytes);
    std::memset(cell, 0, bytes);
    return cell;
  }

  Source unturned(Source stored, PointSet free, int symmetry, Planes planes) const {
    return cell_.turned(stored, of_cell_.placements(),
                        {slots_in(moves_, free, free, symmetry), free.size(), free.size()}, planes);
  }

  // The cell or the row that a jump leads to, with the slots that the flock has before it.
  Source with_goose_gone(const Format& format, const Moves& moves, const Landing& landing,
                         const FlockJump& jump) const {
    if (landing.block == nullptr) return format.source(fox_wins_.data());
    const Planes planes = format.capture_planes();
    const Source stored =
        format.decode({landing.block + landing.flock * file_bytes(shape_below_.size), shape_below_.size,
                       landing.slot * shape_below_.row_length, moves.placements().size_among(slots_ + 1)});
    if (jump.symmetry != 0) {
      const SlotMap slots = slots_in(moves_, jump.free, jump.free.with(jump.over), jump.symmetry);
      return format.turned(stored, moves.placements(), {slots, slots_, slots_ + 1}, planes);
    }
    std::uint8_t* const gone = blank(format.capture_bytes());
    format.template offer<Side::fox>(gone, moves.capture(place_among(jump.free, jump.over)), stored, planes);
    return format.source(gone);
  }

  // Where a fox stands on its goal, it has won already.
  void end_at_goal(std::uint8_t* cell, PointSet free) const {
    for (Point goal : moves_.fox_goal() & free) {
      cell_.template offer<Side::fox>(cell, of_cell_.with_fox_in(place_among(free, goal)),
                                      cell_.source(fox_wins_.data()), kAllWins);
    }
  }

  // The pairs of neighbours among these points. No branch depends on them.
  std::span<const PointSet> open_lines(PointSet free) const {
    thread_local std::vector<PointSet> buffer;
    PointSet* const first = sized(buffer, neighbours_.size());
    PointSet* last = first;
    for (const PointSet ends : std::span(neighbours_)) {
      *last = ends;
      last += free.has_all(ends) ? 1 : 0;
    }
    return {first, last};
  }

  // Brings these planes of the fox's side up to date, and says what changed. Steps matter only in `stepping`.
  Growth reply(const Flock& flock, Planes planes, Planes stepping) const {
    std::uint8_t* const best = blank(cell_.bytes());
    const Source values = cell_.source(flock.record);
    for (const PointSet ends : open_lines(flock.free)) {
      cell_.template offer<Side::fox>(
          best,
          of_cell_.fox_step(place_among(flock.free, ends.lowest()), place_among(flock.free, ends.highest())),
          values, stepping);
    }
    cell_.or_captures(best, best_captures(flock), planes);
    cell_.add_move(best);
    end_at_goal(best, flock.free);
    return cell_.replace(flock.reply, best, planes);
  }

  const BlockMoves& moves_;
  Coding coding_;
  int slots_;
  AfterJumpShape shape_;
  AfterJumpShape shape_below_;
  std::shared_ptr<const LayerShuffles<typename Format::Shuffle>> shuffles_;
  const Moves& of_cell_;
  Format cell_;
  Format row_;
  Format after_jump_;
  bool drops_;
  bool starts_with_draws_;
  bool has_advances_;
  Bytes fox_wins_;                    // everywhere
  std::vector<PointSet> neighbours_;  // each pair of them
};

}  // namespace foxgeese::placements
