#pragma once

#include <type_traits>

#include "solver/kernel/census.hpp"
#include "solver/kernel/kernel.hpp"
#include "solver/two_foxes/footprint.hpp"
#include "solver/two_foxes/pair_sets.hpp"

namespace foxgeese::two_foxes {

// A flock's outcomes, as sets of pairs that only ever grow:
//
//   reply    geese win, fox wins                  with the fox to move
//   record   geese win, fox wins                  with the geese to move
//            the fox has a capture that does not lose
//            the geese have an advance that does not lose, if the rules have advances
template <class CpuType, int kWords>
class OutcomeCells {
 public:
  using Cpu = CpuType;
  using Set = Pairs<kWords>;
  using Row = std::conditional_t<kWords <= 7, std::uint32_t, std::uint64_t>;

  // One fox's captures, by the slot of the other.
  struct Capture {
    Row possible;
    Row safe;
    Row winning;
  };

  explicit OutcomeCells(const SliceWork& work)
      : terrain_(work.terrain),
        layout_(work.layout()),
        slots_(layout_.free_points(work.map.geese())),
        space_(slots_),
        turns_(layout_),
        half_(Coding::bytes_for_bits(Layout::pairs_among(slots_))),
        has_advances_(!terrain_.advances().empty()),
        must_capture_(layout_.rules().compulsory_capture()),
        plane_(is_roomy(layout_, work.map.flocks()) ? (half_ + 7) / 8 * 8 : half_) {}

  std::size_t reply_bytes() const { return 2 * plane_; }
  std::size_t record_bytes() const { return (has_advances_ ? 4 : 3) * plane_; }
  static std::size_t captures_of_a_fox() { return 1; }
  // In the after-jump file: where the jumper is safe, then where it wins.
  static std::size_t row_bytes(int slots) { return 2 * Coding::bytes_for_bits(slots - 1); }

  static const std::uint8_t* adopt(const WorkCells& cells) { return cells.bytes.data(); }
  Cells adopt(const Cells& cells) const { return outcomes_of(cells, Layout::pairs_among(slots_)); }

  // `landed` is the jumper's row in the count below, or null if any capture wins.
  void add_jump(Capture* capture, const std::uint8_t* landed, const FoxJump& jump) const {
    const std::uint64_t others = jump.free.without(jump.from).bits();
    const std::uint64_t others_after = jump.free.with(jump.over).without(jump.to).bits();
    const auto possible = static_cast<Row>(Cpu::pack(others_after, others));
    const auto before_jump = [&](std::size_t offset) -> Row {
      if (landed == nullptr) return possible;
      const std::uint64_t row = word_at(landed + offset);
      if (jump.symmetry == 0) return Cpu::pack(Cpu::unpack(row, others_after), others);
      const std::uint64_t points = Cpu::unpack(row, layout_.turn(jump.symmetry)(others_after));
      return Cpu::pack(layout_.turn(layout_.inverse(jump.symmetry))(points), others);
    };
    *capture = {capture->possible | possible, capture->safe | before_jump(0),
                capture->winning | before_jump(row_bytes(slots_ + 1) / 2)};
  }

  // The flock's bytes are 0 until now.
  void start(const Flock& flock, const Capture* captures) const {
    std::uint64_t jumpers = 0;
    for (int slot = slots_ - 1; slot >= 0; --slot)
      jumpers = 2 * jumpers + (captures[slot].possible != 0 ? 1 : 0);
    Set possible;
    Set safe;
    Set winning;
    for (int slot : PointSet(jumpers)) {
      possible |= space_.of_row(captures[slot].possible, slot);
      safe |= space_.of_row(captures[slot].safe, slot);
      winning |= space_.of_row(captures[slot].winning, slot);
    }
    if (must_capture_) space_.store(flock.reply, possible - safe);
    space_.store(flock.reply + plane_, winning);
    space_.store(safe_captures(flock), safe);
  }

  void hold_fort(const Flock& flock) const {
    space_.store(flock.record, space_.all());
    space_.store(flock.reply, space_.all());
  }

  void add_advance(const Flock& flock, const std::uint8_t* reply, const GooseStep& step) const {
    const Prospects after = prospects(reply, half_, step);
    space_.add(flock.record, after.winning & space_.all());
    space_.add(safe_advances(flock), after.safe & space_.all());
  }

  void take_values(const Flock& flock, const std::uint8_t* cell) const {
    space_.add(flock.record, read(cell));
    space_.add(flock.record + plane_, read(cell + half_));
  }

  void first_reply(const Flock& flock) const {
    reply(flock, read(flock.record), true, read(flock.record + plane_));
  }

  // `for_each_shuffle(visit)` calls `visit(reply, step)`.
  template <class Shuffles>
  Update update(const Flock& flock, const Shuffles& for_each_shuffle) const {
    const Set geese_wins = read(flock.record);
    const Set open = space_.all() - geese_wins - space_.load(flock.record + plane_);
    if (!open.any()) return {.settled = true};
    Prospects best{{}, has_advances_ ? space_.load(safe_advances(flock)) : Set()};
    for_each_shuffle([&](const std::uint8_t* reply, const GooseStep& step) {
      const Prospects after = prospects(reply, plane_, step);
      best.winning |= after.winning;
      best.safe |= after.safe;
    });
    const Set won = open & best.winning;
    const Set lost = open - best.safe;
    if (!(won | lost).any()) return {};
    space_.add(flock.record, won);
    space_.add(flock.record + plane_, lost);
    return {reply(flock, geese_wins | won, won.any(), lost), !(open - won - lost).any()};
  }

  template <class FlockAt>
  void count(int flocks, const FlockAt& flock_at, int images, std::uint64_t key, Census& census) const {
    std::array<std::uint64_t, 4> wins{};
    for (int rank = 0; rank < flocks; ++rank) {
      const Flock flock = flock_at(rank);
      wins[0] += read(flock.record).size();
      wins[1] += read(flock.record + plane_).size();
      wins[2] += read(flock.reply).size();
      wins[3] += read(flock.reply + plane_).size();
    }
    for (int kind = 0; kind < 4; ++kind) {
      census.add(static_cast<Side>(kind / 2), static_cast<Side>(kind % 2), 0, wins[kind] * images, key,
                 [] { return Position(); });
    }
  }

  // Cells are written in rising order, as each may spill into the next.
  void write_cell(const std::uint8_t* wins, std::uint8_t* cell) const {
    space_.store(cell, read(wins));
    space_.store(cell + half_, read(wins + plane_));
  }

  void write_after_jump(const Flock& flock, const Capture* captures, std::uint8_t* rows) const {
    const Set safe = space_.all() - space_.load(flock.record);
    const Set winning = space_.load(flock.record + plane_);
    const std::size_t bytes = row_bytes(slots_);
    const Row forced = must_capture_ ? ~Row{0} : 0;
    for (int slot = 0, slots = slots_; slot < slots; ++slot, rows += bytes) {
      const Capture onward = captures != nullptr ? captures[slot] : Capture{};
      const Row may_stop = ~(onward.possible & forced);
      put_word(rows, (space_.row(safe, slot) & may_stop) | onward.safe);
      put_word(rows + bytes / 2, (space_.row(winning, slot) & may_stop) | onward.winning);
    }
  }

 private:
  // Where the geese have a move that wins, and one that does not lose. Bits past the last pair mean nothing.
  struct Prospects {
    Set winning;
    Set safe;
  };

  Set read(const std::uint8_t* bytes) const { return space_.load(bytes) & space_.all(); }
  std::uint8_t* safe_captures(const Flock& flock) const { return flock.record + 2 * plane_; }
  std::uint8_t* safe_advances(const Flock& flock) const { return flock.record + 3 * plane_; }

  Prospects prospects(const std::uint8_t* reply, std::size_t plane, const GooseStep& step) const {
    const int blocked = step.blocked();
    const int vacated = step.vacated();
    const Set winning = space_.load(reply);
    const Set losing = space_.load(reply + plane);
    if (step.symmetry == 0 && blocked == vacated) {
      return {winning - space_.star(blocked), space_.all() - losing - space_.star(blocked)};
    }
    const Set safe = space_.all() - losing;
    if (!safe.any()) return {};
    if (step.symmetry == 0) {
      return {space_.with_slot_moved(winning, vacated, blocked),
              space_.with_slot_moved(safe, vacated, blocked)};
    }
    Prospects turned;
    Cpu::run([&turned, this, step, winning, safe] {
      const SlotMap slots = turns_.slots_after(turns_.reversed(step));
      turned = {space_.permuted(winning & space_.all(), slots), space_.permuted(safe, slots)};
    });
    return {turned.winning - space_.star(blocked), turned.safe - space_.star(blocked)};
  }

  // Those of `among` from which one fox can step into `targets`. In a row one fox stays, and the other steps.
  Set stepping_into(const Set& targets, const Set& among, PointSet free) const {
    if (!targets.any() || !among.any()) return {};
    const std::uint64_t staying = space_.slots_in(among);
    std::uint64_t points = Cpu::unpack(staying, free.bits());
    Set found;
    for (int slot : PointSet(staying)) {
      const std::uint64_t others = free.bits() ^ (points & -points);
      points &= points - 1;
      const std::uint64_t starts = terrain_.fox_steps()(Cpu::unpack(space_.row(targets, slot), others));
      found |= space_.of_row(Cpu::pack(starts, others), slot);
    }
    return found & among;
  }

  // Brings the fox's side up to date, and says whether it changed.
  bool reply(const Flock& flock, const Set& geese_wins, bool more_geese_wins, const Set& new_fox_wins) const {
    const Set safe = space_.load(safe_captures(flock));
    const Set undecided = space_.all() - space_.load(flock.reply) - space_.load(flock.reply + plane_);
    const Set won = stepping_into(new_fox_wins, must_capture_ ? undecided - safe : undecided, flock.free);
    const Set at_risk = more_geese_wins ? undecided - safe - won : Set();
    const Set lost = at_risk - stepping_into(space_.all() - geese_wins, at_risk, flock.free);
    if (!(won | lost).any()) return false;
    space_.add(flock.reply, lost);
    space_.add(flock.reply + plane_, won);
    return true;
  }

  const Terrain& terrain_;
  const Layout& layout_;
  int slots_;
  PairSpace<Cpu, kWords> space_;
  Turns turns_;
  std::size_t half_;  // the bytes of a set in a file
  bool has_advances_;
  bool must_capture_;
  std::size_t plane_;  // and in memory
};

}  // namespace foxgeese::two_foxes
