#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "core/game/points.hpp"
#include "solver/kernel/big_array.hpp"

namespace foxgeese {

// Some points for the fox, and above them the pattern of the flock that they are about.
using Change = std::uint64_t;
inline constexpr int kFlockShift = 48;
inline constexpr std::uint64_t kFoxPoints = PointSet::first(kMaxPoints).bits();

constexpr Change change_of(std::uint64_t pattern, std::uint64_t foxes) { return pattern << kFlockShift | foxes; }
constexpr unsigned pattern_in(Change change) { return change >> kFlockShift; }

// The changes of one block in one round, in one word so that other threads can read it at once.
class ChangeList {
 public:
  ChangeList() = default;
  ChangeList(std::span<const Change> changes, int round)
      : word_(reinterpret_cast<std::uintptr_t>(changes.data()) << 16 | stamp_of(round) << 12 | changes.size()) {}

  std::size_t size() const { return word_ & 0xFFF; }
  bool is_of(int round) const { return (word_ >> 12 & 0xF) == stamp_of(round); }
  // NOLINTNEXTLINE(performance-no-int-to-ptr): addresses have 48 bits
  const Change* begin() const { return reinterpret_cast<const Change*>(word_ >> 16); }
  const Change* end() const { return begin() + size(); }

 private:
  static std::uint64_t stamp_of(int round) { return round & 0xF; }
  std::uint64_t word_ = 0;
};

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
  static constexpr std::size_t kSlab = (1 << 18) - 32;

  std::vector<BigArray<Change>> slabs_;
  int slab_ = -1;
  std::size_t used_ = kSlab;
};

}  // namespace foxgeese
