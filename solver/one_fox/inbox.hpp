#pragma once

#include <array>
#include <cstdint>
#include <cstring>
#include <numeric>

#include "solver/kernel/slice_map.hpp"
#include "solver/one_fox/changes.hpp"

namespace foxgeese {

// The changes that one block's shuffles lead to: its own, and those of linked blocks.
struct Post {
  struct Letter {
    ChangeList changes;
    Link link;
  };

  void open(ChangeList of_block) {
    own = of_block;
    size = own.size();
    count = 0;
  }
  void add(Link link, ChangeList changes) {
    letters[count] = {changes, link};
    count += changes.size() != 0 ? 1 : 0;
    size += changes.size();
  }
  void prefetch() const {
    __builtin_prefetch(own.begin());
    for (const Letter& letter : std::span(letters.data(), count)) {
      for (int line = 0; line < 3; ++line) __builtin_prefetch(letter.changes.begin() + 8 * line);
    }
  }

  ChangeList own;
  std::size_t size = 0;  // of all changes
  std::size_t count = 0;
  std::array<Letter, 2 * 256> letters;
};

// Flocks of a block by rising rank, and each flock's fox points. Whoever takes the points leaves 0.
struct Gains {
  std::uint16_t* flocks;
  int count;
  std::uint64_t* foxes;

  void keep_if_any(int flock, std::uint64_t points) {
    foxes[flock] = points;
    flocks[count] = flock;
    count += points != 0 ? 1 : 0;
  }
};

// Carries changes back over the geese's shuffles, to the flocks of one block. Each thread has its own.
template <class Cpu>
class Inbox {
 public:
  Gains all(int flocks) {
    std::iota(flocks_.begin(), flocks_.begin() + flocks, 0);
    return {flocks_.data(), flocks, foxes_.data()};
  }

  // The flocks with a shuffle to a change in their `wanted` points; and those whose `due`, if given, is `round`.
  template <class Code>
  Gains read(const Terrain& terrain, const Block& block, const Post& post, const std::uint64_t* wanted,
             const Code* due, int round) {
    const std::span<const Pattern> patterns = terrain.layout().patterns(block.shape);
    const int groups = groups_of(static_cast<int>(patterns.size()));
    const std::uint16_t* ranks = terrain.ranks_with(std::popcount(patterns[0]));
    std::uint64_t* const foxes = foxes_.data();
    std::uint16_t* found = flocks_.data();
    const auto look_at = [&](std::size_t group) {
      unsigned members = Cpu::mask_group(foxes + group * kGroup, wanted + group * kGroup);
      if (due != nullptr) members |= Cpu::equal_in_group(due + group * kGroup, round);
      found = list_members(found, group, members);
    };

    if (post.size * kSparseCost >= patterns.size()) {
      for (int group = 0; group < groups; ++group) __builtin_prefetch(wanted + group * kGroup, 1, 2);
      spread(terrain, post, [=](unsigned pattern, Change change) { foxes[ranks[pattern]] |= change; });
      for (int group = 0; group < groups; ++group) look_at(group);
    } else {
      // With few changes, only the groups that they touch are fetched from memory.
      std::uint16_t* const touched = touched_.data();
      for (int group = 0; group < groups_of(groups) * kGroup; ++group) touched[group] = 0;
      for (int group = 0; due != nullptr && group < groups; ++group) {
        touched[group] = Cpu::equal_in_group(due + group * kGroup, round) != 0 ? 1 : 0;
      }
      spread(terrain, post, [=](unsigned pattern, Change change) {
        const std::size_t rank = ranks[pattern];
        foxes[rank] |= change;
        touched[rank / kGroup] = 1;
      });
      std::uint16_t* last = groups_.data();
      for (int eight = 0; eight < groups_of(groups); ++eight) {
        last = list_members(last, eight, Cpu::equal_in_group(touched + eight * kGroup, 1));
      }
      while (last != groups_.data() && last[-1] >= groups) --last;
      for (const std::size_t group : std::span(groups_.data(), last)) __builtin_prefetch(wanted + group * kGroup, 1);
      for (const std::size_t group : std::span(groups_.data(), last)) look_at(group);
    }
    return {flocks_.data(), static_cast<int>(found - flocks_.data()), foxes};
  }

 private:
  static constexpr std::size_t kSparseCost = 10;
  static constexpr int kPlaces = kNoFlock + kSparePlaces;
  using Members [[gnu::vector_size(2 * kGroup)]] = std::uint16_t;

  // For each byte, the positions of its bits.
  static constexpr auto kPositions = [] {
    std::array<std::array<std::uint16_t, kGroup>, 256> positions{};
    for (unsigned bits = 0; bits < positions.size(); ++bits) {
      int count = 0;
      for (int position : PointSet(bits)) positions[bits][count++] = position;
    }
    return positions;
  }();

  static std::uint16_t* list_members(std::uint16_t* list, std::size_t group, unsigned bits) {
    Members members;
    std::memcpy(&members, &kPositions[bits], sizeof members);
    members += static_cast<std::uint16_t>(group * kGroup);
    std::memcpy(list, &members, sizeof members);
    return list + std::popcount(bits);
  }

  // Calls `put(pattern, change)` for every flock that has a shuffle to a change, and for some non-flocks.
  template <class Put>
  static void spread(const Terrain& terrain, const Post& post, const Put put) {
    spread_inside(terrain.inner_shuffles(), post.own, put);
    for (const auto [changes, link] : std::span(post.letters.data(), post.count)) {
      if (link.symmetry == 0) {
        spread_over(link.inner, changes, put, [](Change change) { return std::pair(pattern_in(change), change); });
        continue;
      }
      const PointMap& back = terrain.layout().turn(terrain.layout().inverse(link.symmetry));
      spread_over(link.inner, changes, put, [&](Change change) {
        return std::pair(static_cast<unsigned>(back.of_low(pattern_in(change))), back(change));
      });
    }
  }

  template <class Put>
  static void spread_inside(std::span<const Terrain::InnerShuffle> shuffles, ChangeList changes, const Put put) {
    if (changes.size() == 0) return;
    for (; shuffles.size() >= 4 && shuffles[3].only_to == 0; shuffles = shuffles.subspan(4)) {
      const std::array<unsigned, 4> ends{shuffles[0].ends, shuffles[1].ends, shuffles[2].ends, shuffles[3].ends};
      for (const Change change : changes) {
        for (const unsigned both : ends) put(pattern_in(change) ^ both, change);
      }
    }
    for (const Terrain::InnerShuffle shuffle : shuffles) {
      for (const Change change : changes) {
        put(pattern_in(change) ^ shuffle.ends, (pattern_in(change) & shuffle.only_to) == shuffle.only_to ? change : 0);
      }
    }
  }

  // Flips each of the link's inner points, if it has any.
  template <class Put, class AsSeenHere>
  static void spread_over(unsigned inner, ChangeList changes, const Put put, const AsSeenHere as_seen_here) {
    do {
      const unsigned first = inner & -inner;
      const unsigned second = (inner ^ first) & -(inner ^ first);
      if (second == 0) {
#pragma GCC unroll 2
        for (const Change change : changes) {
          const auto [pattern, foxes] = as_seen_here(change);
          put(pattern ^ first, foxes);
        }
      } else {
        for (const Change change : changes) {
          const auto [pattern, foxes] = as_seen_here(change);
          put(pattern ^ first, foxes);
          put(pattern ^ second, foxes);
        }
      }
      inner ^= first | second;
    } while (inner != 0);
  }

  alignas(64) std::array<std::uint64_t, kPlaces> foxes_{};  // by rank; 0 between blocks
  std::array<std::uint16_t, kPlaces> flocks_{};
  std::array<std::uint16_t, kPlaces / kGroup + kGroup> touched_{};
  std::array<std::uint16_t, kPlaces / kGroup + 2 * kGroup> groups_{};
};

}  // namespace foxgeese
