#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/tables/ranking.hpp"
#include "tools/cli/options.hpp"

namespace foxgeese {

struct Placement {
  Position position;
  Value value;
  std::optional<Move> best_move;  // none if the game is over, or the tables after the move were dropped
};

// The value of a variant's start.
struct StartReport {
  std::vector<Placement> placements;  // never empty; the best for the fox's player first

  const Placement& best() const { return placements.front(); }
  Value value() const { return best().value; }
};

StartReport report_start(const Tablebase& tables, const Variant& variant);

// The verdict, the board and the ranked placements. For JSON, see start_json().
std::string start_text(const Variant& variant, const StartReport& report);
// The CSV has the header "fox,winner,plies,best_move,position".
void print_start(const Variant& variant, const StartReport& report, Format format);

}  // namespace foxgeese
