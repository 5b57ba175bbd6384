#include "solver/kernels/sweeps/shuffles/placements.hpp"

namespace foxgeese::placements {
namespace {

Renumbering renumbering(std::uint64_t before, std::uint64_t after) {
  return {static_cast<std::uint32_t>(before), static_cast<std::uint32_t>(after)};
}

}  // namespace

Placements::Placements(int slots, int foxes) : slots_(slots), foxes_(foxes) {
  for (std::size_t number = 0; number < size_among(slots); ++number) {
    int fox = 0;
    for (int slot : sets_.emplace_back(numbered_set(number, foxes))) slots_of_[fox++].push_back(slot);
  }
  for (int fewer = 0; fewer < foxes; ++fewer) {
    slots_of_[fewer].resize(size() + Vector::kBytes);
    const std::size_t wider = binomial(slots_after_capture(slots), fewer);
    joined_[fewer].resize((slots + 1) * wider);
    for (std::size_t number = 0; number < wider; ++number) {
      const PointSet set = numbered_set(number, fewer);
      for (int slot : PointSet::first(slots_after_capture(slots)) - set)
        joined_[fewer][slot * wider + number] = number_of_set(set.with(slot));
    }
  }
}

std::vector<Renumbering> Placements::goose_step(int blocked, int vacated) const {
  const auto without_slot = [](PointSet set, int slot) {
    return (set & PointSet::first(slot)) | PointSet((set - PointSet::first(slot)).bits() >> 1);
  };
  const auto with_slot = [](PointSet set, int slot) {
    return (set & PointSet::first(slot)) | PointSet((set - PointSet::first(slot)).bits() << 1);
  };
  std::vector<Renumbering> moves;
  for (std::size_t number = 0; number < size(); ++number) {
    if (sets_[number].has(blocked)) continue;
    moves.push_back(
        renumbering(number, number_of_set(with_slot(without_slot(sets_[number], blocked), vacated))));
  }
  return moves;
}

std::vector<Renumbering> Placements::fox_step(int one, int other) const {
  const PointSet ends = PointSet::of(one).with(other);
  const PointSet moved = PointSet::of(one) ^ PointSet::of(other);
  std::vector<Renumbering> moves;
  for (std::size_t number = 0; number < size(); ++number) {
    if ((sets_[number] & ends).size() == 1)
      moves.push_back(renumbering(number, number_of_set(sets_[number] ^ moved)));
  }
  return moves;
}

std::vector<Renumbering> Placements::to_rows(std::size_t row_length) const {
  std::vector<Renumbering> moves;
  for (std::size_t number = 0; number < size(); ++number) {
    for (int jumper : sets_[number])
      moves.push_back(
          renumbering(number, jumper * row_length + number_of_set(sets_[number].without(jumper))));
  }
  return moves;
}

}  // namespace foxgeese::placements
