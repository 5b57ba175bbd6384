#pragma once

#include <array>
#include <cstdint>

#include "solver/kernels/simd/highway.hpp"

namespace foxgeese {

// 32 bytes that are worked on at once: one register with AVX2, and two with NEON. A mask is a vector whose
// bytes are 0 or 255.
class Vector {
 public:
  static constexpr int kBytes = 32;
  static constexpr int kHalf = 16;
  static constexpr std::uint8_t kNoByte = 0x80;  // an index for which look_up() gives 0

  FOXGEESE_VECTOR Vector() {}  // the implicit one would not be compiled for NEON
  FOXGEESE_VECTOR static Vector all(int byte) {
    Vector vector;
    for (Part& part : vector.parts_) part = hn::Set(kTag, static_cast<std::uint8_t>(byte));
    return vector;
  }
  FOXGEESE_VECTOR static Vector load(const std::uint8_t* bytes) {
    Vector vector;
    for (int part = 0; part < kParts; ++part)
      vector.parts_[part] = hn::LoadU(kTag, bytes + part * kPartBytes);
    return vector;
  }
  FOXGEESE_VECTOR static Vector load_halves(const std::uint8_t* low, const std::uint8_t* high) {
    return of_halves(hn::LoadU(kHalfTag, low), hn::LoadU(kHalfTag, high));
  }
  // The same 16 bytes in both halves.
  FOXGEESE_VECTOR static Vector load_twice(const std::uint8_t* bytes) {
    Vector vector;
    for (Part& part : vector.parts_) part = hn::LoadDup128(kTag, bytes);
    return vector;
  }
  // The same from two words. Going through memory would wait for the stores.
  FOXGEESE_VECTOR static Vector twice(std::uint64_t low, std::uint64_t high) {
    const hn::Repartition<std::uint64_t, Tag> words;
    Vector vector;
    for (Part& part : vector.parts_)
      part = hn::BitCast(kTag, hn::OddEven(hn::Set(words, high), hn::Set(words, low)));
    return vector;
  }
  FOXGEESE_VECTOR void store(std::uint8_t* bytes) const {
    for (int part = 0; part < kParts; ++part) hn::StoreU(parts_[part], kTag, bytes + part * kPartBytes);
  }
  // The low half is stored first.
  FOXGEESE_VECTOR void store_halves(std::uint8_t* low, std::uint8_t* high) const {
    hn::StoreU(low_half(), kHalfTag, low);
    hn::StoreU(high_half(), kHalfTag, high);
  }

  // A mask, from a bit for each byte and back.
  FOXGEESE_VECTOR static Vector mask_of(std::uint64_t bits) {
    Vector mask;
    for (int part = 0; part < kParts; ++part) {
      const auto* first = reinterpret_cast<const std::uint8_t*>(&bits) + part * kPartBytes / 8;
      mask.parts_[part] = hn::VecFromMask(kTag, hn::LoadMaskBits(kTag, first));
    }
    return mask;
  }
  FOXGEESE_VECTOR std::uint32_t bits() const {
    std::uint32_t bits = 0;
    for (int part = 0; part < kParts; ++part)
      bits |= bits_of(kTag, hn::MaskFromVec(parts_[part])) << part * kPartBytes;
    return bits;
  }
  // The same for one of Highway's masks.
  template <class AnyTag, class Mask>
  FOXGEESE_VECTOR static std::uint32_t bits_of(AnyTag tag, Mask mask) {
    std::uint64_t bits = 0;
    hn::StoreMaskBits(tag, mask, reinterpret_cast<std::uint8_t*>(&bits));
    return static_cast<std::uint32_t>(bits);
  }

// These work on each pair of bytes, `a` and `b`.
#define FOXGEESE_BYTEWISE(name, result)                        \
  FOXGEESE_VECTOR friend Vector name(Vector one, Vector two) { \
    for (int part = 0; part < kParts; ++part) {                \
      const Part a = one.parts_[part];                         \
      const Part b = two.parts_[part];                         \
      one.parts_[part] = result;                               \
    }                                                          \
    return one;                                                \
  }
  FOXGEESE_BYTEWISE(operator&, hn::And(a, b))
  FOXGEESE_BYTEWISE(operator|, hn::Or(a, b))
  FOXGEESE_BYTEWISE(operator^, hn::Xor(a, b))
  FOXGEESE_BYTEWISE(operator+, hn::SaturatedAdd(a, b))  // up to 255
  FOXGEESE_BYTEWISE(operator-, hn::SaturatedSub(a, b))  // down to 0
  FOXGEESE_BYTEWISE(lower, hn::Min(a, b))
  FOXGEESE_BYTEWISE(higher, hn::Max(a, b))
  FOXGEESE_BYTEWISE(where_equal, hn::VecFromMask(kTag, hn::Eq(a, b)))
  // Each `b` is an index below 16 into its own half of the first vector, or kNoByte.
  FOXGEESE_BYTEWISE(look_up, hn::TableLookupBytesOr0(a, b))
#undef FOXGEESE_BYTEWISE

  FOXGEESE_VECTOR Vector operator~() const { return *this ^ all(0xFF); }
  template <int kBits>
  FOXGEESE_VECTOR Vector shifted_down() const {
    Vector vector;
    for (int part = 0; part < kParts; ++part) vector.parts_[part] = hn::ShiftRight<kBits>(parts_[part]);
    return vector;
  }
  // Of bytes below 8.
  FOXGEESE_VECTOR Vector powers_of_two() const {
    static constexpr std::array<std::uint8_t, kHalf> kPowers{1, 2, 4, 8, 16, 32, 64, 128};
    return look_up(load_twice(kPowers.data()), *this);
  }
  FOXGEESE_VECTOR friend Vector choose(Vector mask, Vector if_set, Vector if_not) {
    for (int part = 0; part < kParts; ++part) {
      Part& chosen = mask.parts_[part];
      chosen = hn::IfThenElse(hn::MaskFromVec(chosen), if_set.parts_[part], if_not.parts_[part]);
    }
    return mask;
  }
  FOXGEESE_VECTOR Vector with_halves_swapped() const { return of_halves(high_half(), low_half()); }

  FOXGEESE_VECTOR int lowest() const {
    const hn::Full128<std::uint16_t> pairs_tag;
    const Half half = hn::Min(low_half(), high_half());
    const Half upper_bytes = hn::BitCast(kHalfTag, hn::ShiftRight<8>(hn::BitCast(pairs_tag, half)));
    return hn::GetLane(hn::MinOfLanes(pairs_tag, hn::BitCast(pairs_tag, hn::Min(half, upper_bytes))));
  }

 private:
  using Tag = hn::CappedTag<std::uint8_t, kBytes>;
  using HalfTag = hn::Full128<std::uint8_t>;
  using Part = hn::Vec<Tag>;
  using Half = hn::Vec<HalfTag>;
  static constexpr Tag kTag{};
  static constexpr HalfTag kHalfTag{};
  static constexpr int kPartBytes = sizeof(Part);
  static constexpr int kParts = kBytes / kPartBytes;

#if HWY_MAX_BYTES >= 32
  FOXGEESE_VECTOR static Vector of_halves(Half low, Half high) {
    Vector vector;
    vector.parts_[0] = hn::Combine(kTag, high, low);
    return vector;
  }
  FOXGEESE_VECTOR Half low_half() const { return hn::LowerHalf(kHalfTag, parts_[0]); }
  FOXGEESE_VECTOR Half high_half() const { return hn::UpperHalf(kHalfTag, parts_[0]); }
#else
  FOXGEESE_VECTOR static Vector of_halves(Half low, Half high) {
    Vector vector;
    vector.parts_[0] = low;
    vector.parts_[1] = high;
    return vector;
  }
  FOXGEESE_VECTOR Half low_half() const { return parts_[0]; }
  FOXGEESE_VECTOR Half high_half() const { return parts_[1]; }
#endif

  Part parts_[kParts];
};

// The bytes at 16 * `sixteens` + `rest` in a table of any size, which has slack after it.
FOXGEESE_VECTOR inline Vector look_up_far(const std::uint8_t* table, std::size_t size, Vector sixteens,
                                          Vector rest) {
  Vector found = look_up(Vector::load_twice(table), rest);
  Vector stretch = Vector::all(0);
  for (std::size_t first = Vector::kHalf; first < size; first += Vector::kHalf) {
    stretch = stretch + Vector::all(1);
    found = choose(where_equal(sixteens, stretch), look_up(Vector::load_twice(table + first), rest), found);
  }
  return found;
}

}  // namespace foxgeese
