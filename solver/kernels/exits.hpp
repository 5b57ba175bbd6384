#pragma once

#include <algorithm>
#include <cstring>
#include <vector>

#include "core/tables/zones.hpp"
#include "solver/kernels/loops.hpp"
#include "solver/kernels/simd/rows.hpp"
#include "solver/kernels/successors.hpp"
#include "solver/store/big_array.hpp"

namespace foxgeese {

// A flock's record is what its exits lead to, in one or two rows:
//
//   capture   the value after the fox's best capture; 0 if it has none
//   advance   the value of the geese's best step out of the slice; the top code if they have none
//
// A held fort counts as an advance that wins at once. Rules with neither have no such row.
struct RecordShape {
  RecordShape(const Layout& layout, int geese)
      : slots(layout.slots(geese)),
        has_advances(layout.zones().size() > 1 || !layout.rules().fort().empty()),
        codes(slots * exit_rows()) {}

  int exit_rows() const { return has_advances ? 2 : 1; }

  int slots;
  bool has_advances;
  int codes;
};

// Without distances, rows still hold codes: each win is one in a move or less.
inline Scale row_scale(Coding coding) { return coding.has_distances() ? coding.scale() : kScales[0]; }

// The slots that each side wins.
struct Outcomes {
  Slots geese;
  Slots fox;
};
template <class Rows>
Outcomes outcomes_in(const Rows& rows, const std::uint8_t* row) {
  return {rows.template by<Side::geese>(row, 1), rows.template by<Side::fox>(row, 1)};
}
// A block's cells in the coding of outcomes, from `outcomes_of(flock)`.
template <class OutcomesOf>
ByteView outcome_cells(std::size_t flocks, int slots, Bytes& buffer, const OutcomesOf& outcomes_of) {
  const std::size_t half = Coding::bytes_for_bits(slots);
  std::uint8_t* cells = sized(buffer, 2 * half * flocks);
  for (std::size_t flock = 0; flock < flocks; ++flock) {
    const Outcomes outcomes = outcomes_of(flock);
    put_word(cells + 2 * half * flock, outcomes.geese);
    put_word(cells + 2 * half * flock + half, outcomes.fox);
  }
  return {cells, 2 * half * flocks};
}

// The rows of the count below, which are one longer, must fit too.
inline bool rows_fit_vectors(Coding coding, int slots) {
  return has_vectors() && row_scale(coding).width == 1 && slots < VectorRows::kWidth;
}

// Starts the records of a block from the solved slices that its moves lead to. One for each thread.
template <class Rows>
class Exits {
 public:
  using Code = typename Rows::Code;

  Exits(const SliceWork& work, RecordShape shape)
      : work_(work), layout_(work.layout()), shape_(shape), scale_(row_scale(work.coding)) {}

  void gather(const Block& block, Code* records) {
    start_blank(layout_.flocks_in(block), records);
    gather_captures(block, records);
    if (!shape_.has_advances) return;
    gather_advances(block, records + shape_.slots);
    if (!work_.moves.fort_is_held_by(block.outer | layout_.inner())) return;
    for (int flock = 0; flock < layout_.flocks_in(block); ++flock) {
      if (!work_.moves.fort_is_held_by(layout_.flock(block, flock))) continue;
      std::fill_n(records + flock * shape_.codes, shape_.codes, 0);
    }
  }

 private:
  void start_blank(int flocks, Code* records) const {
    std::fill_n(records, shape_.codes, Rows::kTop);
    std::fill_n(records, shape_.slots, 0);
    for (int done = 1; done < flocks; done *= 2) {
      std::copy_n(records, std::min(done, flocks - done) * shape_.codes, records + done * shape_.codes);
    }
  }

  // The rows of a solved block, on our scale.
  const Code* load(const Block& block, int slots) {
    const std::uint8_t* cell = work_.read_successor(block);
    if (work_.coding.has_distances()) return reinterpret_cast<const Code*>(cell);

    const int flocks = layout_.flocks_in(block);
    Code* codes = sized(converted_, flocks * slots);
    const Rows rows(slots);
    const int half = Coding::bytes_for_bits(slots);
    const int draw = scale_.draw;
    for (int flock = 0; flock < flocks; ++flock, cell += 2 * half) {
      rows.expand(codes + flock * slots, word_at(cell), word_at(cell + half), draw);
    }
    return codes;
  }

  // The rows of a solved block as they are before the symmetry that stores it.
  const Code* load_unturned(const Successor& successor) {
    const int slots = shape_.slots;
    const Code* stored = load(successor.block, slots);
    if (successor.symmetry == 0) return stored;
    Code* codes = sized(unturned_, layout_.flocks_in(successor.block) * slots);
    const PointMap& turn = layout_.turn(successor.symmetry);
    const PointSet stored_free = layout_.points() - layout_.inner() - successor.block.outer;
    const int inner_slots = slots - stored_free.size();
    std::array<std::uint8_t, kMaxPoints> stored_slots{};  // of the outer points
    int slot = inner_slots;
    for (Point point : layout_.turn(layout_.inverse(successor.symmetry))(stored_free)) {
      stored_slots[slot++] = inner_slots + place_among(stored_free, turn(PointSet::of(point)).lowest());
    }
    std::array<PointSet, kMaxInner> before_image{};
    for (Point point : layout_.inner())
      before_image[point] = PointSet::first(turn(PointSet::of(point)).lowest());

    const PointSet inner = layout_.inner();
    Code* code = codes;
    for (Pattern pattern : layout_.patterns(successor.block.shape)) {
      const PointSet turned(turn.of_low(pattern));
      const Code* row = stored + layout_.index_of(turned.bits()) * slots;
      for (Point point : inner - PointSet(pattern)) *code++ = row[(before_image[point] - turned).size()];
      for (slot = inner_slots; slot < slots; ++slot) *code++ = row[stored_slots[slot]];
    }
    return codes;
  }

  void gather_captures(const Block& block, Code* captures) {
    const std::size_t stride = shape_.codes;
    const std::size_t slots_after = shape_.slots + 1;
    const Code* after = nullptr;
    const auto fetch = [&](const Successor& successor) {
      after = load(successor.block, slots_after);
      prefetch(after, layout_.flocks_in(successor.block) * slots_after * sizeof(Code));
    };
    for_each_jump(work_, block, fetch, [&](const BlockJump jump) {
      Code* best = captures + jump.start_place;
      const auto locate = [=](const FlockMove& move) { return best + move.flock * stride + move.place; };
      if (after == nullptr)
        return in_batches<kMoveBatch>(jump.flocks, locate,
                                      [](const FlockMove&, Code* code) { *code = Rows::kTop; });
      const Code* landed = after + jump.landing_place;
      in_batches<kMoveBatch>(jump.flocks, locate, [=](const FlockMove& move, Code* code) {
        *code = std::max(*code, landed[move.other * slots_after + move.other_place]);
      });
    });
  }

  void gather_advances(const Block& block, Code* advances) {
    const std::size_t stride = shape_.codes;
    const std::size_t slots = shape_.slots;
    const Rows rows(shape_.slots);
    const Code* after = nullptr;
    const auto fetch = [&](const Successor& successor) { after = load_unturned(successor); };
    for_each_advance(
        work_.moves, block, fetch,
        [&](GooseStep step, const Successor& /*successor*/, std::span<const FlockMove> flocks) {
          const int blocked = outer_place(layout_, block.outer, step.to);
          const int vacated = outer_place(layout_, block.outer.without(step.from).with(step.to), step.from);
          const auto locate = [=](const FlockMove& move) { return advances + move.flock * stride; };
          in_batches<kMoveBatch>(flocks, locate, [=](const FlockMove& move, Code* row) {
            rows.offer(row, blocked + move.place, after + move.other * slots, vacated + move.other_place);
          });
        });
  }

  const SliceWork& work_;
  const Layout& layout_;
  RecordShape shape_;
  Scale scale_;
  static inline thread_local std::vector<Code> converted_;
  static inline thread_local std::vector<Code> unturned_;
};

}  // namespace foxgeese
