// The census of the central game, against a plain breadth-first search with a hash set.

#include <benchmark/benchmark.h>

#include <algorithm>
#include <unordered_set>

#include "tools/solitaire/solitaire.hpp"

namespace foxgeese::solitaire {
namespace {

constexpr std::uint64_t kPublishedReachable = 23'475'688;

Puzzle central_game() {
  const Board board(Board::cross_rows(), Diagonals::none);
  const Point centre = board.at(3, 3);
  return {board, board.points().without(centre), PointSet::of(centre)};
}

// Counts only the reachable positions, up to symmetry: less than the census gives. To be a fair
// baseline it mirrors each position once, and gets the images of its successors by one XOR each.
std::uint64_t breadth_first_search(const Puzzle& puzzle) {
  using Images = std::array<std::uint64_t, 8>;
  const std::vector<Symmetry> group = symmetries_of(puzzle);
  const auto images_of = [&](PointSet pegs) {
    Images images{};
    for (std::size_t i = 0; i < images.size(); ++i) images[i] = group[i % group.size()](pegs).bits();
    return images;
  };
  struct Move {
    std::uint64_t needs;
    Images changes;
  };
  std::vector<Move> moves;
  for (const Jump& jump : jumps_of(puzzle.board)) {
    moves.push_back({jump.points().without(jump.to).bits(), images_of(jump.points())});
  }

  std::uint64_t reachable = 0;
  for (std::unordered_set<std::uint64_t> layer{puzzle.pegs.bits()}; !layer.empty();) {
    reachable += layer.size();
    std::unordered_set<std::uint64_t> next;
    for (std::uint64_t pegs : layer) {
      const Images images = images_of(PointSet(pegs));
      for (const Move& move : moves) {
        if ((pegs & move.changes[0]) != move.needs) continue;
        std::uint64_t least = ~std::uint64_t{0};
        for (std::size_t i = 0; i < images.size(); ++i) least = std::min(least, images[i] ^ move.changes[i]);
        next.insert(least);
      }
    }
    layer = std::move(next);
  }
  return reachable;
}

void solitaire_baseline(benchmark::State& state) {
  while (state.KeepRunning()) {
    if (breadth_first_search(central_game()) != kPublishedReachable) state.SkipWithError("wrong count");
  }
}

void solitaire_count(benchmark::State& state) {
  const Limits limits{.threads = static_cast<int>(state.range(0))};
  while (state.KeepRunning()) {
    if (take_census(central_game(), limits).total.reachable != kPublishedReachable) {
      state.SkipWithError("wrong count");
    }
  }
}

void solitaire_solution(benchmark::State& state) {
  while (state.KeepRunning()) {
    if (!find_solution(central_game(), {})) state.SkipWithError("no solution");
  }
}

void solitaire_shortest(benchmark::State& state) {
  while (state.KeepRunning()) {
    if (!find_shortest(central_game(), {})) state.SkipWithError("no solution");
  }
}

BENCHMARK(solitaire_baseline)->Iterations(1)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(solitaire_count)
    ->ArgName("threads")
    ->Arg(1)
    ->Arg(2)
    ->Iterations(3)
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK(solitaire_solution)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(solitaire_shortest)->Iterations(3)->UseRealTime()->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace foxgeese::solitaire
