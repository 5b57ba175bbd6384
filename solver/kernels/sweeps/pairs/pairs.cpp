#include "solver/kernels/sweeps/pairs/pairs.hpp"

#include "solver/kernels/sweeps/pairs/pair_cells.hpp"
#include "solver/kernels/sweeps/pairs/pair_visitor.hpp"

namespace foxgeese {
namespace placements {
namespace {

constexpr int words_for(int pairs) { return (pairs + 63) / 64; }

template <class Cpu, int kWords>
Summary solve_pairs_in(const SliceWork& work) {
  return solve_placements<PairCells<Cpu, kWords>, PairVisitor>(work);
}

// Each size is compiled apart, so only the usual processors get all of them.
Summary solve_pairs(const SliceWork& work) {
  const int words = words_for(work.layout().slots(work.map.geese()));
  if (!has_vectors() || words > 6)
    return solve_pairs_in<PortableCpu, words_for(Layout::pairs_among(kMaxPoints))>(work);
  if (!pext_pays())
    return words <= 4 ? solve_pairs_in<SlowPextCpu, 4>(work) : solve_pairs_in<SlowPextCpu, 6>(work);
  if (words <= 2) return solve_pairs_in<PextCpu, 2>(work);
  if (words <= 3) return solve_pairs_in<PextCpu, 3>(work);
  return words <= 4 ? solve_pairs_in<PextCpu, 4>(work) : solve_pairs_in<PextCpu, 6>(work);
}

KernelCost cost_of_pairs(const SliceKind& kind, std::uint64_t flocks) {
  const int slots = kind.layout.free_points(kind.geese);
  const std::uint64_t words = words_for(kind.slots());
  const std::uint64_t captures = slots * (words <= 6 && has_vectors() ? 12 : 24);
  const std::uint64_t memory = is_roomy(kind.layout, flocks)
                                   ? 6 * sizeof(std::uint64_t) * words + captures
                                   : (5 + (kind.has_advances() ? 1 : 0)) * kind.cell_bytes() / 2;
  return {memory + kSweepingBytes, JumpRows(slots).usual_bytes_of_a_flock(), 5};
}

}  // namespace
}  // namespace placements

const Kernel kPairSweeps{
    [](const SliceKind& kind) { return has_pair_cells(kind.layout.rules(), kind.in_hand, kind.coding); },
    placements::cost_of_pairs, placements::solve_pairs};

}  // namespace foxgeese
