#include "solver/kernels/block_moves.hpp"

#include <algorithm>
#include <tuple>

namespace foxgeese {
namespace {

Point on_board(const Layout& layout, Point point) { return layout.to_board(PointSet::of(point)).lowest(); }

int zone_of(const Layout& layout, Point point) {
  int zone = 0;
  while (!layout.zones()[zone].has(point)) ++zone;
  return zone;
}

template <class ImageOf>
std::array<PointSet, kMaxPoints> for_each_point(const Layout& layout, ImageOf image_of) {
  std::array<PointSet, kMaxPoints> images{};
  for (Point point : layout.points()) images[point] = image_of(point);
  return images;
}

PointSet goose_steps(const Layout& layout, Point point) {
  return layout.from_board(layout.rules().goose_steps(on_board(layout, point)));
}

FlockMoves filled(FlockMoves list) {
  for (std::size_t index = 0; list.flocks.size() % kMoveBatch != 0; ++index)
    list.flocks.push_back(list.flocks[index]);
  list.flocks.shrink_to_fit();
  return list;
}

void group_by_block(const Layout& layout, std::vector<GooseStep>& steps) {
  const auto effect = [&](GooseStep step) {
    return std::tuple((PointSet::of(step.from) - layout.inner()).bits(),
                      (PointSet::of(step.to) - layout.inner()).bits(), zone_of(layout, step.from),
                      zone_of(layout, step.to));
  };
  std::stable_sort(steps.begin(), steps.end(),
                   [&](GooseStep a, GooseStep b) { return effect(a) < effect(b); });
}

}  // namespace

BlockMoves::BlockMoves(const Layout& layout)
    : layout_(layout),
      fort_(layout.from_board(layout.rules().fort())),
      fox_goal_(layout.from_board(layout.rules().fox_goal())),
      captures_are_forced_(layout.rules().compulsory_capture()),
      neighbours_(for_each_point(layout,
                                 [&](Point point) {
                                   return layout.from_board(
                                       rules().board().neighbours(on_board(layout, point)));
                                 })),
      steps_(for_each_point(
          layout,
          [&](Point point) { return goose_steps(layout, point) & layout.zones()[zone_of(layout, point)]; })),
      fox_steps_(layout.points().size(), [&](Point point) { return neighbours_[point]; }),
      step_targets_(layout.points().size(), [&](Point point) { return steps_[point]; }),
      shapes_(layout.shapes()) {
  std::vector<GooseStep> reversible;
  for (Point point : layout.points()) {
    for (int symmetry = 0; symmetry < layout.symmetries(); ++symmetry)
      images_[point][symmetry] = layout.turn(symmetry)(PointSet::of(point));
    for (Point to : goose_steps(layout, point)) {
      (steps_[point].has(to) ? reversible : advances_).push_back({point, to});
    }
    for (Point to : steps_[point]) steps_into_[to] |= PointSet::of(point);
    for (Point fox : neighbours_[point]) {
      if (!rules().jumpable(on_board(layout, fox)).has(on_board(layout, point))) continue;
      for (Point landing :
           layout.from_board(rules().board().landings(on_board(layout, fox), on_board(layout, point))))
        jumps_.push_back({fox, point, landing});
    }
  }
  for (const auto& [from, to] : reversible) {
    const PointSet ends = PointSet::of(from).with(to);
    const bool both_ways = steps_[to].has(from);
    if (!layout.inner().has_all(ends) || (both_ways && from > to)) continue;
    inner_steps_.push_back(
        {layout.pattern_of(ends), layout.pattern_of(both_ways ? PointSet() : PointSet::of(to))});
  }
  std::ranges::stable_sort(inner_steps_, {}, &InnerStep::only_to);
  for (int geese = 0; geese < 4; ++geese) {
    indexes_[geese].assign(std::max<std::size_t>(layout.inner().bits() + 1, 16), kNoFlock);
    for (unsigned pattern = 0; pattern <= layout.inner().bits(); ++pattern) {
      const bool wanted = std::popcount(pattern) % 4 == geese;
      indexes_[geese][pattern] = wanted ? layout.index_of(pattern) : kNoFlock + pattern % (kSparePlaces - 3);
    }
  }
  group_by_block(layout, advances_);
}

void BlockMoves::list_moves(int shape) const {
  ShapeMoves& lists = shapes_[shape];
  lists.listing.run([&] {
    const Point outer = layout_.inner().size();  // any will do
    for (Point point : layout_.inner()) {
      for (Point to : steps_[point] & layout_.inner()) {
        const std::vector<FlockMove> flocks = list_moves(shape, GooseStep{point, to}).flocks;
        lists.steps.flocks.insert(lists.steps.flocks.end(), flocks.begin(), flocks.end());
      }
      lists.steps_out.push_back(list_moves(shape, GooseStep{point, outer}));
      lists.steps_in.push_back(list_moves(shape, GooseStep{outer, point}));
    }
    for (GooseStep step : advances_) lists.advances.push_back(list_moves(shape, step));
    for (Jump jump : jumps_) {
      for (int symmetry = 0; symmetry < layout_.symmetries(); ++symmetry) {
        const bool occurs = symmetry == 0 || !layout_.inner().has(jump.over);
        lists.jumps.push_back(occurs ? list_moves(shape, jump, symmetry) : FlockMoves{});
      }
    }
  });
}

FlockMoves BlockMoves::list_moves(int shape, GooseStep step) const {
  const PointSet inner = layout_.inner();
  const PointSet leaves = PointSet::of(step.from) & inner;
  const PointSet enters = PointSet::of(step.to) & inner;
  FlockMoves list;
  for (Pattern pattern : layout_.patterns(shape)) {
    const PointSet geese(pattern);
    if ((geese & (leaves | enters)) != leaves) continue;
    const PointSet after = geese ^ leaves ^ enters;
    list.other_shape = layout_.shape_of(after.bits());
    list.flocks.push_back({static_cast<std::uint16_t>(layout_.index_of(pattern)),
                           static_cast<std::uint16_t>(layout_.index_of(after.bits())),
                           static_cast<std::uint16_t>(place_among(inner - geese, step.to)),
                           static_cast<std::uint16_t>(place_among(inner - after, step.from))});
  }
  return filled(std::move(list));
}

FlockMoves BlockMoves::list_moves(int shape, Jump jump, int symmetry) const {
  const PointSet inner = layout_.inner();
  const PointMap& turn = layout_.turn(symmetry);
  const PointSet prey = PointSet::of(jump.over) & inner;
  const Point landing = turn(PointSet::of(jump.to)).lowest();
  FlockMoves list;
  for (Pattern pattern : layout_.patterns(shape)) {
    const PointSet geese(pattern);
    if ((geese & prey.with(jump.from).with(jump.to)) != prey) continue;
    const PointSet after = turn(geese - prey);
    list.other_shape = layout_.shape_of(after.bits());
    list.flocks.push_back({static_cast<std::uint16_t>(layout_.index_of(pattern)),
                           static_cast<std::uint16_t>(layout_.index_of(after.bits())),
                           static_cast<std::uint16_t>(place_among(inner - geese, jump.from)),
                           static_cast<std::uint16_t>(place_among(inner - after, landing))});
  }
  return filled(std::move(list));
}

}  // namespace foxgeese
