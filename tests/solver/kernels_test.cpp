// Which kernel takes a slice, and what each does with wins that are too long for its scale.
#include <gtest/gtest.h>

#include "solver/kernels/census.hpp"
#include "solver/kernels/rounds/rounds.hpp"
#include "solver/kernels/sweeps/lanes/lanes.hpp"
#include "solver/kernels/sweeps/pairs/pairs.hpp"
#include "solver/kernels/sweeps/shuffles/shuffles.hpp"
#include "solver/schedule/costs.hpp"
#include "solver/verify/verify.hpp"
#include "tests/support/random_rules.hpp"
#include "tests/support/small_variants.hpp"
#include "tests/support/solved.hpp"

namespace foxgeese::test {
namespace {

Rules for_rounds() { return small_variant("no-chains").rules; }
Rules for_two_fox_sweeps() { return small_variant("two-foxes-full", {"chains=false"}).rules; }
// The inner points are two whole ranks.
Rules for_lane_sweeps() {
  return {Board(std::vector<std::string>(5, "..."), Diagonals::drawn),
          {.goose_moves = GooseMoves::forward, .chains = false, .fox_wins_at = 1}};
}

Rules for_three_foxes() {
  return {Board(std::vector<std::string>(4, "..."), Diagonals::drawn), {.foxes = 3, .fox_wins_at = 1}};
}

TEST(Kernels, PackByTablesAsABitAtATime) {
  Random random(1);
  for (int trial = 0; trial < 2000; ++trial) {
    const std::uint64_t bits = random();
    const std::uint64_t mask = (trial < 64 ? ~std::uint64_t{0} : random()) >> trial % 64;
    std::uint64_t packed = 0;
    std::uint64_t unpacked = 0;
    for (int place = 0, below = 0; place < 64; ++place) {
      if ((mask >> place & 1) == 0) continue;
      packed |= (bits >> place & 1) << below;
      unpacked |= (bits >> below++ & 1) << place;
    }
    ASSERT_EQ(pack_by_tables(bits, mask), packed) << bits << " under " << mask;
    ASSERT_EQ(unpack_by_tables(bits, mask), unpacked) << bits << " under " << mask;
  }
}

TEST(Kernels, EachRuleSetRunsInItsOwn) {
  const auto kernel_of = [](const Rules& rules, Coding coding) {
    const Layout layout(rules);
    const int geese = rules.fewest_geese();
    return &kernel_for(
        {layout, LayerPacks(layout, {geese}).packs().front().slices.front(), geese, 0, coding, false});
  };
  for (Coding coding : {Coding::for_distances({}), Coding::outcomes()}) {
    EXPECT_EQ(kernel_of(for_rounds(), coding), &kRounds);
    EXPECT_EQ(kernel_of(for_lane_sweeps(), coding), has_vectors() ? &kLaneSweeps : &kRounds);
    EXPECT_EQ(kernel_of(for_two_fox_sweeps(), coding),
              coding.has_distances() ? &kShuffleSweeps : &kPairSweeps);
    EXPECT_EQ(kernel_of(for_three_foxes(), coding), &kShuffleSweeps);
  }
}

// ThreadSanitizer runs this one too.
TEST(Threads, EachKernelGivesTheSameValuesOnSeveral) {
  const Rules sliced_pairs = small_variant("asalto-17").rules;
  for (const Rules& rules :
       {for_rounds(), for_lane_sweeps(), for_two_fox_sweeps(), sliced_pairs, for_three_foxes()}) {
    for (Detail detail : {Detail::distances, Detail::outcomes}) {
      const int geese = rules.fewest_geese() + (rules.foxes() == 1 ? 4 : 1);
      EXPECT_EQ(Solved(rules, geese, detail, 3).tables().summary({geese}).value().digest,
                Solved(rules, geese, detail, 1).tables().summary({geese}).value().digest)
          << rules.text();
    }
  }
}

TEST(Kernels, SlicesThatAreTooWideForVectorsGoByRounds) {
  const Layout layout(load_variant("refskak-13").rules);
  const auto kernel_with_geese_on = [&](PointSet geese, Reach reach) {
    return &kernel_for(
        {layout, layout.slice_of(geese), geese.size(), 0, Coding::for_distances(reach), false});
  };
  const PointSet outer = layout.points() - layout.inner();
  EXPECT_EQ(kernel_with_geese_on(outer, {}), has_vectors() ? &kLaneSweeps : &kRounds);
  EXPECT_EQ(kernel_with_geese_on(outer, {300, 0}), &kRounds);
  EXPECT_EQ(kernel_with_geese_on(layout.inner(), {}), &kRounds);
}

TEST(Kernels, DrawnLinesKeepTheTunedOnes) {
  const auto kernel_of = [](const Settings& settings, Coding coding) {
    const Variant variant = load_variant("adugo", settings);
    const Layout layout(variant.rules);
    return &kernel_for(
        {layout, layout.slice_of(layout.from_board(variant.geese)), variant.geese.size(), 0, coding, false});
  };
  EXPECT_EQ(kernel_of({}, Coding::for_distances({})), &kRounds);
  EXPECT_EQ(kernel_of({"foxes=2", "fox_start=any"}, Coding::outcomes()), &kPairSweeps);
  EXPECT_EQ(kernel_of({"fox_goal=a1"}, Coding::outcomes()), &kShuffleSweeps);
}

// Writes a count's tables again, as if each win of this side took so many moves.
void lengthen_wins(const Tablebase& tables, int geese, Side winner, int moves) {
  const TableReader& reader = tables.reader();
  const Coding wide = Coding::for_distances({1000, 1000});
  for (int index = 0; index < std::ssize(reader.packs({geese}).packs()); ++index) {
    const TableFile table = reader.table({geese}, index);
    TableWriter writer(reader.layout(), reader.folder(), reader.packs({geese}).packs()[index], Content::table,
                       Detail::distances);
    table.for_each_block([&](const Block& block, const Cells& cells) {
      std::vector<std::uint16_t> codes(cells.bytes.size());
      rescale(cells.coding.scale(), cells.bytes, wide.scale(),
              writable_bytes_of(codes.data(), codes.size()).data());
      for (std::uint16_t& code : codes) {
        if (code == 0 || code == wide.scale().top()) continue;  // a finished game
        if (winner == Side::geese ? code < wide.scale().draw : code > wide.scale().draw)
          code = wide.scale().code_of(winner, moves);
      }
      writer.add(block, wide, bytes_of(codes.data(), codes.size()));
      return true;
    });
    Reach reach = table.directory().reach;
    reach.of(winner) = moves;
    writer.finish(table.directory().summary, reach);
    writer.commit();
  }
}

// No small game lasts long enough. So the wins of the count below are lengthened, and two counts are solved
// upon them. Gives that side's longest win in the first of those.
int solve_on_long_wins(const Rules& rules, int geese, Side winner, int moves) {
  SCOPED_TRACE(rules.text() + std::to_string(moves) + " moves of the " + std::string(name_of(winner)));
  const Solved below(rules, geese - 1);
  lengthen_wins(below.tables(), geese - 1, winner, moves);
  solve(rules, below.root(), {.up_to = {geese + 1}, .threads = 2});

  const Tablebase tables(rules, below.root());
  EXPECT_EQ(verify::check_values(tables, {geese}, {}).wrong, 0);
  EXPECT_EQ(verify::check_values(tables, {geese + 1}, {}).wrong, 0);
  const Summary summary = tables.summary({geese}).value();
  for (const ValuedPosition& win : summary.longest) EXPECT_EQ(tables.value(win.position), win.value);
  return reach_of(summary).of(winner);
}

// For each kernel and side, a count in which some wins go through a capture.
std::vector<std::tuple<Rules, int, Side>> long_wins() {
  return {{for_rounds(), 9, Side::geese},          {for_rounds(), 5, Side::fox},
          {for_lane_sweeps(), 9, Side::geese},     {for_lane_sweeps(), 4, Side::fox},
          {for_two_fox_sweeps(), 13, Side::geese}, {for_two_fox_sweeps(), 8, Side::fox}};
}

TEST(Kernels, WinsThatOutgrowTheScaleAreFoundAgainOnAnother) {
  for (const auto& [rules, geese, winner] : long_wins()) {
    const int most = kScales[0].most_moves(winner);
    EXPECT_GT(solve_on_long_wins(rules, geese, winner, most), most) << rules.text();
  }
}

TEST(Kernels, WinsPastAByteOfMovesAgreeWithTheirMoves) {
  for (const auto& [rules, geese, winner] : long_wins())
    EXPECT_GT(solve_on_long_wins(rules, geese, winner, 400), 400) << rules.text();
}

}  // namespace
}  // namespace foxgeese::test
