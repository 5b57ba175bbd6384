#pragma once

#include <bit>
#include <cstdint>

namespace foxgeese {

// A point's number less one: counted from the bottom left, rank by rank.
using Point = int;
inline constexpr Point kNoPoint = -1;
inline constexpr int kMaxPoints = 40;
inline constexpr int kMaxSide = 9;

// A set of points. Iterates from the lowest.
class PointSet {
 public:
  class Iterator {
   public:
    constexpr explicit Iterator(std::uint64_t rest) : rest_(rest) {}
    constexpr Point operator*() const { return std::countr_zero(rest_); }
    constexpr Iterator& operator++() {
      rest_ &= rest_ - 1;
      return *this;
    }
    constexpr bool operator==(const Iterator&) const = default;

   private:
    std::uint64_t rest_;
  };

  constexpr PointSet() = default;
  constexpr explicit PointSet(std::uint64_t bits) : bits_(bits) {}
  static constexpr PointSet of(Point point) { return PointSet(std::uint64_t{1} << point); }
  static constexpr PointSet first(int count) { return PointSet((std::uint64_t{1} << count) - 1); }

  constexpr std::uint64_t bits() const { return bits_; }
  constexpr int size() const { return std::popcount(bits_); }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr bool has(Point point) const { return (bits_ >> point & 1) != 0; }
  constexpr bool has_all(PointSet other) const { return (other.bits_ & ~bits_) == 0; }
  constexpr Point lowest() const { return std::countr_zero(bits_); }
  constexpr Point highest() const { return 63 - std::countl_zero(bits_); }
  constexpr PointSet with(Point point) const { return *this | of(point); }
  constexpr PointSet without(Point point) const { return *this - of(point); }

  constexpr Iterator begin() const { return Iterator(bits_); }
  static constexpr Iterator end() { return Iterator(0); }

  friend constexpr PointSet operator|(PointSet a, PointSet b) { return PointSet(a.bits_ | b.bits_); }
  friend constexpr PointSet operator&(PointSet a, PointSet b) { return PointSet(a.bits_ & b.bits_); }
  friend constexpr PointSet operator^(PointSet a, PointSet b) { return PointSet(a.bits_ ^ b.bits_); }
  friend constexpr PointSet operator-(PointSet a, PointSet b) { return PointSet(a.bits_ & ~b.bits_); }
  constexpr PointSet& operator|=(PointSet other) { return *this = *this | other; }
  constexpr PointSet& operator&=(PointSet other) { return *this = *this & other; }
  constexpr PointSet& operator-=(PointSet other) { return *this = *this - other; }
  constexpr bool operator==(const PointSet&) const = default;
  constexpr bool operator<(PointSet other) const { return bits_ < other.bits_; }

 private:
  std::uint64_t bits_ = 0;
};

}  // namespace foxgeese
