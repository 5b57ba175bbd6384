#include "solver/kernels/slice_map.hpp"

#include <algorithm>

#include "solver/kernels/outer_images.hpp"
#include "solver/parallel/threads.hpp"

namespace foxgeese {
namespace {

constexpr std::size_t kBlocksPerTask = 128;

// Enough batches for many threads, as long as each is worth handing out. Small boards get several too, so
// that their tests meet the parallel code.
std::uint64_t flocks_in_a_batch(const Layout& layout, int geese, std::uint64_t flocks) {
  constexpr std::uint64_t kBatches = 1024;
  constexpr std::uint64_t kFewestValues = 1 << 15;
  constexpr std::uint64_t kMostFlocks = 1 << 15;
  return std::min({std::max(flocks / kBatches, kFewestValues / layout.slots(geese)), kMostFlocks,
                   std::uint64_t{8} << layout.inner().size()});
}

// Lists the outer patterns of a slice in rising order, by deciding points from the highest down.
class OuterPatterns {
 public:
  // How many more geese each zone takes, and the points that are decided.
  struct Stem {
    PointSet geese;
    Point next = 0;
    std::array<std::int8_t, kMaxPoints> left{};
  };

  OuterPatterns(const Layout& layout, Slice slice) : layout_(layout) {
    root_.next = layout.points().highest();
    for (int zone = 0; zone < std::ssize(layout.zones()); ++zone) {
      root_.left[zone] = static_cast<std::int8_t>(layout.geese_in(slice, zone));
      for (Point point : layout.zones()[zone]) zone_of_[point] = zone;
    }
  }

  const Stem& root() const { return root_; }

  template <class Visit>
  void grow(Stem& stem, Point down_to, Visit& visit) const {
    const Point point = stem.next;
    if (point < down_to) return visit(stem);
    std::int8_t& left = stem.left[zone_of_[point]];
    --stem.next;
    if (left <= place_among(layout_.zones()[zone_of_[point]], point)) grow(stem, down_to, visit);
    if (left > 0) {
      --left;
      stem.geese = stem.geese.with(point);
      grow(stem, down_to, visit);
      stem.geese = stem.geese.without(point);
      ++left;
    }
    ++stem.next;
  }

  // The shape that the geese left over have on the inner points.
  int shape_of(const Stem& stem) const {
    PointSet pattern;
    std::array<std::int8_t, kMaxPoints> left = stem.left;
    for (Point point : layout_.inner()) {
      if (left[zone_of_[point]]-- > 0) pattern = pattern.with(point);
    }
    return layout_.shape_of(pattern.bits());
  }

 private:
  const Layout& layout_;
  Stem root_;
  std::array<int, kMaxPoints> zone_of_{};
};

// Calls `visit(from, to, inner)` once for each other block that a reversible step leads to.
template <class Visit>
void for_each_way_out(const BlockMoves& moves, const Block& block, Visit visit) {
  const Layout& layout = moves.layout();
  const PointSet inner = layout.inner();
  const std::span<const Pattern> patterns = layout.patterns(block.shape);
  const PointSet some_flock(patterns.front());
  for (PointSet zone : layout.zones()) {
    const int inside = (some_flock & zone).size();
    for (Point from : block.outer& zone) {
      const PointSet targets = moves.steps_from(from) - block.outer;
      for (Point to : targets - inner) visit(from, to, PointSet());
      if (!(targets & inner).empty() && inside < (zone & inner).size())
        visit(from, Link::kInner, targets & inner);
    }
    if (inside == 0) continue;
    for (Point to : moves.step_targets()(zone & inner) - inner - block.outer) {
      visit(Link::kInner, to, moves.steps_into(to) & inner);
    }
  }
}

}  // namespace

SliceMap::SliceMap(const BlockMoves& moves, Slice slice, bool with_links, Arena& arena)
    : arena_(arena), slice_(slice) {
  const Layout& layout = moves.layout();
  for (int zone = 0; zone < std::ssize(layout.zones()); ++zone) geese_ += layout.geese_in(slice, zone);
  list_blocks(layout, slice);

  firsts_.reserve(blocks_.size() + 1);
  firsts_.push_back(0);
  images_.reserve(blocks_.size());
  for (const Block& block : blocks_) {
    firsts_.push_back(firsts_.back() + groups_of(layout.flocks_in(block)) * kGroup);
    images_.push_back(layout.images_of(block));
  }
  const std::uint64_t batch_flocks = flocks_in_a_batch(layout, geese_, flocks());
  batches_.push_back(0);
  for (int index = 1; index <= blocks(); ++index) {
    if (index == blocks() || firsts_[index] - firsts_[batches_.back()] >= batch_flocks)
      batches_.push_back(index);
  }
  if (with_links) link_blocks(moves);
}

void SliceMap::list_blocks(const Layout& layout, Slice slice) {
  constexpr int kPointsPerStem = 11;
  using Stem = OuterPatterns::Stem;
  const OuterPatterns patterns(layout, slice);
  const Point lowest = layout.inner().size();

  std::vector<Stem> stems;
  Stem root = patterns.root();
  auto keep_stem = [&](const Stem& stem) { stems.push_back(stem); };
  patterns.grow(root, layout.zones().size() == 1 ? lowest + kPointsPerStem : root.next + 1, keep_stem);

  std::vector<std::vector<Block>> found(stems.size());
  in_parallel(stems.size(), [&](std::size_t index) {
    auto keep_if_stored = [&](const Stem& stem) {
      if (layout.symmetry_to_stored(stem.geese) == 0)
        found[index].push_back({stem.geese, patterns.shape_of(stem)});
    };
    patterns.grow(stems[index], lowest, keep_if_stored);
  });
  for (const std::vector<Block>& some : found) blocks_.insert(blocks_.end(), some.begin(), some.end());
}

int SliceMap::index_of(PointSet outer) const {
  const Block* first = blocks_.data();
  for (std::size_t size = blocks_.size(); size > 1; size -= size / 2) {
    first += outer < first[size / 2].outer ? 0 : size / 2;
  }
  return static_cast<int>(first - blocks_.data());
}

void SliceMap::link_blocks(const BlockMoves& moves) {
  const auto for_each_block = [&](auto visit) {
    in_parallel((blocks_.size() + kBlocksPerTask - 1) / kBlocksPerTask, [&](std::size_t task) {
      const std::size_t last = std::min(blocks_.size(), (task + 1) * kBlocksPerTask);
      for (std::size_t index = task * kBlocksPerTask; index < last; ++index) visit(index);
    });
  };

  link_counts_.assign(blocks_.size(), 0);

  for_each_block([&](int index) {
    for_each_way_out(moves, blocks_[index], [&](Point, Point, PointSet) { ++link_counts_[index]; });
  });
  link_starts_.reserve(blocks_.size() + 1);
  link_starts_.push_back(0);
  for (std::uint8_t count : link_counts_) link_starts_.push_back(link_starts_.back() + count);

  links_ = BigArray<Link>(arena_, link_numbers() + 1);
  for_each_block([&](int index) {
    Link* link = &links_[link_starts_[index]];
    const OuterImages images(moves, blocks_[index].outer);
    const auto if_outer = [](Point end) { return end == Link::kInner ? PointSet() : PointSet::of(end); };
    for_each_way_out(moves, blocks_[index], [&](Point from, Point to, PointSet inner) {
      const auto [outer, symmetry] = images.after(if_outer(from) | if_outer(to));
      *link++ = {static_cast<std::uint32_t>(index_of(outer)), static_cast<std::uint32_t>(symmetry),
                 static_cast<std::uint8_t>(from), static_cast<std::uint8_t>(to),
                 static_cast<Pattern>(inner.bits())};
    });
    std::sort(&links_[link_starts_[index]], link, [](Link a, Link b) { return a.symmetry < b.symmetry; });
  });
}

}  // namespace foxgeese
