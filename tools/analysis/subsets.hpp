#pragma once

#include <cstdint>
#include <vector>

#include "core/game/points.hpp"

namespace foxgeese {

// The ways to choose `size` out of `pool`.
constexpr std::uint64_t subset_count(int pool, int size) {
  if (size < 0 || size > pool) return 0;
  std::uint64_t ways = 1;
  for (int chosen = 1; chosen <= size; ++chosen) ways = ways * (pool - size + chosen) / chosen;
  return ways;
}

inline void add_subsets(PointSet chosen, PointSet pool, int more, std::vector<PointSet>& found) {
  if (more == 0) return found.push_back(chosen);
  while (pool.size() >= more) {
    const Point point = pool.lowest();
    pool = pool.without(point);
    add_subsets(chosen.with(point), pool, more - 1, found);
  }
}

// Each of them, those of the lowest points first.
inline std::vector<PointSet> subsets(PointSet pool, int size) {
  std::vector<PointSet> found;
  add_subsets({}, pool, size, found);
  return found;
}

}  // namespace foxgeese
