#include "solver/kernels/sweeps/placements/goose_steps.hpp"

namespace foxgeese::placements {

InnerSteps::InnerSteps(const BlockMoves& moves, int shape) : starts_{0} {
  const Layout& layout = moves.layout();
  std::array<std::vector<Step>, kParts> found;
  for (Pattern geese : layout.patterns(shape)) {
    for (const auto& [ends, only_to] : moves.inner_steps()) {
      if ((ends & geese) == 0 || (ends & geese) == ends) continue;
      const FlockStep step{layout.inner() - PointSet(geese), PointSet(ends & geese).lowest(),
                           PointSet(ends & ~geese).lowest(), 0};
      const int part = keeps_slots(step) ? 0 : 1;
      found[(geese & only_to) != 0 ? 2 : part].push_back(
          {static_cast<std::uint16_t>(layout.index_of(geese ^ ends)), static_cast<std::uint8_t>(step.from),
           static_cast<std::uint8_t>(step.to), static_cast<std::uint8_t>(step.blocked()),
           static_cast<std::uint8_t>(step.vacated()), (ends & ~geese & only_to) == 0});
    }
    for (std::vector<Step>& part : found) {
      steps_.insert(steps_.end(), part.begin(), part.end());
      starts_.push_back(steps_.size());
      part.clear();
    }
  }
}

}  // namespace foxgeese::placements
