// What a solve holds in memory, and what it leaves to the disk.
#include <gtest/gtest.h>

#include <algorithm>

#include "core/text/variant_file.hpp"
#include "solver/parallel/threads.hpp"
#include "solver/schedule/solve.hpp"
#include "solver/store/spool.hpp"
#include "tests/support/random_rules.hpp"
#include "tests/support/small_variants.hpp"
#include "tests/support/solved.hpp"

namespace foxgeese::test {
namespace {

// ThreadSanitizer runs the tests of this suite too.
TEST(Threads, ASpoolKeepsToItsMemoryAndGivesEveryChunkBack) {
  constexpr std::uint64_t kSpare = 100'000;
  const TempFolder folder;
  Arena arena;
  SpareMemory spare(arena);
  spare.set(kSpare, 0);
  Random random(1);
  std::vector<Bytes> chunks(200);
  for (Bytes& chunk : chunks)
    std::generate_n(std::back_inserter(chunk), 1 + random() % 2000, std::ref(random));
  {
    Spool spool(spare, folder.path());
    std::vector<Spool::Place> places(chunks.size());
    in_parallel(3, nullptr, chunks.size(),
                [&](std::size_t index) { places[index] = spool.add(chunks[index]); });
    std::uint64_t held = 0;
    Bytes buffer;
    for (std::size_t index = 0; index < chunks.size(); ++index) {
      EXPECT_TRUE(std::ranges::equal(spool.read(places[index], buffer), chunks[index])) << index;
      held += places[index].memory != nullptr ? places[index].size : 0;
    }
    EXPECT_GT(held, kSpare / 2);
    EXPECT_LE(held, kSpare);
    EXPECT_TRUE(std::filesystem::is_empty(folder.path()));
  }
  EXPECT_TRUE(spare.has_room_for(kSpare));
}

TEST(SpareMemory, RunsOutWhenTheMachineDoes) {
  constexpr std::uint64_t kMoreThanAnyMachine = std::uint64_t{1} << 55;
  Arena arena;
  SpareMemory spare(arena);
  spare.set(128 << 20, 0);
  EXPECT_TRUE(spare.has_room_for(64 << 20));
  spare.set(128 << 20, kMoreThanAnyMachine);
  EXPECT_FALSE(spare.has_room_for(64 << 20));
}

TEST(Threads, WorkGoesToTheDiskOnlyIfItMustAndGivesTheSameValues) {
  for (const char* name : {"no-chains", "stuck-geese"}) {
    const Rules rules = small_variant(name).rules;
    const SolveOptions roomy{.up_to = {rules.fewest_geese() + 2}, .threads = 3};
    const auto expected = digests_of(rules, Solved(rules, roomy.up_to.geese).root());
    const auto uses_disk = [&](SolveOptions options) {
      const TempFolder root;
      bool has_work = false;
      options.on_progress = [&](const Progress& progress) {
        if (!progress.count_finished || has_work) return;
        const auto files = pack_files_in(Folder(Layout(rules), root.path()).path());
        has_work = std::ranges::any_of(files, [](const auto& file) { return file.extension() == ".work"; });
      };
      solve(rules, root.path(), options);
      EXPECT_EQ(digests_of(rules, root.path()), expected) << name;
      return has_work;
    };
    SolveOptions tight = roomy;
    tight.memory = estimate(rules, TempFolder().path(), roomy).least_memory;
    SolveOptions for_the_start = roomy;
    for_the_start.start_only = true;
    EXPECT_FALSE(uses_disk(roomy)) << name;
    EXPECT_TRUE(uses_disk(tight)) << name;
    EXPECT_TRUE(uses_disk(for_the_start)) << name;
  }
}

TEST(Estimate, TradesMemoryForDisk) {
  const TempFolder root;
  const Rules rules = load_variant("classic-13").rules;
  for (const auto& [geese, budget] : {std::pair(13, 3'000'000'000UL), std::pair(17, 6'000'000'000UL)}) {
    const Estimate tight = estimate(rules, root.path(), {.up_to = {geese}, .threads = 2, .memory = budget});
    const Estimate roomy = estimate(rules, root.path(), {.up_to = {geese}, .threads = 2});
    const Estimate shared = estimate(rules, root.path(), {.up_to = {geese}, .threads = 2, .is_shared = true});
    EXPECT_LE(tight.memory, budget);
    EXPECT_GT(tight.peak_disk, 2 * tight.table_bytes);
    EXPECT_GT(roomy.memory, 2 * budget);
    EXPECT_EQ(roomy.peak_disk, roomy.table_bytes);
    EXPECT_LT(shared.memory, roomy.memory);
  }
}

}  // namespace
}  // namespace foxgeese::test
