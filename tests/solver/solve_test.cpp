// What a solve promises besides its values: threads, reuse, stopping, repair and sharing.
#include "solver/schedule/solve.hpp"

#include <gtest/gtest.h>
#include <unistd.h>

#include <future>
#include <set>

#include "core/errors.hpp"
#include "core/tables/table_reader.hpp"
#include "core/text/notation.hpp"
#include "solver/schedule/spot_check.hpp"
#include "solver/verify/verify.hpp"
#include "tests/support/agreement.hpp"
#include "tests/support/planting.hpp"
#include "tests/support/random_rules.hpp"
#include "tests/support/small_variants.hpp"
#include "tests/support/solved.hpp"

namespace foxgeese::test {
namespace {

namespace fs = std::filesystem;

using Sample = std::vector<std::pair<Position, Value>>;

Sample sample_of(const Tablebase& tables, int up_to, int each_count) {
  Random random(7);
  Sample sample;
  for (int i = 0; i < each_count; ++i) {
    for (int geese = tables.rules().fewest_geese(); geese <= up_to; ++geese) {
      const Position position = random_position(tables.rules(), geese, random);
      sample.emplace_back(position, tables.value(position));
    }
  }
  return sample;
}

// One rule set whose geese can go back, one whose geese cannot, and one with two foxes and a fort.
class Solve : public testing::TestWithParam<std::string> {
 protected:
  SolveReport solve_here(const SolveOptions& options) { return solve(rules_, folder_.path(), options); }
  std::map<int, std::uint64_t> digests() const { return digests_of(rules_, folder_.path()); }
  std::map<int, std::uint64_t> clean_digests(Detail detail = Detail::distances) const {
    return digests_of(rules_, Solved(rules_, top_, detail).root());
  }

  Rules rules_ = small_variant(GetParam()).rules;
  int top_ = rules_.fewest_geese() + 3;
  TempFolder folder_;
  Tablebase tables_{rules_, folder_.path()};
};
INSTANTIATE_TEST_SUITE_P(Small, Solve,
                         testing::Values<std::string>("even-4x5", "stuck-geese", "halatafl-17"));

TEST_P(Solve, GivesTheSameDigestsOnAnyThreads) {
  for (Detail detail : {Detail::distances, Detail::outcomes}) {
    const auto expected = clean_digests(detail);
    ASSERT_EQ(expected.size(), 4);
    EXPECT_NE(expected.at(top_), expected.at(top_ - 1));
    for (int threads : {2, 8}) {
      EXPECT_EQ(digests_of(rules_, Solved(rules_, top_, detail, threads).root()), expected) << threads;
    }
  }
}

TEST_P(Solve, BuildsOnlyWhatIsMissing) {
  const int packs = estimate(rules_, folder_.path(), {.up_to = {top_}}).packs;
  EXPECT_TRUE(fs::is_empty(folder_.path()));
  const int first = solve_here({.up_to = {top_ - 1}}).packs_solved;
  const std::vector<fs::path> files = files_under(folder_.path());
  const auto times = times_of(files);
  EXPECT_THROW(sample_of(tables_, top_, 20), MissingTable);

  EXPECT_EQ(solve_here({.up_to = {top_ - 1}}).packs_solved, 0);
  EXPECT_EQ(solve_here({.up_to = {top_ - 1}, .detail = Detail::outcomes}).packs_solved, 0);
  EXPECT_EQ(solve_here({.up_to = {top_}}).packs_solved, packs - first);
  EXPECT_EQ(estimate(rules_, folder_.path(), {.up_to = {top_}}).packs, 0);
  EXPECT_TRUE(times_of(files) == times);
  EXPECT_EQ(digests(), clean_digests());
  EXPECT_EQ(tables_.detail_up_to({top_}), Detail::distances);
}

TEST_P(Solve, GoesOnFromKeptWorkWithoutReadingTheCountsBelow) {
  solve_here({.up_to = {top_ - 1}, .keeps_work = true});
  std::set<int> counts;
  const auto on_progress = [&](const Progress& progress) {
    if (progress.count_finished) counts.insert(progress.material.on_board);
  };
  solve_here({.up_to = {top_}, .on_progress = on_progress});
  EXPECT_EQ(counts, std::set{top_});
  EXPECT_EQ(digests(), clean_digests());
}

TEST_P(Solve, AddsDistancesToOutcomes) {
  solve_here({.up_to = {top_}, .detail = Detail::outcomes});
  EXPECT_EQ(tables_.detail_up_to({top_}), Detail::outcomes);
  solve_here({.up_to = {top_}});
  EXPECT_EQ(digests(), clean_digests());
}

TEST_P(Solve, BuildsOutcomesOnDistances) {
  solve_here({.up_to = {top_ - 1}});
  solve_here({.up_to = {top_}, .detail = Detail::outcomes});
  EXPECT_EQ(digests().at(top_), clean_digests(Detail::outcomes).at(top_));
  EXPECT_EQ(verify::check_sample(tables_, {top_}, 2000, 1, {}).wrong, 0);
}

TEST_P(Solve, GoesOnAfterAStop) {
  std::atomic<bool> stop = false;
  const auto on_progress = [&](const Progress& progress) {
    stop = stop || progress.material.on_board == top_ - 1;
  };
  EXPECT_THROW(solve_here({.up_to = {top_}, .stop = &stop, .on_progress = on_progress}), Interrupted);
  EXPECT_FALSE(tables_.detail_up_to({top_}));
  solve_here({.up_to = {top_}});
  EXPECT_EQ(digests(), clean_digests());
}

// A table whose temporary file is gone cannot be given its name. By then the next count may be under way.
TEST_P(Solve, FailsWithATableThatItCannotCommitAndKeepsNoLaterOne) {
  const Folder folder(Layout(rules_), folder_.path());
  int removed = 0;
  const auto on_progress = [&](const Progress& progress) {
    if (removed > 0 || progress.material.on_board != top_ - 1) return;
    for (const fs::path& file : entries_of(folder.path_of(progress.material)))
      removed += file.extension() == ".tmp" && fs::remove(file) ? 1 : 0;
  };
  EXPECT_THROW(solve_here({.up_to = {top_}, .on_progress = on_progress}), Error);
  EXPECT_EQ(removed, 1);
  EXPECT_EQ(tables_.detail_up_to({top_ - 2}), Detail::distances);
  EXPECT_TRUE(entries_of(folder.path_of(Material{top_})).empty());
  solve_here({.up_to = {top_}});
  EXPECT_EQ(digests(), clean_digests());
}

TEST_P(Solve, RunsInItsLeastMemoryAndNoLess) {
  const std::uint64_t least = estimate(rules_, folder_.path(), {.up_to = {top_}, .threads = 2}).least_memory;
  EXPECT_THROW(solve_here({.up_to = {top_}, .threads = 2, .memory = least / 2}), NoRoom);
  solve_here({.up_to = {top_}, .threads = 2, .memory = least});
  EXPECT_EQ(digests(), clean_digests());
}

TEST_P(Solve, KeepsTheSummariesOfDroppedPacks) {
  solve_here({.up_to = {top_}, .start_only = true});
  EXPECT_EQ(digests(), clean_digests());
  EXPECT_TRUE(tables_.coverage({top_}).has(Detail::distances));
  EXPECT_EQ(solve_here({.up_to = {top_}, .start_only = true}).packs_solved, 0);
  solve_here({.up_to = {top_}});
  EXPECT_EQ(tables_.detail_up_to({top_}), Detail::distances);
}

TEST_P(Solve, PassesItsSpotChecksWithOutcomesOnly) {
  solve_here({.up_to = {top_}, .detail = Detail::outcomes, .threads = 2, .start_only = true});
  EXPECT_EQ(digests(), clean_digests(Detail::outcomes));
}

// No position can be lost for the geese, with no move made, unless they cannot move.
TEST(SpotCheck, RefusesValuesThatAreNotThoseOfTheBestMoves) {
  const Layout layout(small_variant("even-4x5").rules);
  const int geese = layout.rules().fewest_geese();
  const TempFolder root;
  const PackGraph graph(layout, {geese});
  const Folder folder(layout, root.path());
  Arena arena(0);
  SpareMemory spare(arena);
  const PackInputs inputs(WorkFiles(graph, folder, Detail::distances, spare), 0);
  const Slice slice = graph.pack(0).slices.front();
  const BlockMoves moves(layout);
  const SliceMap map(moves, slice, false, arena);
  SpotCheck check(
      {.moves = moves, .map = map, .inputs = inputs, .spare = spare, .coding = Coding::for_distances({})});
  for (int index = 0; index < map.blocks(); ++index) {
    const Bytes lost(layout.flocks_in(map.block(index)) * layout.slots(geese), 0xFF);
    check.note(map.block(index), Coding::for_distances({}), lost);
  }
  EXPECT_THROW(check.run(), Error);
}

TEST_P(Solve, RebuildsADamagedTableThatItNeeds) {
  solve_here({.up_to = {top_ - 1}});
  const fs::path file = files_of(tables_, top_ - 1).front();
  std::string bytes = read_bytes(file);
  bytes[bytes.size() / 2] ^= 4;
  write_bytes(file, bytes);
  EXPECT_EQ(verify::damaged_files(tables_, {top_ - 1}, {}).size(), 1);

  std::string notices;
  solve_here({.up_to = {top_}, .on_notice = [&](const std::string& notice) { notices += notice; }});
  EXPECT_NE(notices.find(file.filename()), std::string::npos) << notices;
  EXPECT_TRUE(verify::damaged_files(Tablebase(rules_, folder_.path()), {top_ - 1}, {}).empty());
  EXPECT_EQ(digests(), clean_digests());
}

// Whatever the times of the files say.
TEST(Damage, ASolveChecksTheLowestTablesAndTheRestAsItReadsThem) {
  const Rules rules = small_variant("even-4x5").rules;
  const int geese = rules.fewest_geese();
  const Solved solved(rules, geese);
  const fs::path file = files_of(solved.tables(), geese).front();
  const auto flip_a_bit = [&] {
    const fs::file_time_type time = fs::last_write_time(file);
    std::string bytes = read_bytes(file);
    bytes[sizeof(Preamble) + 4] ^= 4;
    write_bytes(file, bytes);
    fs::last_write_time(file, time);
  };
  flip_a_bit();
  EXPECT_EQ(solve(rules, solved.root(), {.up_to = {geese}}).packs_solved, 1);
  flip_a_bit();
  EXPECT_EQ(solve(rules, solved.root(), {.up_to = {geese}, .checked_positions = 0}).packs_solved, 0);
  EXPECT_EQ(solve(rules, solved.root(), {.up_to = {geese + 1}, .checked_positions = 0}).packs_solved, 2);
}

TEST_P(Solve, PassesTheDeepCheck) {
  const int geese = rules_.fewest_geese() + (rules_.foxes() == 1 ? 1 : 0);
  solve_here({.up_to = {geese}});
  const verify::Findings findings = verify::check_values(tables_, {geese}, {.threads = 2});
  EXPECT_EQ(findings.checked, ReferenceSolver::positions(rules_, geese) / 2);
  EXPECT_EQ(findings.wrong, 0);
}

// Within one rank, 3 of the cross's 4 million flocks of 7 geese are not scattered.
TEST(DeepCheck, DrawsItsSampleFromTheFlocksThatHaveTables) {
  const Rules rules = load_variant("classic-13", {"goose_moves=forward", "max_span=1", "geese=7-13"}).rules;
  const Solved solved(rules, 7);
  const verify::Findings findings = verify::check_values(solved.tables(), {7}, {});
  EXPECT_EQ(findings.checked, 3 * 26);
  EXPECT_EQ(findings.wrong, 0);
}

TEST(FileCheck, ShowsProgressWithinOneFile) {
  const Rules rules = small_variant("even-4x5").rules;
  const Solved solved(rules, 4);
  ASSERT_EQ(files_of(solved.tables(), 4).size(), 1);
  std::vector<double> shares;
  verify::damaged_files(solved.tables(), {4},
                        {.on_progress = [&](double share) { shares.push_back(share); }});
  EXPECT_LT(shares.at(0), 0.5);
  EXPECT_EQ(shares.back(), 1);
}

// As after ESTALE, every read of the open file fails, while the name leads to a good one.
TEST(SharedReader, OpensATableAnewAfterAFailedRead) {
  const Rules rules = small_variant("even-4x5").rules;
  const Solved solved(rules, 4);
  const Tablebase tables(rules, solved.root(), {.cache_bytes = 0});
  const Sample before = sample_of(tables, 4, 5);
  const File unreadable = File::open_to_read(solved.root()).value();
  int spoiled = 0;
  for (const fs::path& link : entries_of("/proc/self/fd")) {
    if (std::error_code closed; fs::read_symlink(link, closed).extension() != ".fgt") continue;
    spoiled += dup2(unreadable.descriptor(), std::stoi(link.filename())) >= 0 ? 1 : 0;
  }
  ASSERT_GT(spoiled, 0);
  EXPECT_TRUE(sample_of(tables, 4, 5) == before);
}

TEST(File, ReportsAFailureToClose) {
  const TempFolder folder;
  File file = File::open_to_write(folder / "file");
  close(file.descriptor());
  EXPECT_THROW(file.close(), Error);
  EXPECT_THROW(throw_file_error("write", "file", EDQUOT), NoRoom);
}

TEST(SharedReader, GivesEveryThreadTheRightValuesWithATinyCache) {
  const Rules rules = small_variant("stuck-geese").rules;
  const Solved solved(rules, 9);
  const Sample sample = sample_of(solved.tables(), 9, 40);
  const Tablebase shared(rules, solved.root(), {.cache_bytes = 4096, .open_files = 2});
  const auto count_wrong = [&](std::size_t first) {
    int wrong = 0;
    for (std::size_t i = first; i < first + sample.size(); ++i) {
      const auto& [position, value] = sample[i % sample.size()];
      if (shared.value(position) != value || (i % 64 == 0 && !shared.summary({position.geese.size()})))
        ++wrong;
    }
    return wrong;
  };
  std::vector<std::future<int>> threads(8);
  for (std::size_t i = 0; i < threads.size(); ++i)
    threads[i] = std::async(std::launch::async, count_wrong, i * 3);
  for (auto& thread : threads) EXPECT_EQ(thread.get(), 0);
}

TEST(SharedReader, KeepsFewFilesOpen) {
  const Rules rules = small_variant("stuck-geese").rules;
  const Solved solved(rules, 12);
  const auto open_files = [] { return std::distance(fs::directory_iterator("/proc/self/fd"), {}); };
  const auto before = open_files();
  const Tablebase tables(rules, solved.root(), {.open_files = 3});
  sample_of(tables, 12, 10);
  EXPECT_LE(open_files(), before + 3);
}

// Flips one bit, or cuts the file short.
std::string damaged(std::string bytes, Random& random) {
  const std::size_t place = random() % bytes.size();
  if (random() % 4 == 0) return bytes.substr(0, place);
  bytes[place] = static_cast<char>(bytes[place] ^ (1 << random() % 8));
  return bytes;
}

TEST(Damage, AThousandFlipsAndTruncationsGiveNoWrongValue) {
  const Rules rules = small_variant("lopsided").rules;
  const int geese = rules.fewest_geese();
  for (Detail detail : {Detail::distances, Detail::outcomes}) {
    const Solved solved(rules, geese, detail);
    const Sample sample = sample_of(solved.tables(), geese, 20);
    const std::uint64_t digest = digests_of(rules, solved.root()).at(geese);
    const fs::path file = files_of(solved.tables(), geese).front();
    const std::string whole = read_bytes(file);
    Random random(3);
    for (int trial = 0; trial < 1000; ++trial) {
      write_bytes(file, damaged(whole, random));
      const Tablebase tables(rules, solved.root());
      ASSERT_THROW(tables.reader().open({geese}, 0).check(), DamagedTable) << trial;
      try {
        for (const auto& [position, value] : sample) ASSERT_EQ(tables.value(position), value) << trial;
        ASSERT_EQ(tables.summary({geese}).value_or(Summary{}).digest, digest) << trial;
      } catch (const DamagedTable& damage) {
        ASSERT_EQ(damage.file(), file);
      }
    }
  }
}

TEST(Damage, AWrongValueUnderValidChecksumsFailsTheDeepCheck) {
  for (int seed = 0; seed < 12; ++seed) {
    const Rules rules = small_variant("even-4x5", {seed < 6 ? "foxes=1" : "foxes=2"}).rules;
    const Solved solved(rules, 4, seed % 2 == 0 ? Detail::distances : Detail::outcomes);
    const Position planted = plant_wrong_value(rules, solved.root(), 4, seed);
    const Tablebase tables(rules, solved.root());
    EXPECT_TRUE(verify::damaged_files(tables, {4}, {}).empty());
    const verify::Findings findings = verify::check_values(tables, {4}, {.threads = 2});
    EXPECT_GT(findings.wrong, 0) << position_text(rules.board(), planted);
    EXPECT_FALSE(findings.examples.empty());
    for (const verify::WrongValue& wrong : findings.examples) EXPECT_NE(wrong.stored, wrong.from_moves);
  }
}

// The same file under a valid checksum, with another version, or with a text of its label replaced.
std::string as_later(const std::string& table, std::uint32_t version, const std::string& from,
                     const std::string& to) {
  Preamble preamble;
  std::copy_n(table.begin(), sizeof preamble, writable_bytes_of(&preamble, 1).begin());
  std::string directory = table.substr(preamble.directory_offset);
  directory.replace(directory.rfind(from), from.size(), to);
  preamble.version = version;
  preamble.directory_size = directory.size();
  preamble.checksum = preamble.checksum_with(bytes_of(directory.data(), directory.size()));
  const ByteView head = bytes_of(&preamble, 1);
  return std::string(head.begin(), head.end()) +
         table.substr(head.size(), preamble.directory_offset - head.size()) + directory;
}

TEST(Damage, ASoundTableOfALaterReleaseIsRefusedAndKept) {
  const Rules rules = small_variant("even-4x5").rules;
  const int geese = rules.fewest_geese();
  const Solved solved(rules, geese);
  const fs::path file = files_of(solved.tables(), geese).front();
  const std::string ours = read_bytes(file);
  for (const std::string& later : {as_later(ours, 2, "", "") + "a trailer", as_later(ours, 1, "zstd", "rans"),
                                   as_later(ours, 1, "chunk_values = ", "chunk_values = 1"),
                                   as_later(ours, 1, "slices", "order = 2\nslices")}) {
    write_bytes(file, later);
    try {
      solve(rules, solved.root(), {.up_to = {geese + 1}});
      ADD_FAILURE() << "the solve went on";
    } catch (const Error& error) {
      EXPECT_NE(std::string(error.what()).find("needs a later foxgeese"), std::string::npos) << error.what();
    }
    EXPECT_EQ(read_bytes(file), later);
  }
}

TEST(Damage, AForeignTableYieldsNoValue) {
  const Rules rules = small_variant("lopsided").rules;
  const Solved ours(rules, 5);
  const Solved theirs(small_variant("lopsided", {"capture=compulsory"}).rules, 4);
  Random random(1);
  const Position position = random_position(rules, 4, random);
  for (const fs::path& stranger :
       {files_of(theirs.tables(), 4).front(), files_of(ours.tables(), 5).front()}) {
    fs::copy_file(stranger, files_of(ours.tables(), 4).front(), fs::copy_options::overwrite_existing);
    EXPECT_THROW(Tablebase(rules, ours.root()).value({position.geese, position.foxes}), DamagedTable);
  }
}

}  // namespace
}  // namespace foxgeese::test
