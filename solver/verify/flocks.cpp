#include "solver/verify/flocks.hpp"

#include <array>

namespace foxgeese::verify {
namespace {

constexpr auto kPascal = [] {
  std::array<std::array<std::uint64_t, kMaxPoints + 1>, kMaxPoints + 1> rows{};
  rows[0][0] = 1;
  for (int n = 1; n <= kMaxPoints; ++n) {
    rows[n][0] = 1;
    for (int k = 1; k <= n; ++k) rows[n][k] = rows[n - 1][k - 1] + rows[n - 1][k];
  }
  return rows;
}();

}  // namespace

std::uint64_t count_sets(int points, int chosen) { return kPascal[points][chosen]; }

std::uint64_t number_of_set(PointSet set) {
  std::uint64_t number = 0;
  int size = 0;
  for (Point point : set) number += kPascal[point][++size];
  return number;
}

PointSet numbered_set(std::uint64_t number, int size) {
  PointSet set;
  for (Point point = kMaxPoints - 1; size > 0; --point) {
    if (kPascal[point][size] > number) continue;
    number -= kPascal[point][size--];
    set = set.with(point);
  }
  return set;
}

std::vector<PointSet> fox_placements(const Rules& rules, PointSet geese) {
  std::vector<PointSet> placements;
  PointSet rest = rules.board().points() - geese;
  for (Point fox : PointSet(rest)) {
    rest = rest.without(fox);
    if (rules.foxes() == 1) {
      placements.push_back(PointSet::of(fox));
    } else {
      for (Point other : rest) placements.push_back(PointSet::of(fox).with(other));
    }
  }
  return placements;
}

}  // namespace foxgeese::verify
