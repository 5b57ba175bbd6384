// The kernels for several foxes, on cells that are wider than the small boards give.
#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>

#include "solver/kernels/sweeps/pairs/pair_gather.hpp"
#include "solver/verify/verify.hpp"
#include "tests/support/random_rules.hpp"
#include "tests/support/solved.hpp"

namespace foxgeese::test {
namespace {

using placements::Pairs;

template <int kWords>
bool has_pair(const Pairs<kWords>& set, int a, int b) {
  const int pair = Layout::pair_slot(std::min(a, b), std::max(a, b));
  return PointSet(set.words[pair / 64]).has(pair % 64);
}

// One set is sparse and one dense, as the portable code treats them differently.
template <class Cpu, int kWords>
void expect_gathers() {
  using Set = Pairs<kWords>;
  Random random(kWords);
  for (int slots = 2; Layout::pairs_among(slots) <= 64 * kWords; ++slots) {
    const placements::PairSpace<Cpu, kWords> space(slots);
    placements::SlotMap images{};
    std::iota(images.begin(), images.begin() + slots, 0);
    for (int slot = 1; slot < slots; ++slot) std::swap(images[slot], images[random() % (slot + 1)]);
    const Set sparse = Set::from([&](int) { return random(); }) & Set::from([&](int) { return random(); });
    const std::array sets{sparse & space.all(), space.all() - sparse};
    const auto gathered = placements::PairGather<Cpu, kWords>::through(space, images, sets);
    for (int index = 0; index < 2; ++index) {
      for (int b = 1; b < slots; ++b) {
        for (int a = 0; a < b; ++a) {
          ASSERT_EQ(has_pair(gathered[index], a, b), has_pair(sets[index], images[a], images[b]))
              << kWords << " words, " << slots << " slots, pair " << a << " and " << b;
        }
      }
    }
  }
}

TEST(PairGather, TakesEachPairToItsImage) {
  expect_gathers<PortableCpu, 12>();
  if (!has_vectors()) return;
  expect_gathers<PextCpu, 2>();
  expect_gathers<PextCpu, 3>();
  expect_gathers<VectorCpu, 4>();
  expect_gathers<VectorCpu, 6>();
}

// From one goose to five on 25 points, a set takes five words, then four, then three. The small fort gives
// both sides wins.
TEST(TwoFoxes, WideCellsAgreeWithTheirMoves) {
  const Board board(std::vector<std::string>(5, "....."), Diagonals::drawn);
  for (GooseMoves moves : {GooseMoves::orthogonal, GooseMoves::forward}) {
    RuleKeys keys;
    keys.foxes = 2;
    keys.fox_wins_at = 0;
    keys.goose_moves = keys.fort_moves = moves;
    keys.fort = PointSet::of(12);
    const Solved solved(Rules(board, keys), 5, Detail::outcomes, 2);
    for (int geese = 1; geese <= 5; ++geese) {
      const verify::Findings findings = verify::check_sample(solved.tables(), {geese}, 2000, 1, {});
      EXPECT_GE(findings.checked, 2000);
      EXPECT_EQ(findings.wrong, 0) << geese;
    }
    const Summary summary = solved.tables().summary({3}).value_or(Summary{});
    EXPECT_GT(summary.positions(Side::fox, Winner::geese), 0);
    EXPECT_GT(summary.positions(Side::fox, Winner::fox), 0);
  }
}

// Such a cell is longer than a chunk.
TEST(FourFoxes, OnALargeBoardAgreeWithTheirMoves) {
  const Solved solved(Rules(Board(std::vector<std::string>(5, "....."), Diagonals::drawn),
                            {.foxes = 4, .fox_wins_at = 0, .fort = PointSet::of(12)}),
                      2);
  EXPECT_EQ(verify::check_values(solved.tables(), {2}, {}).wrong, 0);
  EXPECT_GT(solved.tables().summary({2}).value().positions(Side::fox, Winner::fox), 0);
}

}  // namespace
}  // namespace foxgeese::test
