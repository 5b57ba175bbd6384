#include "solver/verify/verify.hpp"

#include <algorithm>
#include <mutex>
#include <random>

#include "core/errors.hpp"
#include "core/game/moves.hpp"
#include "core/game/symmetry.hpp"
#include "solver/verify/flocks.hpp"
#include "solver/verify/parallel.hpp"

namespace foxgeese::verify {
namespace {

constexpr std::uint64_t kShareSize = 256;  // flocks or samples
// Positions of one flock lead to the same blocks, which then are decoded once for all of them.
constexpr std::uint64_t kMostSamplesOfAFlock = 32;

// Has no plies if a move that it depends on has none.
Value value_from_moves(const Tablebase& tables, const Position& position) {
  if (const auto winner = winner_if_over(tables.rules(), position)) return Value::win(*winner, 0);
  std::vector<Value> values;
  for (const Move& move : legal_moves(tables.rules(), position)) values.push_back(tables.value(move.result));
  const Value best = *std::max_element(values.begin(), values.end(), [&](Value a, Value b) {
    return a.score_for(position.to_move) < b.score_for(position.to_move);
  });
  const Value unmeasured = Value::outcome(best.winner());
  return std::count(values.begin(), values.end(), unmeasured) > 0 ? unmeasured : best.one_ply_earlier();
}

void compare(const Tablebase& tables, const Position& position, Value from_moves, Findings& findings) {
  const Value stored = tables.value(position);
  const bool both_measured = stored.plies() && from_moves.plies();
  ++findings.checked;
  if (both_measured ? stored != from_moves : stored.winner() != from_moves.winner()) {
    findings.add({.wrong = 1, .examples = {{position, stored, from_moves}}});
  }
}

// Moves are made in one image of each flock. The others are still read, since a table may store them too.
void check_flock(const Tablebase& tables, const std::vector<Symmetry>& symmetries, PointSet flock,
                 Findings& findings) {
  std::vector<PointSet> images;
  std::vector<const Symmetry*> ways;
  for (const Symmetry& symmetry : symmetries) {
    const PointSet image = symmetry(flock);
    if (image < flock) return;
    if (std::find(images.begin(), images.end(), image) != images.end()) continue;
    images.push_back(image);
    ways.push_back(&symmetry);
  }
  for (PointSet foxes : fox_placements(tables.rules(), flock)) {
    for (Side side : {Side::geese, Side::fox}) {
      const Position position{flock, foxes, side};
      const Value from_moves = value_from_moves(tables, position);
      for (const Symmetry* way : ways) compare(tables, (*way)(position), from_moves, findings);
    }
  }
}

// Runs `check` on ranges [first, end) that cover the numbers below `count`.
Findings gather(std::uint64_t count, const Options& options,
                const std::function<void(std::uint64_t first, std::uint64_t end, Findings&)>& check) {
  Findings all;
  std::mutex adding;
  for_each_share(count / kShareSize + 1, options, [&](std::uint64_t share) {
    Findings found;
    check(share * kShareSize, std::min(count, (share + 1) * kShareSize), found);
    const std::lock_guard lock(adding);
    all.add(found);
  });
  return all;
}

}  // namespace

void Findings::add(const Findings& other) {
  checked += other.checked;
  wrong += other.wrong;
  examples.insert(examples.end(), other.examples.begin(), other.examples.end());
  std::sort(examples.begin(), examples.end(),
            [](const WrongValue& a, const WrongValue& b) { return a.position < b.position; });
  examples.resize(std::min(examples.size(), kMostExamples));
}

std::vector<std::string> damaged_files(const Tablebase& tables, int geese, const Options& options) {
  const std::vector<std::filesystem::path> files = tables.files(geese);
  std::vector<std::string> messages(files.size());
  for_each_share(files.size(), options, [&](std::uint64_t file) {
    try {
      tables.check(files[file]);
    } catch (const DamagedTable& damage) {
      messages[file] = damage.what();
    }
  });
  std::erase(messages, "");
  return messages;
}

Findings check_values(const Tablebase& tables, int geese, const Options& options) {
  const std::vector<Symmetry> symmetries = symmetries_of(tables.rules());
  const std::uint64_t flocks = count_sets(tables.rules().board().size(), geese);
  return gather(flocks, options, [&](std::uint64_t first, std::uint64_t end, Findings& findings) {
    for (std::uint64_t number = first; number < end; ++number) {
      check_flock(tables, symmetries, numbered_set(number, geese), findings);
    }
  });
}

Findings check_sample(const Tablebase& tables, int geese, std::uint64_t positions, std::uint64_t seed,
                      const Options& options) {
  const std::uint64_t flocks = count_sets(tables.rules().board().size(), geese);
  return gather(positions, options, [&](std::uint64_t first, std::uint64_t end, Findings& findings) {
    std::seed_seq seeds{seed, seed >> 32, first, first >> 32, static_cast<std::uint64_t>(geese)};
    std::mt19937_64 random(seeds);
    for (std::uint64_t left = end - first; left > 0;) {
      const PointSet flock = numbered_set(random() % flocks, geese);
      const std::vector<PointSet> placements = fox_placements(tables.rules(), flock);
      const std::uint64_t offset = random() % placements.size();
      const std::uint64_t taken =
          std::min<std::uint64_t>({left, kMostSamplesOfAFlock, 2 * placements.size()});
      for (std::uint64_t i = 0; i < taken; ++i) {
        const Position position{flock, placements[(offset + i / 2) % placements.size()],
                                static_cast<Side>(i % 2)};
        compare(tables, position, value_from_moves(tables, position), findings);
      }
      left -= taken;
    }
  });
}

}  // namespace foxgeese::verify
