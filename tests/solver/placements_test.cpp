// The kernels for several foxes, on cells that are wider than the small boards give.
#include <gtest/gtest.h>

#include <algorithm>
#include <numeric>

#include "solver/kernels/sweeps/pairs/pair_gather.hpp"
#include "solver/kernels/sweeps/shuffles/placements.hpp"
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

TEST(Placements, AreRenumberedByVectorsAsOneAtATime) {
  if (!has_vectors()) GTEST_SKIP() << "this processor has no vectors";
  Random random(1);
  for (int foxes = 1; foxes <= kMostFoxes; ++foxes) {
    for (int slots = foxes; slots < placements::Placements::kMostSlotsForVectors; ++slots) {
      const placements::Placements all(slots, foxes);
      placements::SlotMap images{};
      std::iota(images.begin(), images.begin() + slots + 1, 0);
      for (int slot = 1; slot <= slots; ++slot) std::swap(images[slot], images[random() % (slot + 1)]);
      Bytes sixteens(all.size() + kSlack);
      Bytes rests(all.size() + kSlack);
      all.for_each_vector_of_images(images, slots,
                                    [&](std::size_t first, Vector high, Vector low) FOXGEESE_VECTOR {
                                      high.store(&sixteens[first]);
                                      low.store(&rests[first]);
                                    });
      std::size_t wrong = 0;
      all.for_each_image(images, slots, [&](std::size_t number, std::uint32_t image) {
        wrong += 16U * sixteens[number] + rests[number] != image ? 1 : 0;
      });
      EXPECT_EQ(wrong, 0) << foxes << " foxes in " << slots << " slots";
    }
  }
}

// Their cells take several words of bits. They are turned by vectors on 15 points, and one by one on 20.
TEST(ManyFoxes, WideCellsAgreeWithTheirMovesAndOutcomesWithDistances) {
  const PointSet fort = PointSet::of(7);
  const std::vector<RuleKeys> kinds{
      {.foxes = 3, .capture = Capture::compulsory, .fox_wins_at = 0, .fort = fort},
      {.foxes = 4, .chains = false, .fox_wins_at = 0, .fort = fort},
      {.goose_moves = GooseMoves::forward,
       .foxes = 3,
       .fox_wins_at = 0,
       .fort = fort,
       .fox_goal = PointSet::of(2)}};
  for (const auto& [ranks, geese] : {std::pair(3, 3), std::pair(4, 2)}) {
    for (const RuleKeys& keys : kinds) {
      const Rules rules(Board(std::vector<std::string>(ranks, "....."), Diagonals::drawn), keys);
      const Solved distances(rules, geese);
      const Solved outcomes(rules, geese, Detail::outcomes);
      for (const Solved* solved : {&distances, &outcomes})
        EXPECT_EQ(verify::check_sample(solved->tables(), {geese}, 1000, 1, {}).wrong, 0) << rules.text();
      for (Winner winner : {Winner::geese, Winner::fox}) {
        const std::uint64_t wins = distances.tables().summary({geese}).value().positions(Side::fox, winner);
        EXPECT_GT(wins, 0) << rules.text();
        EXPECT_EQ(outcomes.tables().summary({geese}).value().positions(Side::fox, winner), wins)
            << rules.text();
      }
    }
  }
}

TEST(ManyFoxes, OnTheLargestBoardWithNoGooseYetAgreeWithTheirMoves) {
  const Rules rules(Board(std::vector<std::string>(5, "........"), Diagonals::drawn),
                    {.foxes = 2, .fox_wins_at = 0, .fort = PointSet::of(9)});
  const TempFolder root;
  solve(rules, root.path(), {.up_to = {1, 1}});
  const Tablebase tables(rules, root.path());
  const verify::Findings findings = verify::check_values(tables, {0, 1}, {});
  EXPECT_EQ(findings.checked, binomial(kMaxPoints, 2));
  EXPECT_EQ(findings.wrong, 0);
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
