#include "core/tables/ranking.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "core/errors.hpp"

namespace foxgeese {

std::vector<RankedMove> rank_moves(const Tablebase& tables, const Position& position) {
  std::vector<RankedMove> ranked;
  for (const Move& move : legal_moves(tables.rules(), position)) {
    ranked.push_back({move, tables.value(move.result)});
  }
  const auto merit = [&](const RankedMove& choice) {
    return std::pair(choice.value.score_for(position.to_move), choice.move.captured.size());
  };
  std::stable_sort(ranked.begin(), ranked.end(),
                   [&](const RankedMove& a, const RankedMove& b) { return merit(a) > merit(b); });
  return ranked;
}

std::vector<RankedStart> rank_starts(const Tablebase& tables, const Variant& variant) {
  std::vector<RankedStart> ranked;
  for (const Position& start : start_positions(variant)) ranked.push_back({start, tables.value(start)});
  std::stable_sort(ranked.begin(), ranked.end(), [](const RankedStart& a, const RankedStart& b) {
    return a.value.score_for(Side::fox) > b.value.score_for(Side::fox);
  });
  return ranked;
}

std::vector<RankedMove> best_line(const Tablebase& tables, const Position& position) {
  const Value value = tables.value(position);
  if (!value.is_draw() && !value.plies()) {
    throw MissingTable("a winning line needs distances, and these tables hold only outcomes",
                       position.geese.size());
  }
  std::vector<RankedMove> line;
  std::set<Position> seen;
  for (Position now = position; seen.insert(now).second; now = line.back().move.result) {
    const std::vector<RankedMove> moves = rank_moves(tables, now);
    if (moves.empty()) break;
    line.push_back(moves.front());
  }
  return line;
}

}  // namespace foxgeese
