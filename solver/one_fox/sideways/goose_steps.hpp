#pragma once

// The geese's sideways steps, as the rows that they lead to.

#include <algorithm>
#include <span>
#include <vector>

#include "solver/kernel/slice_map.hpp"
#include "solver/one_fox/sideways/spread_rows.hpp"

#ifdef FOXGEESE_HAS_AVX2
namespace foxgeese::sideways {

// What the steps do to the inner geese, which is the same in every block of a slice.
class InnerSteps {
 public:
  InnerSteps(const Terrain& terrain, int shape) : turned_(terrain.layout().symmetries()) {
    const Layout& layout = terrain.layout();
    const std::span<const Pattern> patterns = layout.patterns(shape);
    const auto allows = [](Pattern geese, Terrain::InnerShuffle step) {
      return std::has_single_bit<unsigned>(geese & step.ends);
    };
    for (Pattern geese : patterns) {
      width_ = std::max<std::size_t>(width_, std::ranges::count_if(terrain.inner_shuffles(), [&](auto step) {
                                       return allows(geese, step);
                                     }));
    }
    width_ += width_ % 2;
    others_.assign(patterns.size() * width_, patterns.size());
    for (std::size_t flock = 0; flock < patterns.size(); ++flock) {
      std::uint16_t* other = others_.data() + flock * width_;
      for (const Terrain::InnerShuffle step : terrain.inner_shuffles()) {
        if (allows(patterns[flock], step)) *other++ = layout.rank_of(patterns[flock] ^ step.ends);
      }
      for (int symmetry = 0; symmetry < layout.symmetries(); ++symmetry)
        turned_[symmetry].push_back(layout.rank_of(layout.turn(symmetry).of_low(patterns[flock])));
    }
  }

  // The flocks one step away. To give every list the same even length, the rest name the row after the last.
  std::span<const std::uint16_t> from(int flock) const { return {others_.data() + flock * width_, width_}; }
  // The rank of each flock's image.
  const std::uint16_t* turned(int symmetry) const { return turned_[symmetry].data(); }

 private:
  std::size_t width_ = 0;
  std::vector<std::uint16_t> others_;
  std::vector<std::vector<std::uint16_t>> turned_;
};

// The steps of one block's outer geese.
class OuterSteps {
 public:
  // `replies_of(block)` gives a block's rows.
  template <class RepliesOf>
  OuterSteps(const Layout& layout, const SliceMap& map, const InnerSteps& inner, int block,
             const RepliesOf& replies_of) {
    const PointSet geese = map.block(block).outer;
    for (const Link link : map.links(block)) {
      Lanes blocked = Lanes::all(0);
      blocked.bytes[lane_of(layout, geese, link.to)] = 0xFF;
      if (link.symmetry == 0) {
        straight_[straight_count_++] = {blocked, replies_of(link.block)};
        continue;
      }
      Lanes images = Lanes::all(kNoLane);
      for (Point point : layout.points() - geese.with(link.to)) {
        const Point image = layout.turn(link.symmetry)(PointSet::of(point)).lowest();
        images.bytes[lane_of(layout, geese, point)] =
            lane_of(layout, map.block(link.block).outer, image) % kHalf;
      }
      turned_[turned_count_++] = {blocked, images, replies_of(link.block), inner.turned(link.symmetry)};
    }
  }

  void prefetch(int flock) const {
    for (const Straight& step : std::span(straight_.data(), straight_count_))
      __builtin_prefetch(step.replies + flock);
    for (const Turned& step : std::span(turned_.data(), turned_count_))
      __builtin_prefetch(step.replies + step.ranks[flock]);
  }

  // For each lane, the lowest of `best` and of the replies to the steps that a fox there allows.
  FOXGEESE_AVX2 __m256i best(int flock, __m256i best) const {
    for (const Straight& step : std::span(straight_.data(), straight_count_))
      best = _mm256_min_epu8(best, step.replies[flock].get() | step.blocked.get());
    for (const Turned& step : std::span(turned_.data(), turned_count_)) {
      const __m256i replies = _mm256_shuffle_epi8(step.replies[step.ranks[flock]].get(), step.images.get());
      best = _mm256_min_epu8(best, replies | step.blocked.get());
    }
    return best;
  }

 private:
  struct Straight {
    Lanes blocked;
    const Lanes* replies;
  };
  struct Turned {
    Lanes blocked;
    Lanes images;
    const Lanes* replies;
    const std::uint16_t* ranks;
  };

  // A free point has a neighbour in its rank on each side.
  std::array<Straight, 2 * kHalf> straight_;
  std::array<Turned, 2 * kHalf> turned_;
  std::size_t straight_count_ = 0;
  std::size_t turned_count_ = 0;
};

}  // namespace foxgeese::sideways
#endif
