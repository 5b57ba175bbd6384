#pragma once

#include <algorithm>
#include <memory>
#include <vector>

#include "core/store/lru_cache.hpp"
#include "core/store/once.hpp"
#include "solver/kernels/sweeps/shuffles/placements.hpp"

namespace foxgeese::placements {

// The moves of Placements as shuffles. Each is made when it is first wanted.
template <class Shuffle>
class Shuffles {
 public:
  Shuffles(int slots, int foxes)
      : placements_(slots, foxes), side_(slots + 1), goose_steps_(side_ * side_), fox_steps_(side_ * side_) {}

  const Placements& placements() const { return placements_; }

  const Shuffle& goose_step(int blocked, int vacated) const {
    return made(goose_steps_, &Placements::goose_step, blocked, vacated);
  }
  // A goose is dropped into this slot; or one is captured, and its point becomes this slot. The one slot that
  // the other flock lacks can be thought of as the highest, where no fox stands.
  const Shuffle& drop(int slot) const { return goose_step(slot, placements_.slots() - 1); }
  const Shuffle& capture(int slot) const { return goose_step(placements_.slots(), slot); }
  const Shuffle& fox_step(int lower, int higher) const {
    return made(fox_steps_, &Placements::fox_step, lower, higher);
  }
  // These two move nothing, and only pick placements.
  const Shuffle& without_fox_in(int slot) const { return goose_step(slot, slot); }
  const Shuffle& with_fox_in(int slot) const { return fox_step(slot, slot); }

 private:
  struct Lazy {
    Shuffle shuffle;
    Once making;
  };
  using List = std::vector<Renumbering> (Placements::*)(int, int) const;

  const Shuffle& made(std::vector<Lazy>& shuffles, List list, std::size_t one, std::size_t other) const {
    Lazy& lazy = shuffles[one * side_ + other];
    if (!lazy.making.is_done()) [[unlikely]]
      make(lazy, list, one, other);
    return lazy.shuffle;
  }
  [[gnu::noinline]] void make(Lazy& lazy, List list, int one, int other) const {
    lazy.making.run([&] { lazy.shuffle = Shuffle((placements_.*list)(one, other)); });
  }

  Placements placements_;
  std::size_t side_;
  mutable std::vector<Lazy> goose_steps_;
  mutable std::vector<Lazy> fox_steps_;
};

// All the shuffles of a layer. Rows have the length 0 if the rules need none.
template <class Shuffle>
struct LayerShuffles {
  // A layer may have thousands of slices.
  static std::shared_ptr<const LayerShuffles> shared(int slots, int foxes, std::size_t row_length) {
    static LruCache<LayerShuffles> latest(1, 1);
    const std::uint64_t key = row_length << 16 | slots << 8 | foxes;
    std::shared_ptr<const LayerShuffles> shuffles = latest.find(key);
    if (!shuffles)
      latest.keep(key, shuffles = std::make_shared<const LayerShuffles>(slots, foxes, row_length), 1);
    return shuffles;
  }

  LayerShuffles(int slots, int foxes, std::size_t row_length)
      : of_cell(slots, foxes), of_row(slots, foxes - 1) {
    if (row_length == 0) return;
    std::vector<Renumbering> moves = of_cell.placements().to_rows(row_length);
    cell_from_rows = Shuffle(moves);
    for (Renumbering& move : moves) std::swap(move.before, move.after);
    std::ranges::sort(moves, {}, &Renumbering::before);
    rows_from_cell = Shuffle(moves);
  }

  Shuffles<Shuffle> of_cell;
  Shuffles<Shuffle> of_row;
  Shuffle cell_from_rows;
  Shuffle rows_from_cell;
};

}  // namespace foxgeese::placements
