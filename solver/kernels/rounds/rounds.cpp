#include "solver/kernels/rounds/rounds.hpp"

#include "solver/kernels/rounds/distance_records.hpp"
#include "solver/kernels/rounds/outcome_records.hpp"
#include "solver/kernels/rounds/wins.hpp"

namespace foxgeese {
namespace rounds {
namespace {

// The stages of one slice: gather its exits, find each side's wins, and write.
template <class Records>
Summary solve_with(const SliceWork& work) {
  Records records(work);
  Summary summary{work.detail()};
  if (work.solved == nullptr) {
    const BigArray<std::uint64_t> words(work.map.arena(), work.map.flocks());
    work.report("captures", 0);
    const auto start = [&](int block) { records.start(block); };
    // The geese's wins come first, so that the costlier search for the fox's can pass over them.
    summary.add(Attractor<Records, GeeseWins<Records>>(work, records, &words[0]).run("geese's wins", start));
    summary.add(Attractor<Records, FoxWins<Records>>(work, records, &words[0]).run("fox's wins", [](int) {}));
  }
  work.report(work.solved == nullptr ? "writing" : "reading", 0);
  work.for_each_batch<typename Records::Cpu>([&](int first, int last) { records.write_batch(first, last); });
  return summary;
}

template <class Cpu, class Rows>
Summary solve_on(const SliceWork& work) {
  return work.coding.has_distances() ? solve_with<DistanceRecords<Cpu, Rows>>(work)
                                     : solve_with<OutcomeRecords<Cpu, Rows>>(work);
}

Summary solve(const SliceWork& work) {
  if (rows_fit_vectors(work.coding, work.layout().slots(work.map.geese())))
    return pext_pays() ? solve_on<PextCpu, VectorRows>(work) : solve_on<SlowPextCpu, VectorRows>(work);
  return row_scale(work.coding).width == 1
             ? solve_on<PortableCpu, PlainRows<std::uint8_t>>(work)
             : solve_with<DistanceRecords<PortableCpu, PlainRows<std::uint16_t>>>(work);
}

bool applies_to(const SliceKind& kind) { return has_rows(kind.layout.rules(), kind.in_hand); }

// A record, a word, the round in which it is due, and the gains of two rounds running. At worst every flock
// gains in both, but distances spread the gains over many rounds.
KernelCost cost_of(const SliceKind& kind, std::uint64_t /*flocks*/) {
  const bool has_distances = kind.coding.has_distances();
  const std::uint64_t record =
      kind.cell_bytes() * (RecordShape(kind.layout, kind.geese).exit_rows() + (has_distances ? 0 : 1));
  const bool are_spread = has_distances && kind.geese > kind.layout.rules().fewest_geese();
  const std::uint64_t gains = are_spread ? 5 * sizeof(Gain) / 4 : 2 * sizeof(Gain);
  return {.memory = record + sizeof(std::uint64_t) + (has_distances ? 1 : 0) + gains,
          .after_jump_bytes = kind.cell_bytes(),
          .nanoseconds = has_distances ? 20.0 : 11.0,
          .spooled_bytes = has_distances ? 2 * kind.cell_bytes() : 0};
}

}  // namespace
}  // namespace rounds

const Kernel kRounds{rounds::applies_to, rounds::cost_of, rounds::solve};

}  // namespace foxgeese
