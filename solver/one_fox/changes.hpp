#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "core/tables/zones.hpp"
#include "solver/kernel/big_array.hpp"
#include "solver/kernel/slice_map.hpp"

namespace foxgeese {

// Some points for the fox, and above them the flock that they are about: its pattern or its rank.
using Change = std::uint64_t;
inline constexpr int kFlockShift = 48;
inline constexpr std::uint64_t kFoxPoints = PointSet::first(kMaxPoints).bits();
inline constexpr int kMostFlocksInBlock = 3432;  // 7 geese on 14 points
static_assert(kMaxInner == 14);

constexpr Change change_of(std::uint64_t flock, std::uint64_t foxes) { return flock << kFlockShift | foxes; }
constexpr int flock_in(Change change) { return static_cast<int>(change >> kFlockShift); }

// One thread's store for the changes of one round.
class ChangePool {
 public:
  std::span<const Change> keep(std::span<const Change> changes) {
    if (used_ + changes.size() > kSlab) {
      if (++slab_ == std::ssize(slabs_)) slabs_.emplace_back(kSlab);
      used_ = 0;
    }
    Change* copy = &slabs_[slab_][used_];
    std::copy(changes.begin(), changes.end(), copy);
    used_ += changes.size();
    return {copy, changes.size()};
  }

  void clear() {
    slab_ = -1;
    used_ = kSlab;
  }

 private:
  static constexpr std::size_t kSlab = (1 << 18) - 8;

  std::vector<BigArray<Change>> slabs_;
  int slab_ = -1;
  std::size_t used_ = kSlab;
};

// Carries changes back over the geese's shuffles, to the flocks of one block. Each thread has its own.
class Inbox {
 public:
  void open(const Terrain& terrain, const Block& block) {
    terrain_ = &terrain;
    block_ = block;
    own_ = {};
    letters_ = 0;
    size_ = 0;
  }

  // Changes of the block itself, or of a linked one, by pattern.
  void add_own(std::span<const Change> changes) {
    own_ = changes;
    size_ += changes.size();
  }
  void add(const Link& link, std::span<const Change> changes) {
    if (changes.empty()) return;
    __builtin_prefetch(changes.data());
    post_[letters_++] = {changes, link};
    size_ += changes.size();
  }
  bool empty() const { return size_ == 0; }

  // By rank, each once: the flocks with a shuffle to a change, with the fox points of it that are
  // in `wanted(rank)`, if any are; and the flocks whose `due` is this round, if it is given.
  template <class Wanted, class Due>
  std::span<const Change> read(Wanted wanted, const Due* due, int round) {
    const std::span<const Pattern> patterns = terrain_->layout().patterns(block_.shape);
    const std::size_t count = size_ * kSparseCost < patterns.size() ? read_few(wanted, due, round)
                              : due != nullptr                      ? read_many<true>(wanted, due, round)
                                                                    : read_many<false>(wanted, due, round);
    return {gains_.data(), count};
  }

 private:
  static constexpr std::size_t kSparseCost = 3;
  static constexpr int kMostLinks = 2 * 256;

  struct Letter {
    std::span<const Change> changes;
    Link link;
  };

  // Calls `put(pattern >> kDrop, change)` for every flock that has a shuffle to a change. It is cheaper
  // not to test whether a goose is there to move: then the pattern has two geese too many or too few.
  template <int kDrop, class Put>
  void spread(Put put) const {
    const auto flock_of = [](Change change) { return static_cast<unsigned>(change >> (kFlockShift + kDrop)); };
    for (const Terrain::InnerShuffle shuffle : terrain_->inner_shuffles()) {
      const unsigned ends = shuffle.ends >> kDrop;
      if (shuffle.only_to == 0) {
#pragma GCC unroll 4
        for (const Change change : own_) put(flock_of(change) ^ ends, change);
      } else {
        for (const Change change : own_) put(flock_of(change) ^ ends, (flock_in(change) & shuffle.only_to) != 0 ? change : 0);
      }
    }
    for (int letter = 0; letter < letters_; ++letter) {
      const Link link = post_[letter].link;
      std::span<const Change> changes = post_[letter].changes;
      if (link.symmetry != 0) changes = turned_back(changes, link.symmetry);
      unsigned points = link.inner;
      do {
        const unsigned end = (points & -points) >> kDrop;
#pragma GCC unroll 4
        for (const Change change : changes) put(flock_of(change) ^ end, change);
        points &= points - 1;
      } while (points != 0);
    }
  }

  std::span<const Change> turned_back(std::span<const Change> changes, int symmetry) const {
    const PointMap& back = terrain_->layout().turn(terrain_->layout().inverse(symmetry));
    Change* turned = turned_.data();
    for (const Change change : changes) *turned++ = change_of(back.of_low(flock_in(change)), back(change));
    return {turned_.data(), changes.size()};
  }

  // Patterns whose goose counts differ by two stay apart without their lowest bit, which halves the table.
  template <bool kSomeDue, class Wanted, class Due>
  std::size_t read_many(Wanted wanted, const Due* due, int round) {
    const std::span<const Pattern> patterns = terrain_->layout().patterns(block_.shape);
    std::uint64_t* const by_pattern = by_pattern_.data();
    for (const Pattern pattern : patterns) by_pattern[pattern >> 1] = 0;
    spread<1>([by_pattern](unsigned half, Change change) { by_pattern[half] |= change; });
    std::size_t count = 0;
    for (std::size_t rank = 0; rank < patterns.size(); ++rank) {
      const std::uint64_t foxes = by_pattern[patterns[rank] >> 1] & wanted(rank);
      gains_[count] = change_of(rank, foxes);
      count += static_cast<int>(foxes != 0) | static_cast<int>(kSomeDue && due[rank] == round);
    }
    return count;
  }

  template <class Wanted, class Due>
  std::size_t read_few(Wanted wanted, const Due* due, int round) {
    const Layout& layout = terrain_->layout();
    const int shape = block_.shape;
    std::size_t count = 0;
    spread<0>([&](unsigned pattern, Change change) {
      const std::uint64_t keep = -static_cast<std::uint64_t>(layout.shape_of(pattern) == shape);
      const std::size_t rank = layout.rank_of(pattern) & keep;
      const std::uint64_t foxes = change & wanted(rank) & keep;
      gains_[count] = rank;
      count += static_cast<int>(foxes != 0) & static_cast<int>(by_rank_[rank] == 0);
      by_rank_[rank] |= foxes;
    });
    if (due != nullptr) {
      const Due* const end = due + layout.flocks_in(block_);
      for (const Due* found = find(due, end, round); found != end; found = find(found + 1, end, round)) {
        if (by_rank_[found - due] == 0) gains_[count++] = found - due;
      }
    }
    for (Change& gain : std::span(gains_.data(), count)) gain = change_of(gain, std::exchange(by_rank_[gain], 0));
    return count;
  }

  template <class Due>
  static const Due* find(const Due* first, const Due* end, int round) {
    if constexpr (sizeof(Due) == 1) {
      const void* found = __builtin_memchr(first, round, end - first);
      return found != nullptr ? static_cast<const Due*>(found) : end;
    }
    return std::find(first, end, round);
  }

  const Terrain* terrain_ = nullptr;
  Block block_;
  std::span<const Change> own_;
  int letters_ = 0;
  std::size_t size_ = 0;
  std::array<Letter, kMostLinks> post_{};
  std::array<std::uint64_t, 1 << (kMaxInner - 1)> by_pattern_{};
  std::array<std::uint64_t, kMostFlocksInBlock> by_rank_{};  // all 0 between calls
  std::array<Change, kMostFlocksInBlock + 1> gains_{};
  mutable std::array<Change, kMostFlocksInBlock> turned_{};
};

}  // namespace foxgeese
