#include "solver/one_fox/distance_records.hpp"
#include "solver/one_fox/outcome_records.hpp"
#include "solver/one_fox/pursuits.hpp"

namespace foxgeese {
namespace {

template <class Records>
Summary solve_with(const SliceWork& work) {
  using Cpu = typename Records::Cpu;
  const Records records(work, work.solved == nullptr);
  Summary summary{work.detail()};
  if (work.solved == nullptr) {
    const BigArray<std::uint64_t> words(work.map.flocks());
    work.report("captures", 0);
    summary.add(Attractor<Records, FoxPursuit<Records>>(work, records, &words[0]).run("fox's wins", [&](int block) {
      records.start(block);
    }));
    summary.add(Attractor<Records, GeesePursuit<Records>>(work, records, &words[0]).run("geese's wins", [](int) {}));
  }

  work.report(work.solved == nullptr ? "writing" : "reading", 0);
  work.for_each_batch<Cpu>([&](int first, int last) {
    Cells solved;
    for (int block = first; block < last; ++block) {
      if (work.solved != nullptr) {
        records.start(block);
        work.solved->read_block(work.map.block(block), solved);
        records.take_values(block, solved);
      }
      records.write(block);
    }
  });
  return summary;
}

template <class Cpu, class ByteRows>
Summary solve_on(const SliceWork& work) {
  if (!work.coding.has_distances()) return solve_with<OutcomeRecords<Cpu, ByteRows>>(work);
  if (work.coding.scale().width == 1) return solve_with<DistanceRecords<Cpu, ByteRows>>(work);
  return solve_with<DistanceRecords<Cpu, PlainRows<std::uint16_t>>>(work);
}

}  // namespace

Summary solve_for_one_fox(const SliceWork& work) {
#ifdef FOXGEESE_HAS_AVX2
  // The rows of the count below, which are one longer, must fit too.
  if (avx2_pays() && work.layout().slots(work.map.geese()) < VectorRows::kMostSlots) {
    return solve_on<Avx2Cpu, VectorRows>(work);
  }
#endif
  return solve_on<PortableCpu, PlainRows<std::uint8_t>>(work);
}

}  // namespace foxgeese
