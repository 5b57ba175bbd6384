#pragma once

#include <type_traits>

#include "solver/kernels/kernel.hpp"
#include "solver/kernels/sweeps/pairs/flock_steps.hpp"
#include "solver/kernels/sweeps/pairs/jump_rows.hpp"
#include "solver/kernels/sweeps/pairs/pair_gather.hpp"
#include "solver/kernels/sweeps/pairs/pair_sets.hpp"
#include "solver/kernels/sweeps/placements/worklist.hpp"

namespace foxgeese::placements {

// Why a flock is to be worked out again.
inline constexpr Reasons kAnyStep = 1;     // any may be better or worse than it was
inline constexpr Reasons kWorseStep = 2;   // so it looks only for a safe one
inline constexpr Reasons kStaleReply = 4;  // it has been given wins that its reply does not know of

// A flock's outcomes with two foxes, as sets of pairs that only ever grow:
//
//   reply    geese win, fox wins                  with the fox to move
//   record   geese win, fox wins                  with the geese to move
//            the fox has a capture that does not lose
//            the geese have an advance that does not lose, if the rules have advances
template <class CpuType, int kWords>
class PairCells {
 public:
  using Cpu = CpuType;
  using Set = Pairs<kWords>;
  using Row = std::conditional_t<kWords <= 7, std::uint32_t, std::uint64_t>;

  static constexpr bool kMayKeepCaptures = true;
  static constexpr bool kTakesDrops = false;

  // One fox's captures, by the slot of the other.
  struct Capture {
    Row possible;
    Row safe;
    Row winning;
  };

  explicit PairCells(const SliceWork& work)
      : moves_(work.moves),
        layout_(work.layout()),
        slots_(layout_.free_points(work.map.geese())),
        space_(slots_),
        rows_(slots_),
        rows_below_(slots_ + 1),
        half_(Coding::bytes_for_bits(Layout::pairs_among(slots_))),
        has_advances_(!moves_.advances().empty()),
        plane_(is_roomy(layout_, work.map.flocks()) ? (half_ + 7) / 8 * 8 : half_) {}

  std::size_t reply_bytes() const { return 2 * plane_; }
  std::size_t record_bytes() const { return (has_advances_ ? 4 : 3) * plane_; }
  std::size_t captures_of_a_flock() const { return slots_; }
  std::size_t most_after_jump_bytes(int flocks) const { return rows_.most_bytes(flocks); }

  void add_jump(Capture* captures, int start_slot, const Landing& landing, const FlockJump& jump) const {
    Capture* const capture = captures + start_slot;
    const std::uint64_t others = jump.free.without(jump.from).bits();
    const std::uint64_t others_after = jump.free.with(jump.over).without(jump.to).bits();
    const auto possible = static_cast<Row>(Cpu::pack(others_after, others));
    const auto before_jump = [&](int plane) -> Row {
      if (landing.block == nullptr) return possible;
      const std::uint64_t row = rows_below_.read(landing, plane);
      const std::uint64_t unturned = Cpu::unpack(row, others_after);
      if (jump.symmetry == 0 || unturned == 0 || unturned == others_after) return Cpu::pack(unturned, others);
      const std::uint64_t points = Cpu::unpack(row, layout_.turn(jump.symmetry)(others_after));
      return Cpu::pack(layout_.turn(layout_.inverse(jump.symmetry))(points), others);
    };
    *capture = {capture->possible | possible, capture->safe | before_jump(JumpRows::kSafe),
                capture->winning | before_jump(JumpRows::kWinning)};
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
    space_.store(flock.reply, moves_.forced(possible) - safe);
    space_.store(flock.reply + plane_, winning);
    space_.store(safe_captures(flock), safe);
  }

  void hold_fort(const Flock& flock) const {
    space_.store(flock.record, space_.all());
    space_.store(flock.reply, space_.all());
  }

  void add_advance(const Flock& flock, const std::uint8_t* reply, const FlockStep& step) const {
    Prospects best{space_.load(flock.record), space_.load(safe_advances(flock))};
    offer(best, space_.all(), reply, half_, step, true);
    space_.add(flock.record, best.winning & space_.all());
    space_.add(safe_advances(flock), best.safe & space_.all());
  }

  void take_values(const Flock& flock, const std::uint8_t* cell) const {
    space_.add(flock.record, read(cell));
    space_.add(flock.record + plane_, read(cell + half_));
  }

  void first_reply(const Flock& flock) const {
    reply(flock, read(flock.record), true, read(flock.record + plane_));
  }

  // A first visit looks for the fox's anyway.
  Growth first_wins(const Flock& flock) const { return {.geese_wins = read(flock.reply).any()}; }

  // A win for the geese is taken at once. One for the fox counts only if all other steps lose too.
  Reasons take_change(const Flock& flock, const std::uint8_t* reply, const FlockStep& step,
                      Growth change) const {
    const Reasons reasons = change.fox_wins ? kWorseStep : 0;
    if (!change.geese_wins) return reasons;
    const Set won =
        (before_step(std::array{read(reply)}, step)[0] & space_.all()) - space_.load(flock.record);
    space_.add(flock.record, won);
    return reasons | (won.any() ? kStaleReply : 0);
  }

  Update update(const Flock& flock, const FlockSteps& steps, Reasons reasons) const {
    const Set geese_wins = read(flock.record);
    const Set open = space_.all() - geese_wins - space_.load(flock.record + plane_);
    Set won;
    Set lost;
    if (reasons != kStaleReply && open.any()) {
      const Prospects best = prospects(flock, steps, open, (reasons & kAnyStep) != 0);
      won = open & best.winning;
      lost = open - best.safe;
      space_.add(flock.record, won);
      space_.add(flock.record + plane_, lost);
    }
    const bool more_geese_wins = won.any() || (reasons & kStaleReply) != 0;
    return {reply(flock, geese_wins | won, more_geese_wins, lost), !(open - won - lost).any()};
  }

  static void check_scale(const BlockView& /*view*/) {}

  // Cells are written in rising order, as each may spill into the next.
  void write_cell(const std::uint8_t* wins, std::uint8_t* cell) const {
    space_.store(cell, read(wins));
    space_.store(cell + half_, read(wins + plane_));
  }

  // Gives the number of bytes. `captures` is null if a fox may not jump on.
  std::size_t write_after_jump(const BlockView& view, const Capture* captures, std::uint8_t* out) const {
    static constexpr std::array<Capture, kMaxPoints> kNone{};
    const Row may_be_forced = moves_.forced(~Row{0});
    std::size_t end = rows_.headers(view.flocks());
    for (int index = 0; index < view.flocks(); ++index) {
      const Capture* onward = captures != nullptr ? captures + index * slots_ : kNone.data();
      const auto write = [&](int plane, const Set& stopping, Row Capture::*jumping) {
        const bool mostly = 2 * stopping.size() > Layout::pairs_among(slots_);
        end = rows_.write(out, index, plane, end, mostly, [&](int slot) {
          return (space_.row(stopping, slot) & ~std::uint64_t{onward[slot].possible & may_be_forced}) |
                 onward[slot].*jumping;
        });
      };
      write(JumpRows::kSafe, space_.all() - space_.load(view(index).record), &Capture::safe);
      write(JumpRows::kWinning, read(view(index).record + plane_), &Capture::winning);
    }
    return end;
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

  // The commonest steps need only a mask, so they go a vector at a time.
  Prospects prospects_in_place(const FlockSteps& steps) const {
    constexpr int kLanes = kWords <= 2 ? 2 : 4;
    constexpr int kVectors = (kWords + kLanes - 1) / kLanes;
    using Vector [[gnu::vector_size(8 * kLanes)]] = std::uint64_t;
    Vector winning[kVectors] = {};
    Vector safe[kVectors] = {};
    steps.keeping_slots([&, plane = plane_](const std::uint8_t* reply, int blocked) {
      for (int part = 0; part < kVectors; ++part) {
        Vector star;
        Vector geese_wins;
        Vector fox_wins;
        std::memcpy(&star, space_.star_bytes(blocked) + part * sizeof(Vector), sizeof(Vector));
        std::memcpy(&geese_wins, reply + part * sizeof(Vector), sizeof(Vector));
        std::memcpy(&fox_wins, reply + plane + part * sizeof(Vector), sizeof(Vector));
        winning[part] |= geese_wins & ~star;
        safe[part] |= ~(fox_wins | star);
      }
    });
    return {Set::from([&](int word) { return winning[word / kLanes][word % kLanes]; }),
            Set::from([&](int word) { return safe[word / kLanes][word % kLanes]; })};
  }

  // The steps are tried only as far as they can matter to the open pairs.
  Prospects prospects(const Flock& flock, const FlockSteps& steps, const Set& open, bool seeks_wins) const {
    Prospects best = prospects_in_place(steps);
    if (has_advances_) best.safe |= space_.load(safe_advances(flock));
    steps.moving_slots([&](const std::uint8_t* reply,
                           const FlockStep& step) { offer(best, open, reply, plane_, step, seeks_wins); },
                       [&] { return !(open - (seeks_wins ? best.winning : best.safe)).any(); });
    return best;
  }

  void offer(Prospects& best, const Set& open, const std::uint8_t* reply, std::size_t plane,
             const FlockStep& step, bool seeks_wins) const {
    const Set winning = seeks_wins ? read(reply) : Set();
    if (!(open - best.safe).any()) {
      if (winning.any()) best.winning |= before_step(std::array{winning}, step)[0];
      return;
    }
    const Set safe = space_.all() - space_.load(reply + plane);
    if (!winning.any()) {
      if (safe.any()) best.safe |= before_step(std::array{safe}, step)[0];
      return;
    }
    const auto both = before_step(std::array{winning, safe}, step);
    best = {best.winning | both[0], best.safe | both[1]};
  }

  // The pairs that allow a step, and that it takes into these sets.
  template <std::size_t kSets>
  std::array<Set, kSets> before_step(std::array<Set, kSets> sets, const FlockStep& step) const {
    const int blocked = step.blocked();
    if (step.symmetry == 0) {
      for (Set& set : sets) set = space_.with_slot_moved(set, step.vacated(), blocked);
      return sets;
    }
    // Out of line, to keep the commoner case small.
    std::array<Set, kSets> turned = sets;
    Cpu::run([&turned, this, step] {
      turned = PairGather<Cpu, kWords>::through(space_, slots_after(moves_, step), turned);
    });
    for (std::size_t index = 0; index < kSets; ++index) sets[index] = turned[index] - space_.star(blocked);
    return sets;
  }

  // Those of `among` from which one fox can step into `targets`. In a row one fox stays, and the other steps.
  Set stepping_into(const Set& targets, const Set& among, PointSet free) const {
    if (!targets.any() || !among.any()) return {};
    // The fox that stays is in a pair of each set, so the smaller one names all the rows that matter.
    const std::uint64_t staying = space_.slots_in(targets.size() < among.size() ? targets : among);
    std::uint64_t points = Cpu::unpack(staying, free.bits());
    Set found;
    for (int slot : PointSet(staying)) {
      const std::uint64_t others = free.bits() ^ (points & -points);
      points &= points - 1;
      const std::uint64_t starts = moves_.fox_steps()(Cpu::unpack(space_.row(targets, slot), others));
      found |= space_.of_row(Cpu::pack(starts, others), slot);
    }
    return found & among;
  }

  // Brings the fox's side up to date, and says what changed.
  Growth reply(const Flock& flock, const Set& geese_wins, bool more_geese_wins,
               const Set& new_fox_wins) const {
    if (!more_geese_wins && !new_fox_wins.any()) return {};
    const Set safe = space_.load(safe_captures(flock));
    const Set undecided = space_.all() - space_.load(flock.reply) - space_.load(flock.reply + plane_);
    const Set won = stepping_into(new_fox_wins, undecided - moves_.forced(safe), flock.free);
    const Set at_risk = more_geese_wins ? undecided - safe - won : Set();
    const Set lost = at_risk - stepping_into(space_.all() - geese_wins, at_risk, flock.free);
    space_.add(flock.reply, lost);
    space_.add(flock.reply + plane_, won);
    return {lost.any(), won.any()};
  }

  const BlockMoves& moves_;
  const Layout& layout_;
  int slots_;
  PairSpace<Cpu, kWords> space_;
  JumpRows rows_;
  JumpRows rows_below_;
  std::size_t half_;  // the bytes of a set in a file
  bool has_advances_;
  std::size_t plane_;  // and in memory
};

}  // namespace foxgeese::placements
