#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <tuple>

#include "core/tables/coding.hpp"
#include "solver/kernels/simd/cpu.hpp"
#include "solver/kernels/sweeps/placements/flock.hpp"

namespace foxgeese::placements {

inline constexpr int kMostWordsInRegisters = 6;

// A set of pairs of slots: a bit for each, in the order of Layout::pair_slot.
template <int kWords>
struct Pairs {
  std::array<std::uint64_t, kWords> words{};

  template <class WordAt>
  static Pairs from(const WordAt& word_at) {
    Pairs pairs;
#pragma GCC unroll kMostWordsInRegisters
    for (int word = 0; word < kWords; ++word) pairs.words[word] = word_at(word);
    return pairs;
  }

  // Folds keep the words in registers. From a loop, GCC stores them singly and stalls to load them as one.
  bool any() const {
    return std::apply([](auto... each) { return (each | ...) != 0; }, words);
  }
  int size() const {
    return std::apply([](auto... each) { return (std::popcount(each) + ...); }, words);
  }

  Pairs operator|(const Pairs& other) const {
    return from([&](int word) { return words[word] | other.words[word]; });
  }
  Pairs operator&(const Pairs& other) const {
    return from([&](int word) { return words[word] & other.words[word]; });
  }
  Pairs operator-(const Pairs& other) const {
    return from([&](int word) { return words[word] & ~other.words[word]; });
  }
  Pairs& operator|=(const Pairs& other) { return *this = *this | other; }
};

// The sets of pairs among so many slots. The pairs that hold one slot are its star:
//
//    1  .                  Read in order, the star of slot 2 is a row: a bit for
//    2  * *                each of the other slots, 0, 1, 3 and 4. So one PEXT
//    3  . . *              for each word takes a row out, and one PDEP puts it in.
//    4  . . * .
template <class Cpu, int kWords>
class PairSpace {
 public:
  using Set = Pairs<kWords>;

  explicit PairSpace(int slots) : slots_(slots), words_((Layout::pairs_among(slots) + 63) / 64) {
    for (int higher = 1, pair = 0; higher < slots; ++higher) {
      for (int lower = 0; lower < higher; ++lower, ++pair) {
        for (Set* set : {&all_, &stars_[lower], &stars_[higher]})
          set->words[pair / 64] |= std::uint64_t{1} << pair % 64;
      }
    }
    for (int slot = 0; slot < slots; ++slot) {
      for (int word = 1; word < kWords; ++word) {
        before_[slot][word] = before_[slot][word - 1] + std::popcount(stars_[slot].words[word - 1]);
      }
    }
  }

  int slots() const { return slots_; }
  const Set& all() const { return all_; }
  const Set& star(int slot) const { return stars_[slot]; }
  // Whole vectors may be read from here: a board with a goose on it leaves the last star spare.
  const std::uint8_t* star_bytes(int slot) const {
    return reinterpret_cast<const std::uint8_t*>(stars_.data()) + slot * sizeof(Set);
  }

  // These touch up to 32 bytes past the set's own. A load brings them along, and `add` leaves them as they
  // are.
  Set load(const std::uint8_t* bytes) const {
    return Set::from([&](int word) { return in_use(word) ? word_at(bytes + 8 * word) : 0; });
  }
  void store(std::uint8_t* bytes, const Set& set) const {
    for (int word = 0; word < kWords && in_use(word); ++word) put_word(bytes + 8 * word, set.words[word]);
  }
  void add(std::uint8_t* bytes, const Set& set) const { store(bytes, load(bytes) | set); }

  std::uint64_t row(const Set& set, int slot) const {
    std::uint64_t bits = 0;
#pragma GCC unroll kMostWordsInRegisters
    for (int word = 0; word < kWords; ++word) {
      bits |= Cpu::pack(set.words[word], stars_[slot].words[word]) << before(slot, word);
    }
    return bits;
  }
  Set of_row(std::uint64_t bits, int slot) const {
    return Set::from(
        [&](int word) { return Cpu::unpack(bits >> before(slot, word), stars_[slot].words[word]); });
  }

  // Takes out the slot `gone`, and puts in `added` with no pairs. The other slots keep their order.
  Set with_slot_moved(const Set& set, int gone, int added) const {
    const Set parts =
        Set::from([&](int word) { return Cpu::pack(set.words[word], ~stars_[gone].words[word]); });
    const Set joined = Set::from([&](int word) {
      const std::uint64_t next =
          word + 1 < kWords ? parts.words[word + 1] << 1 << (63 - before(gone, word + 1)) : 0;
      return parts.words[word] >> before(gone, word) | next;
    });
    return Set::from([&](int word) {
      const std::uint64_t carried = word > 0 ? joined.words[word - 1] >> 1 >> (63 - before(added, word)) : 0;
      return Cpu::unpack(joined.words[word] << before(added, word) | carried, ~stars_[added].words[word]);
    });
  }

  // A bit for each slot that is in some pair of the set.
  std::uint64_t slots_in(const Set& set) const {
    std::uint64_t found = 0;
    for (int slot = slots_ - 1; slot >= 0; --slot) found = 2 * found + ((set & stars_[slot]).any() ? 1 : 0);
    return found;
  }

 private:
  bool in_use(int word) const { return kWords <= kMostWordsInRegisters || word < words_; }
  // How many of a star's bits lie in earlier words.
  int before(int slot, int word) const { return word == 0 ? 0 : before_[slot][word]; }

  int slots_;
  int words_;
  Set all_;
  std::array<Set, kMaxPoints> stars_{};
  std::array<std::array<std::uint8_t, kWords>, kMaxPoints> before_{};
};

}  // namespace foxgeese::placements
