#include "core/game/variant.hpp"

namespace foxgeese {

std::vector<Position> start_positions(const Variant& variant) {
  std::vector<Position> starts;
  for (Point fox : variant.fox_start) {
    if (variant.rules.foxes() == 1) {
      starts.push_back({variant.geese, PointSet::of(fox), variant.first});
      continue;
    }
    for (Point other : variant.fox_start - PointSet::first(fox + 1)) {
      starts.push_back({variant.geese, PointSet::of(fox).with(other), variant.first});
    }
  }
  return starts;
}

}  // namespace foxgeese
