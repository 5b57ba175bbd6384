#include "solver/schedule/spot_check.hpp"

#include <algorithm>
#include <random>

#include "core/game/moves.hpp"
#include "core/text/notation.hpp"
#include "solver/kernels/sweeps/pairs/jump_rows.hpp"
#include "solver/kernels/sweeps/pairs/pairs.hpp"
#include "solver/kernels/sweeps/shuffles/after_jump_shape.hpp"

namespace foxgeese {
namespace {

constexpr std::uint64_t kFlocksPerSample = 1 << 16;

Rules without_chains(const Rules& rules) {
  RuleKeys keys = rules.keys();
  keys.chains = false;
  return {rules.board(), keys};
}

template <class ValueOf>
Value best_of(const Rules& rules, const Position& position, const ValueOf& value_of) {
  if (const auto winner = winner_if_over(rules, position)) return Value::win(*winner, 0);
  std::vector<Value> values;
  for (const Move& move : legal_moves(rules, position)) values.push_back(value_of(move));
  return std::ranges::max(values, {}, [&](Value value) { return value.score_for(position.to_move); });
}

Value value_at(const WorkCells& cells, const Address& address, int slots) {
  return cells.coding.value_in(&cells.bytes[address.flock * cells.coding.cell_bytes(slots)], address.slot,
                               slots);
}

// One value from a block of an after-jump file, given the slots of the jumper and of the other foxes.
Value value_after_jump(const Rules& rules, int in_hand, const WorkCells& cells, int slots, std::size_t flock,
                       int jumper, PointSet others) {
  if (!has_pair_cells(rules, in_hand, cells.coding)) {
    const placements::AfterJumpShape shape(rules, slots, cells.coding);
    const auto size = static_cast<int>(shape.size);
    const std::size_t place = rules.chains() ? jumper * shape.row_length + number_of_set(others)
                                             : number_of_set(others.with(jumper));
    return cells.coding.value_in(&cells.bytes[flock * cells.coding.cell_bytes(size)], static_cast<int>(place),
                                 size);
  }
  using placements::JumpRows;
  const auto is_in = [&, other = others.lowest()](int plane) {
    const PointSet row(JumpRows(slots).read({cells.bytes.data(), flock, jumper}, plane));
    return row.has(other < jumper ? other : other - 1);
  };
  if (!is_in(JumpRows::kSafe)) return Value::outcome(Winner::geese);
  return Value::outcome(is_in(JumpRows::kWinning) ? Winner::fox : Winner::draw);
}

}  // namespace

SpotCheck::SpotCheck(const SliceWork& work)
    : layout_(work.layout()),
      inputs_(work.inputs),
      slice_(work.map.slice()),
      slots_(layout_.slots(work.map.geese())),
      single_jumps_(without_chains(layout_.rules())) {
  const Layout& layout = layout_;
  const SliceMap& map = work.map;
  const auto want = [&](const Position& position) {
    const Address address = layout.address_of(position);
    cells_.try_emplace({address.block.outer, address.flock});
  };
  std::mt19937_64 random(slice_);
  while (sample_.size() <= map.flocks() / kFlocksPerSample) {
    const Block& block = map.block(static_cast<int>(random() % map.blocks()));
    const PointSet flock = layout.flock(block, static_cast<int>(random() % layout.flocks_in(block)));
    sample_.push_back(
        layout.position_at(flock, static_cast<int>(random() % slots_), Side::geese, work.in_hand));
    want(sample_.back());
    for (const Move& move : legal_moves(single_jumps_, sample_.back())) {
      if (is_in_slice(move.result)) want(move.result);
    }
  }
}

void SpotCheck::note(const Block& block, Coding coding, ByteView cells) {
  const std::size_t bytes = coding.cell_bytes(slots_);
  for (auto kept = cells_.lower_bound({block.outer, 0});
       kept != cells_.end() && kept->first.first == block.outer; ++kept) {
    const ByteView cell = cells.subspan(kept->first.second * bytes, bytes);
    kept->second = {coding, Bytes(cell.begin(), cell.end())};
  }
}

void SpotCheck::run() const {
  const bool has_distances = cells_.begin()->second.coding.has_distances();
  for (const Position& position : sample_) {
    const Value value = noted(position);
    const Value best = with_geese_to_move(position);
    if (has_distances ? value == best : value.winner() == best.winner()) continue;
    throw Error("the value found for " + position_text(layout_.rules().board(), position) +
                " is not that of its best move, so its pack was not kept; this is a fault in foxgeese or in "
                "the machine's memory");
  }
}

bool SpotCheck::is_in_slice(const Position& position) const {
  return layout_.slice_of(layout_.from_board(position.geese)) == slice_;
}

Value SpotCheck::noted(const Position& position) const {
  const Address address = layout_.address_of(position);
  const Cells& cell = cells_.at({address.block.outer, address.flock});
  return cell.coding.value_in(cell.bytes.data(), address.slot, slots_);
}

// After an advance or a drop. The work file counts that move itself.
Value SpotCheck::after_exit(const Position& position) const {
  const Address address = layout_.address_of(position);
  Bytes buffer;
  return value_at(inputs_.read(address.block, buffer), address, layout_.slots(position.geese.size()));
}

Value SpotCheck::after_jump(const Position& position, Point jumper) const {
  const int geese = position.geese.size();
  if (!layout_.rules().has_enough_geese(position.material().geese())) return Value::win(Side::fox, 0);
  const Address address = layout_.address_of(position);
  Bytes buffer;
  const WorkCells cells = inputs_.read(address.block, buffer);
  if (has_rows(layout_.rules(), position.in_hand)) return value_at(cells, address, layout_.slots(geese));

  const PointSet flock = layout_.from_board(position.geese);
  const PointMap& turn = layout_.turn(layout_.symmetry_to_stored(flock));
  const auto slots_of = [&](PointSet foxes) {
    return places_among(layout_.points() - turn(flock), turn(layout_.from_board(foxes)));
  };
  return value_after_jump(layout_.rules(), position.in_hand, cells, layout_.free_points(geese), address.flock,
                          slots_of(PointSet::of(jumper)).lowest(), slots_of(position.foxes.without(jumper)));
}

Value SpotCheck::with_fox_to_move(const Position& position) const {
  return best_of(single_jumps_, position, [&](const Move& move) {
    return (move.captured.empty() ? noted(move.result) : after_jump(move.result, move.path.to()))
        .one_ply_earlier();
  });
}

Value SpotCheck::with_geese_to_move(const Position& position) const {
  return best_of(single_jumps_, position, [&](const Move& move) {
    return is_in_slice(move.result) ? with_fox_to_move(move.result).one_ply_earlier()
                                    : after_exit(move.result);
  });
}

}  // namespace foxgeese
