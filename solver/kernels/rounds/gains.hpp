#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "core/game/points.hpp"
#include "solver/kernels/block_moves.hpp"
#include "solver/kernels/loops.hpp"
#include "solver/store/big_array.hpp"

namespace foxgeese::rounds {

// Some points for the fox, and above them the pattern of the flock that they are about.
using Gain = std::uint64_t;
inline constexpr int kFlockShift = 48;
static_assert(kMaxPoints <= kFlockShift && kMaxInner <= 64 - kFlockShift);
inline constexpr std::uint64_t kFoxPoints = PointSet::first(kMaxPoints).bits();

constexpr Gain gain_of(std::uint64_t pattern, std::uint64_t foxes) { return pattern << kFlockShift | foxes; }
inline unsigned pattern_in(const Gain& gain) {
  std::uint16_t pattern = 0;
  __builtin_memcpy(&pattern, reinterpret_cast<const char*>(&gain) + kFlockShift / 8, sizeof pattern);
  return pattern;
}

// Moves the gains that have fox points to the front, and gives them.
inline std::span<Gain> with_fox_points(std::span<Gain> gains) {
  return gains.first(keep_if(gains.data(), gains.size(), [](Gain gain) { return (gain & kFoxPoints) != 0; }));
}

// A list is followed by empty gains, up to a multiple of this many.
inline constexpr std::size_t kGainBatch = 4;
constexpr std::size_t in_whole_batches(std::size_t gains) { return (gains + kGainBatch - 1) & -kGainBatch; }

// The empty gains are about different flocks, so that storing them does not queue up.
inline void pad(Gain* end) {
  for (std::size_t index = 0; index < kGainBatch; ++index) end[index] = gain_of(index, 0);
}

// The gains of one block in one round, in one word so that other threads can read it at once.
class GainList {
 public:
  GainList() = default;
  GainList(std::span<const Gain> gains, int round)
      : word_(reinterpret_cast<std::uintptr_t>(gains.data()) << 16 | stamp_of(round) << 12 | gains.size()) {}

  std::size_t size() const { return word_ & 0xFFF; }
  bool is_of(int round) const { return (word_ >> 12 & 0xF) == stamp_of(round); }
  GainList only_if(bool wanted) const { return std::bit_cast<GainList>(word_ & -std::uint64_t{wanted}); }
  // NOLINTNEXTLINE(performance-no-int-to-ptr): addresses have 48 bits
  const Gain* begin() const { return reinterpret_cast<const Gain*>(word_ >> 16); }
  const Gain* end() const { return begin() + size(); }
  std::span<const Gain> batches() const { return {begin(), in_whole_batches(size())}; }

 private:
  static std::uint64_t stamp_of(int round) { return round & 0xF; }
  std::uint64_t word_ = 0;
};

// Gains of one block, joined into one for each flock.
class MergedGains {
 public:
  void clear() { size_ = 0; }
  void add(std::span<const Gain> gains) {
    for (const Gain gain : gains) {
      std::uint16_t& place = places_[gain >> kFlockShift];
      if (place < size_ && (merged_[place] ^ gain) >> kFlockShift == 0) {
        merged_[place] |= gain;
      } else {
        place = size_;
        merged_[size_++] = gain;
      }
    }
  }
  std::span<const Gain> gains() const { return {merged_.data(), size_}; }

 private:
  std::array<std::uint16_t, 1 << kMaxInner> places_{};  // by pattern; stale unless `merged_` agrees
  std::array<Gain, kMostFlocksInBlock> merged_{};
  std::size_t size_ = 0;
};

// One thread's store for the gains of one round.
class GainPool {
 public:
  std::span<const Gain> keep(std::span<const Gain> gains, Arena& arena) {
    if (used_ + gains.size() + kGainBatch > kSlab) add_slab(arena);
    Gain* copy = &slabs_.back()[used_];
    std::copy(gains.begin(), gains.end(), copy);
    pad(copy + gains.size());
    used_ += in_whole_batches(gains.size());
    return {copy, gains.size()};
  }

  void clear() {
    slabs_.clear();
    used_ = kSlab;
  }

 private:
  static constexpr std::size_t kSlab = (1 << 18) - 32;

  [[gnu::noinline]] void add_slab(Arena& arena) {
    slabs_.emplace_back(arena, kSlab);
    used_ = 0;
  }

  std::vector<BigArray<Gain>> slabs_;
  std::size_t used_ = kSlab;
};

}  // namespace foxgeese::rounds
