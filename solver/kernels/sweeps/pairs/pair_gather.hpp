#pragma once

// Takes a set of pairs through a symmetry: the pair (a, b) is in the result if (slots[a], slots[b]) is in the
// set. Bits past the last pair mean nothing in the result, and must be 0 in the set.

#include <array>
#include <concepts>
#include <cstddef>
#include <cstdint>

#include "solver/kernels/simd/cpu.hpp"
#include "solver/kernels/sweeps/pairs/pair_sets.hpp"

namespace foxgeese::placements {

// The two slots of each pair, which do not depend on how many slots there are.
struct PairEnds {
  static constexpr int kPairs = (Layout::pairs_among(kMaxPoints) + 63) / 64 * 64;
  std::array<std::uint8_t, kPairs> lower{};
  std::array<std::uint8_t, kPairs> higher{};

  constexpr PairEnds() {
    for (int high = 1, pair = 0; high < kMaxPoints; ++high) {
      for (int low = 0; low < high; ++low, ++pair) {
        lower[pair] = static_cast<std::uint8_t>(low);
        higher[pair] = static_cast<std::uint8_t>(high);
      }
    }
  }
};
inline constexpr PairEnds kPairEnds;

template <class Cpu, int kWords>
struct PairGather {
  using Set = Pairs<kWords>;

  // It goes through the members or the others, whichever are fewer.
  template <std::size_t kSets>
  static std::array<Set, kSets> through(const PairSpace<Cpu, kWords>& space, const SlotMap& slots,
                                        std::array<Set, kSets> sets) {
    SlotMap back{};
    for (int slot = 0; slot < space.slots(); ++slot) back[slots[slot]] = static_cast<std::uint8_t>(slot);
    for (Set& set : sets) {
      const bool most = 2 * set.size() > Layout::pairs_among(space.slots());
      const Set few = most ? space.all() - set : set;
      Set images;
      for (int word = 0; word < kWords; ++word) {
        for (int bit : PointSet(few.words[word])) {
          const int pair = 64 * word + bit;
          images |= space.star(back[kPairEnds.lower[pair]]) & space.star(back[kPairEnds.higher[pair]]);
        }
      }
      set = most ? space.all() - images : images;
    }
    return sets;
  }
};

// Each byte of a vector works out where one pair's bit lies, and fetches it.
template <std::derived_from<VectorCpu> Cpu, int kWords>
struct PairGather<Cpu, kWords> {
  using Set = Pairs<kWords>;

  template <std::size_t kSets>
  FOXGEESE_VECTOR static std::array<Set, kSets> through(const PairSpace<Cpu, kWords>& /*space*/,
                                                        const SlotMap& slots,
                                                        const std::array<Set, kSets>& sets) {
    constexpr int kSlotParts = kWords <= 2 ? 1 : 2;
    constexpr int kSetParts = (kWords + 1) / 2;
    const Table<kSlotParts> images(slots.data());
    const Table<kSlotParts> row_bytes(kRowStarts.bytes.data());
    const Table<kSlotParts> row_bits(kRowStarts.bits.data());
    std::array<Table<kSetParts>, kSets> members;
    for (std::size_t index = 0; index < kSets; ++index) members[index] = Table<kSetParts>(sets[index]);

    std::array<Set, kSets> gathered{};
#pragma GCC unroll 2 * kMostWordsInRegisters
    for (int half = 0; half < 2 * kWords; ++half) {
      const Vector a = images.at(Vector::load(&kPairEnds.lower[Vector::kBytes * half]));
      const Vector b = images.at(Vector::load(&kPairEnds.higher[Vector::kBytes * half]));
      const Vector offset = row_bits.at(higher(a, b)) + lower(a, b);
      const Vector byte = row_bytes.at(higher(a, b)) + offset.shifted_down<3>();
      const Vector bit = (offset & Vector::all(7)).powers_of_two();
      for (std::size_t index = 0; index < kSets; ++index) {
        const std::uint32_t found = where_equal(members[index].at(byte) & bit, bit).bits();
        gathered[index].words[half / 2] |= std::uint64_t{found} << half % 2 * 32;
      }
    }
    return gathered;
  }

 private:
  static_assert(64 * kWords < Layout::pairs_among(33), "a table has room for 32 slots");

  // Where the pairs with each higher slot begin.
  struct RowStarts {
    std::array<std::uint8_t, 32> bytes{};
    std::array<std::uint8_t, 32> bits{};
  };
  static constexpr RowStarts kRowStarts = [] {
    RowStarts starts;
    for (int slot = 0; slot < 32; ++slot) {
      starts.bytes[slot] = static_cast<std::uint8_t>(Layout::pairs_among(slot) / 8);
      starts.bits[slot] = static_cast<std::uint8_t>(Layout::pairs_among(slot) % 8);
    }
    return starts;
  }();

  // One look-up has sixteen entries, so a longer table has several parts.
  template <int kParts>
  struct Table {
    Vector parts[kParts];

    Table() = default;
    FOXGEESE_VECTOR explicit Table(const std::uint8_t* bytes) {
      for (int part = 0; part < kParts; ++part)
        parts[part] = Vector::load_twice(bytes + part * Vector::kHalf);
    }
    FOXGEESE_VECTOR explicit Table(const Set& set) {
      for (int part = 0; part < kParts; ++part)
        parts[part] = Vector::twice(set.words[2 * part], 2 * part + 1 < kWords ? set.words[2 * part + 1] : 0);
    }

    FOXGEESE_VECTOR Vector at(Vector index) const {
      const Vector within = index & Vector::all(Vector::kHalf - 1);
      Vector found = look_up(parts[0], within);
      for (int part = 1; part < kParts; ++part) {
        const Vector is_here = where_equal(index ^ within, Vector::all(part * Vector::kHalf));
        found = choose(is_here, look_up(parts[part], within), found);
      }
      return found;
    }
  };
};

}  // namespace foxgeese::placements
