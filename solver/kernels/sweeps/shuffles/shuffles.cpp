#include "solver/kernels/sweeps/shuffles/shuffles.hpp"

#include "solver/kernels/sweeps/shuffles/bit_format.hpp"
#include "solver/kernels/sweeps/shuffles/code_format.hpp"
#include "solver/kernels/sweeps/shuffles/link_visitor.hpp"
#include "solver/kernels/sweeps/shuffles/shuffled_cells.hpp"

namespace foxgeese {
namespace placements {
namespace {

// Without a quick way to pack bits, codes are quicker.
bool holds_bits(Coding coding) { return !coding.has_distances() && has_vectors() && pext_pays(); }

template <class Format>
Summary solve_in(const SliceWork& work) {
  return solve_placements<ShuffledCells<Format>, LinkVisitor>(work);
}

Summary solve_shuffled(const SliceWork& work) {
  if (holds_bits(work.coding)) return solve_in<BitFormat>(work);
  if (row_scale(work.coding).width > 1) return solve_in<CodeFormat<PortableCpu, std::uint16_t>>(work);
  return has_vectors() ? solve_in<CodeFormat<VectorCpu, std::uint8_t>>(work)
                       : solve_in<CodeFormat<PortableCpu, std::uint8_t>>(work);
}

KernelCost cost_of_shuffled(const SliceKind& kind, std::uint64_t /*flocks*/) {
  const Rules& rules = kind.layout.rules();
  const bool has_bits = holds_bits(kind.coding);
  const auto bytes_of_cell = [&](std::uint64_t size) {
    return has_bits ? 2 * BitFormat::plane_bytes(size) : size * row_scale(kind.coding).width;
  };
  const std::uint64_t cell = bytes_of_cell(kind.slots());
  const std::uint64_t forced = has_bits && rules.compulsory_capture() ? cell / 2 : 0;
  const int slots = kind.layout.free_points(kind.geese);
  const auto after_jump = static_cast<int>(AfterJumpShape(rules, slots, kind.coding).size);
  const int inner = kind.layout.inner().size();
  const std::uint64_t most_flocks = binomial(inner, std::min(kind.geese, inner / 2));
  // Drops need one pass, and geese that can go back the most sweeps.
  const double nanoseconds = kind.in_hand > 0 ? 12 : kind.has_advances() ? 20 : 45;
  return {.memory = (kind.has_advances() ? 4 : 3) * cell + forced + kSweepingBytes,
          .after_jump_bytes = kind.coding.cell_bytes(after_jump),
          .nanoseconds = has_bits ? nanoseconds / 2 : nanoseconds,
          .shared_memory = slots * slots * (kind.slots() * sizeof(Renumbering) + 512),
          .thread_memory = (3 * bytes_of_cell(after_jump) + 5 * cell) * most_flocks};
}

}  // namespace
}  // namespace placements

const Kernel kShuffleSweeps{[](const SliceKind&) { return true; }, placements::cost_of_shuffled,
                            placements::solve_shuffled};

}  // namespace foxgeese
